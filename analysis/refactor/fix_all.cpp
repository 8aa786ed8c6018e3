#include "analysis/refactor/fix_all.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/rules/check.hpp"

#include <algorithm>
#include <set>

namespace glslayout {

extern const Rule implicitPadding;

namespace {

using MayEdit = std::function<bool(const std::string&)>;

/// Finds the files that a unit found, in their edited versions.
class EditedFiles final : public IncludeResolver {
public:
    EditedFiles(const Unit& unit, const std::vector<Edit>& edits) : unit_(unit) {
        for (const SourcePtr& file : unit.stream.files) {
            const bool isEdited =
                std::ranges::any_of(edits, [&](const Edit& edit) { return edit.location.file == file.get(); });
            versions[file.get()] =
                isEdited ? std::make_shared<const SourceFile>(file->path(), applyEdits(*file, edits)) : file;
        }
    }

    FileLookup resolve(const SourceFile& includer, std::string_view name, bool /*isAngled*/) override {
        for (const Include& include : unit_.stream.includes) {
            if (include.file && include.name == name && include.location.file->path() == includer.path())
                return {versions.at(include.file)};
        }
        return {.failure = "no such file"};
    }

    std::map<const SourceFile*, SourcePtr> versions;

private:
    const Unit& unit_;
};

bool isAllowed(const Fix& fix, const MayEdit& mayEdit) {
    return fix.safety == Safety::KeepsLayout &&
           std::ranges::all_of(fix.edits, [&](const Edit& edit) { return mayEdit(edit.location.file->path()); });
}

/// Fixes to one record could spoil each other, so they go one at a time.
std::vector<Edit> firstFix(std::span<const Finding> findings, const MayEdit& mayEdit) {
    for (const Finding& finding : findings) {
        if (!finding.fixes || finding.rule == implicitPadding.name)
            continue;
        if (std::vector<Fix> fixes = finding.fixes(); !fixes.empty() && isAllowed(fixes.front(), mayEdit))
            return std::move(fixes.front().edits);
    }
    return {};
}

/// Holes can number hundreds, and are all filled at once.
std::vector<Edit> allPadding(const Unit& unit, std::span<const Finding> findings, const MayEdit& mayEdit) {
    std::set<std::pair<const SourceFile*, Span>> reported;
    for (const Finding& finding : findings) {
        if (finding.rule == implicitPadding.name)
            reported.emplace(finding.location.file, finding.location.span);
    }
    FillerNames names(unit);
    std::vector<Edit> edits;
    for (const Record* record : unit.globals.records) {
        const std::span<const RecordLayout* const> layouts = unit.layouts.of(*record);
        std::vector<const Member*> members;
        for (const Member& member : record->members) {
            const Location place = unit.stream.locate(member.token);
            if (layouts.empty() || !reported.contains({place.file, place.span}) ||
                !memberBehindHole(*layouts.front(), (*layouts.front())[member]))
                continue;
            const std::optional<Fix> alone = fillHoles(unit, *layouts.front(), std::array{&member});
            if (alone && isAllowed(*alone, mayEdit))
                members.push_back(&member);
        }
        if (std::optional<Fix> fix =
                members.empty() ? std::nullopt : fillHoles(unit, *layouts.front(), members, &names))
            std::ranges::move(fix->edits, std::back_inserter(edits));
    }
    return sortEdits(edits) ? edits : std::vector<Edit>();
}

} // namespace

std::map<std::string, std::string> fixAll(UnitPtr unit, const MayEdit& mayEdit) {
    std::map<std::string, std::string> texts;
    std::vector<Finding> findings = checkRules(*unit);
    // Each round clears a finding. The bound is for two fixes that would undo each other.
    for (std::size_t rounds = 2 * findings.size(); rounds > 0; --rounds) {
        std::vector<Edit> edits = firstFix(findings, mayEdit);
        if (edits.empty())
            edits = allPadding(*unit, findings, mayEdit);
        if (edits.empty())
            break;
        EditedFiles files(*unit, edits);
        for (const auto& [old, edited] : files.versions) {
            if (edited.get() != old)
                texts[old->path()] = edited->text();
        }
        unit = analyse(files.versions.at(&unit->stream.root()), unit->options, files);
        findings = checkRules(*unit);
    }
    return texts;
}

} // namespace glslayout
