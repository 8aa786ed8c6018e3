#pragma once

#include <cstddef>
#include <cstdint>

/// Bounds on input, far above what real shaders need. docs/limits.md states them.
namespace glslayout::limits {

constexpr std::size_t fileBytes = std::size_t{16} << 20;
constexpr std::size_t includeDepth = 64;
constexpr std::size_t includeCount = 10'000;
/// Those that are enabled at once.
constexpr std::size_t extensions = 1'024;
/// Tokens in a unit once its includes are read.
constexpr std::size_t unitTokens = 8'000'000;
/// Tokens that macro expansion may handle in one unit.
constexpr std::size_t expandedTokens = 2'000'000;
/// Brackets, statements, macro arguments, structs or array dimensions within one another.
constexpr std::uint32_t nesting = 256;
/// Operators chained in one expression, or `else if` arms in one statement.
constexpr std::uint32_t chainLength = 2'000;
/// Scalars in a constant whose value is kept.
constexpr std::uint32_t constantComponents = 65'536;
/// Members of one layout once its nested structs are opened up.
constexpr std::uint64_t openedMembers = 100'000;
/// Members of a struct or block that is offered fixes and refactorings, which are worked out at each move of the
/// cursor.
constexpr std::size_t editedMembers = 2'000;
/// Tokens that applying all fixes may pass over. Each fix that is tried counts the whole unit.
constexpr std::size_t fixAllTokens = 20'000'000;
/// Blocks and their members in one export.
constexpr std::size_t exportedNames = 150'000;
/// Entries in one file's outline, hints or lenses. More could pass the limit on a message to the editor.
constexpr std::size_t listedEntries = 100'000;
/// Sections, or strings in host code, that are shaders of one file.
constexpr std::size_t sections = 512;
/// Functions of one name. Each call is held against them all.
constexpr std::size_t overloads = 1'024;
/// Other files that an `#include` could mean, under each of which the shader is read again.
constexpr std::size_t rivalIncludes = 8;
/// The nearest includers of a header among which the one to show it through is chosen.
constexpr std::size_t comparedIncluders = 16;
/// The nearest shaders, of those that include a file of its name, among which those includers are looked for.
constexpr std::size_t triedIncluders = 200;
/// Macros that are defined at once so that a shader includes a header.
constexpr std::size_t assumedSwitches = 4;
/// Macros that are defined at once so that shared headers do not show their C side.
constexpr std::size_t inferredDefines = 3;
/// Findings that one rule lists for one unit.
constexpr std::size_t findingsOfRule = 10'000;
/// Messages of glslang that are listed for one unit. Placing each takes a pass over the tokens.
constexpr std::size_t compilerMessages = 256;

} // namespace glslayout::limits
