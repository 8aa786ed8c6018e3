#pragma once

#include "analysis/queries/symbol_search.hpp"
#include "analysis/queries/written_macros.hpp"

namespace glslayout {

/// Finds the uses of macros that could paste a name together in a way that no reading shows: the use is not read, or
/// a definition that it may reach is not.
class UnseenPastes {
public:
    UnseenPastes(const WrittenMacros& macros, std::span<const Reading> readings, std::string_view name);

    /// The macro's name in each.
    std::vector<const Token*> usesIn(const SourceFile& file);

private:
    /// What some text brings to a paste.
    struct Material {
        /// The tokens that are a part of the name.
        std::set<std::string_view> pieces;
        bool pastes = false;
        bool hasUnreadDefinition = false;
    };

    const Material& materialOf(const Token& token);
    bool isRead(const SourceFile& file, const Token& macroName) const;

    const WrittenMacros& macros_;
    std::string_view name_;
    /// By path and offset, each macro name that a reading defines or expands.
    std::set<std::pair<std::string_view, std::uint32_t>> read_;
    std::map<std::string_view, Material> materials_;
};

} // namespace glslayout
