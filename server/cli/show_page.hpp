#pragma once

#include "server/cli/named_layouts.hpp"
#include "server/render/project_page.hpp"

#include <unordered_map>

namespace glslayout {

/// `show --format html`: gathers the shaders, and then writes one page with each distinct layout once.
class ShowPage {
public:
    void add(const NamedLayouts& shown, const Inputs& inputs);
    std::string html() const;

private:
    /// By their drawings, which is what makes two layouts the same here.
    std::unordered_map<std::string, PageEntry> entries_;
    /// The declarations that some block gives a packing, each with its name, since a line may have several.
    std::set<std::pair<SourceLine, std::string>> packed_;
};

} // namespace glslayout
