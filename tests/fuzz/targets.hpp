#pragma once

#include <string_view>

/// Each takes any bytes, and throws if the code under test breaks a promise. libFuzzer and the seeded tests call them.
namespace glslayout::test {

/// The text up to a form feed is the shader, and the rest is the header that every `#include` finds.
void fuzzPreprocessor(std::string_view input);
/// The same input, through the whole analysis and the editor's features.
void fuzzShader(std::string_view input);
/// The same input, as an engine's file and as host code of each language with shaders in its strings.
void fuzzSections(std::string_view input);
/// The text up to a form feed is a Rust or C++ file, and the rest is a shader that its structs may fill.
void fuzzHost(std::string_view input);
/// As a `compile_commands.json`, as a command line, and up to a form feed as a `build.ninja` or CMake's list of
/// targets. The rest is each file that those name.
void fuzzBuild(std::string_view input);
/// The text up to a form feed is a shader, and the rest is a dump that each of its structs and blocks decodes.
void fuzzDump(std::string_view input);
/// As a client's stream of bytes, and then with each line as one message.
void fuzzMessages(std::string_view input);
/// As a `glslayout.json`, and as an editor's settings.
void fuzzConfiguration(std::string_view input);

} // namespace glslayout::test
