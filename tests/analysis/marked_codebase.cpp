#include "tests/analysis/marked_codebase.hpp"

#include <algorithm>

namespace glslayout::test {

MarkedCodebase::MarkedCodebase(std::string_view text, const std::vector<UnitOptions>& variants)
    : text_(without(std::string(text), "^")) {
    constexpr std::string_view header = "//- ";
    const std::size_t cursor = text.find('^');
    std::string path = path_;
    for (std::size_t start = 0; start <= text_.size();) {
        const std::size_t end = std::min(text_.find(header, start), text_.size());
        files_[path] = text_.substr(start, end - start);
        starts_[path] = start;
        if (start <= cursor && cursor <= end) {
            path_ = path;
            offset_ = static_cast<std::uint32_t>(cursor - start);
        }
        if (end == text_.size())
            break;
        start = text_.find('\n', end) + 1;
        path = text_.substr(end + header.size(), start - 1 - end - header.size());
    }
    for (const auto& [name, content] : files_) {
        for (const UnitOptions& options : name.ends_with(".comp") ? variants : std::vector<UnitOptions>())
            units_.push_back(analyseText(content, options, files_, name));
    }
    unit_ = *std::ranges::find_if(units_, [&](const UnitPtr& unit) { return unit->stream.findFile(path_); });
}

std::string MarkedCodebase::rewritten(std::vector<Location> places,
                                      const std::function<std::string(std::string_view)>& rewrite) const {
    const auto startOf = [&](const Location& place) { return starts_.at(place.file->path()) + place.span.begin; };
    std::ranges::sort(places, std::greater(), startOf);
    std::string text = text_;
    for (const Location& place : places)
        text.replace(startOf(place), place.span.size(), rewrite(place.file->text(place.span)));
    return text;
}

Codebase::Readers MarkedCodebase::readersOf(const SourceFile& file) {
    Readers readers{.failure = failure};
    std::ranges::copy_if(units_, std::back_inserter(readers.units),
                         [&](const UnitPtr& unit) { return unit->stream.findFile(file.path()); });
    return readers;
}

SourcePtr MarkedCodebase::findInclude(const Unit& /*unit*/, const SourceFile& /*includer*/, std::string_view name,
                                      bool /*isAngled*/) {
    const auto found = files_.find(name);
    return found == files_.end() ? nullptr : std::make_shared<const SourceFile>(found->first, found->second);
}

std::string without(std::string text, std::string_view marks) {
    std::erase_if(text, [&](char character) { return marks.find(character) != std::string_view::npos; });
    return text;
}

} // namespace glslayout::test
