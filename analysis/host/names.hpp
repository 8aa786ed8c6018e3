#pragma once

#include "analysis/host/host_language.hpp"

#include <unordered_set>

namespace glslayout {

/// Hands out identifiers that are legal in a language and differ from one another.
class NameScope {
public:
    explicit NameScope(const HostLanguage& language) : language_(language) {}

    void reserve(std::string_view name) { taken_.emplace(name); }
    /// Replaces each name by a legal, unique one. A name that is legal already is kept; among duplicates, the first.
    void claim(const std::vector<std::string*>& names);

private:
    const HostLanguage& language_;
    std::unordered_set<std::string> taken_;
};

/// One of the ways in which a struct or block is laid out.
struct StructVariant {
    const RecordLayout* layout = nullptr;
    /// It stops short of its tail padding.
    bool isUnpadded = false;
};

/// The suffix that tells a variant from others of the same name, such as `_std140`. Empty if there are no others.
std::string suffixOf(const StructVariant& variant, std::span<const StructVariant> all);

/// The name of a struct or block, made up if it has none.
std::string_view stemOf(const Record& record);

/// `toClip` gives `to_clip`, and `numSMs` gives `num_sms`.
std::string toSnakeCase(std::string_view name);

/// Whether `word` is among `words`, which spaces separate.
bool isListed(std::string_view word, std::string_view words);

} // namespace glslayout
