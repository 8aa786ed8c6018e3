#pragma once

#include "analysis/semantics/symbol.hpp"

#include <unordered_map>

namespace glslayout {

/// `Record::findMember` for many look-ups: it indexes a large record once that has become worthwhile.
class MemberFinder {
public:
    const Member* find(const Record& record, std::string_view name) {
        constexpr std::size_t fewMembers = 64;
        constexpr std::size_t fewSearches = 16;
        if (record.members.size() <= fewMembers)
            return record.findMember(name);
        Index& index = indexes_[&record];
        if (++index.searches <= fewSearches)
            return record.findMember(name);
        if (index.members.empty()) {
            for (const Member& member : record.members)
                index.members.try_emplace(member.name, &member);
        }
        const auto found = index.members.find(name);
        return found == index.members.end() ? nullptr : found->second;
    }

private:
    struct Index {
        std::size_t searches = 0;
        std::unordered_map<std::string_view, const Member*> members;
    };

    std::unordered_map<const Record*, Index> indexes_;
};

} // namespace glslayout
