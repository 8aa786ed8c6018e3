#pragma once

#include "server/cli/named_layouts.hpp"

namespace glslayout {

/// `show --format html`: gathers the shaders, and then writes one page of them all.
class ShowPage {
public:
    void add(const NamedLayouts& shown);
    std::string html() const;

private:
    std::string chapters_;
};

} // namespace glslayout
