#pragma once

#include "tests/server/editor.hpp"

namespace glslayout::test {

/// The capabilities of a client that takes actions, and shows why one is refused.
constexpr std::string_view actionClient =
    R"({"textDocument": {"codeAction": {"codeActionLiteralSupport": {}, "disabledSupport": true}}})";

struct Action {
    std::string title;
    /// Empty if it can be applied.
    std::string refusal;
    /// All of the project's files, once it is.
    Files files;
};

/// The actions at the `^` in `marked`, a piece of an open file. `files` are the project's texts.
std::vector<Action> actionsAt(Editor& editor, const Files& files, const std::string& name, const std::string& marked);

} // namespace glslayout::test
