#include "server/cli/show_page.hpp"

#include "analysis/support/wording.hpp"
#include "server/render/byte_map_page.hpp"

namespace glslayout {

void ShowPage::add(const NamedLayouts& shown) {
    appendItem(chapters_, "\n", byteMapChapter(shown.name, byteMapsOf(shown.layouts)));
}

std::string ShowPage::html() const {
    return byteMapPage(chapters_);
}

} // namespace glslayout
