#pragma once

// Host code for a shader's blocks: structs with the same bytes, or assertions on structs that the user already has.

#include "analysis/unit/unit.hpp"

#include <functional>
#include <stdexcept>

namespace glslayout {

struct HostLanguage;

struct ExportOptions {
    const HostLanguage* language = nullptr;
    /// The blocks and structs to cover, along with the structs in them. None means every block.
    std::vector<std::string> names;
    /// Filters by file when `names` is empty: only the blocks declared in files that it accepts are exported, along
    /// with the structs of those files that some block uses.
    std::function<bool(const SourceFile&)> covers;
    /// Write only assertions, on structs that are declared elsewhere.
    bool assertsOnly = false;
    /// For assertions, the host's name for a `Type` or a `Type.member`. An empty name leaves it out.
    std::map<std::string, std::string, std::less<>> hostNames;
    /// For assertions, members keep the shader's names even where the language prefers snake_case.
    bool keepsCase = false;
    /// For structs, use the language's vector library wherever its bytes match.
    bool usesLibrary = false;
    /// For Rust structs, derive bytemuck's `Pod` and `Zeroable`.
    bool derivesBytemuck = false;
    /// A C++ namespace to put the code in.
    std::string cppNamespace;
};

/// Why nothing can be exported, as a sentence for the user.
struct ExportRefusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// By the name that `--lang` takes. Null if there is none.
const HostLanguage* findHostLanguage(std::string_view name);

/// The text of a source file, which depends on nothing but the unit and the options. Throws `ExportRefusal`.
std::string exportHostCode(const Unit& unit, const ExportOptions& options);
/// One such file for all the sections of a shader file. What several of them declare must be the same in each.
std::string exportHostCode(std::span<const Unit* const> units, const ExportOptions& options);

} // namespace glslayout
