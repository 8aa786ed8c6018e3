#include "tests/fuzz/sections.hpp"

#include "analysis/dialects/dialect.hpp"
#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/dialects/markers.hpp"
#include "analysis/dialects/stage_macros.hpp"
#include "analysis/rules/check.hpp"
#include "tests/fuzz/promise.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

std::vector<Section> split(Section whole, IncludeResolver& files, const EngineDialect* configured) {
    const auto marked = std::ranges::find_if(
        dialects(), [&](const EngineDialect& dialect) { return !firstSectionMarker(*whole.file, dialect).empty(); });
    whole.dialect = marked == dialects().end() ? configured : &*marked;
    std::vector<Section> sections = marked == dialects().end() ? splitByStageMacros(whole) : std::vector<Section>();
    if (sections.empty())
        sections = whole.dialect ? splitAtMarkers(whole, files) : std::vector{whole};
    if (whole.dialect)
        std::ranges::for_each(sections, applyDialect);
    return sections;
}

void promiseInPlace(const Section& section, const SourceFile& file) {
    promise(section.file->text() == file.text() && section.file->code().size() <= file.text().size(),
            "a section keeps its file's offsets");
    std::uint32_t end = 0;
    for (const Span part : section.file->parts()) {
        promiseInFile({&file, part});
        promise(std::exchange(end, part.end) <= part.begin, "a section's parts are in order");
    }
    for (const Gap& gap : section.gaps)
        promise(gap.offset <= file.text().size() && !gap.cause.empty(), "a gap has a place and a cause");
}

} // namespace

std::vector<Section> sectionsIn(const SourcePtr& file, std::optional<StringSyntax> syntax, IncludeResolver& files,
                                const EngineDialect* configured) {
    std::vector<Section> wholes(1, {file});
    if (syntax)
        wholes = embeddedShadersOf(file, *syntax);
    std::vector<Section> sections;
    for (const Section& whole : wholes)
        std::ranges::move(split(whole, files, configured), std::back_inserter(sections));
    for (const Section& section : sections)
        promiseInPlace(section, *file);
    return sections;
}

CheckedShader::CheckedShader(Section given, IncludeResolver& files) : section(std::move(given)) {
    SectionIncludes includes(section, files);
    unit = analyse(section.file, section.options, includes);
    findings = checkRules(*unit);
}

} // namespace glslayout::test
