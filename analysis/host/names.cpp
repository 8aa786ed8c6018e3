#include "analysis/host/names.hpp"

#include "analysis/support/format.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {

void NameScope::claim(const std::vector<std::string*>& names) {
    std::vector<std::string*> displaced;
    for (std::string* name : names) {
        if (language_.identifier(*name) != *name || !taken_.insert(*name).second)
            displaced.push_back(name);
    }
    for (std::string* name : displaced) {
        std::string candidate = language_.identifier(*name);
        for (int attempt = 1; !taken_.insert(candidate).second; ++attempt)
            candidate = attempt == 1 ? *name + '_' : format("{}_{}", *name, attempt);
        *name = std::move(candidate);
    }
}

std::string suffixOf(const StructVariant& variant, std::span<const StructVariant> all) {
    bool packingDiffers = false;
    bool orderDiffers = false;
    bool paddingDiffers = false;
    for (const StructVariant& other : all) {
        if (other.layout->packing != variant.layout->packing)
            packingDiffers = true;
        else if (other.layout->isRowMajor != variant.layout->isRowMajor)
            orderDiffers = true;
        else if (other.isUnpadded != variant.isUnpadded)
            paddingDiffers = true;
    }
    return format("{}{}{}{}", packingDiffers ? "_" : "", packingDiffers ? nameOf(variant.layout->packing) : "",
                  orderDiffers && variant.layout->isRowMajor ? "_row_major" : "",
                  paddingDiffers && variant.isUnpadded ? "_unpadded" : "");
}

std::string_view stemOf(const Record& record) {
    return record.syntax->name == noToken ? "Unnamed" : record.name;
}

std::string toSnakeCase(std::string_view name) {
    const auto isLowerAt = [&](std::size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
    std::string snake;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && isUpper(name[i]) && name[i - 1] != '_') {
            // The last capital of a run starts a word, as in `MVPMatrix`, unless it only takes a plural's `s`.
            const bool isPlural = isLowerAt(i + 1) && name[i + 1] == 's' && !isLowerAt(i + 2);
            const bool startsWord = isLowerAt(i + 1) && !isPlural;
            if (isLowerAt(i - 1) || startsWord)
                snake += '_';
        }
        snake += toLower(name[i]);
    }
    return snake;
}

bool isListed(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

} // namespace glslayout
