#pragma once

#include <string_view>

/// Each takes any bytes, and throws if the code under test breaks a promise. libFuzzer and the seeded tests call them.
namespace glslayout::test {

/// The text up to a form feed is the shader, and the rest is the header that every `#include` finds.
void fuzzPreprocessor(std::string_view input);
/// The same input, through the whole analysis and the editor's features.
void fuzzShader(std::string_view input);
/// As a client's stream of bytes, and then with each line as one message.
void fuzzMessages(std::string_view input);
/// As a `glslayout.json`, as an editor's settings and as a `compile_commands.json`.
void fuzzConfiguration(std::string_view input);

} // namespace glslayout::test
