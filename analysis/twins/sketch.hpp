#pragma once

// What a file's tokens alone say of its structs. That is enough to pair them with blocks, and costs so little that it
// is done for a whole workspace. Only a struct that is paired goes to a compiler.

#include "analysis/twins/host_tokens.hpp"

#include <optional>
#include <string>

namespace glslayout {

struct FieldSketch {
    std::string name;
    /// The last word of its type: `vec3` for `glm::vec3`, and its own name if the type is declared with it. Empty for
    /// an array.
    std::string type;
    Span nameSpan;
    /// From the first word of the declaration, which may declare other fields too, to its `;` or `,`.
    Span declaration;
    /// Its `memberKey`.
    std::string key;
};

struct StructSketch {
    /// That of its `typedef` or else its variable, if it has none of its own.
    std::string name;
    /// A `typedef` or a variable that is declared with it.
    std::string alias;
    /// The namespaces and structs around it, such as `gpu::Pass::`.
    std::string scope;
    std::vector<std::string> bases;
    Span nameSpan;
    /// From `{` to `}`. Its start identifies the struct in its file.
    Span body;
    /// The body of the function that it is declared in. Empty if there is none.
    Span function;
    /// Those of an unnamed struct or union within it are among them.
    std::vector<FieldSketch> fields;
    /// That of its name, from 0.
    std::uint32_t line = 0;
    bool isPolymorphic = false;
    /// It is a GLSL block.
    bool isBlock = false;
};

/// A string that may name a shader, such as `"bloom/blur.frag.spv"`.
struct ShaderMention {
    /// Without `.spv`, and led by the other strings on its line, which may be its folders.
    std::string path;
    std::uint32_t offset = 0;
};

struct FileSketch {
    /// In order.
    std::vector<StructSketch> structs;
    std::vector<ShaderMention> mentions;
    /// The names in its `#include` lines, whether or not a conditional leaves them out.
    std::vector<std::string> includes;
    /// The types and constants that a Rust file declares or re-exports, and `*` if it re-exports a whole module.
    std::vector<std::string> rustItems;
    bool hasVersion = false;
    bool testsForCpp = false;
};

FileSketch sketchFile(std::string_view text, Dialect dialect);

} // namespace glslayout
