#include "analysis/rules/fix_all.hpp"

#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/edited_unit.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>
#include <set>

namespace glslayout {

extern const Rule implicitPadding;

namespace {

using MayEdit = std::function<bool(const std::string&)>;

/// Finds the edits for one round after another, within a bound on the work.
class FixFinder {
public:
    explicit FixFinder(const MayEdit& mayEdit) : mayEdit_(mayEdit) {}

    /// Empty when nothing is left to do.
    std::vector<Edit> nextEdits(const Unit& unit) {
        if (!spend(unit, passesForAnalysis))
            return {};
        std::vector<Finding> findings = checkRules(unit);
        // Each round clears a finding. The bound is for two fixes that would undo each other.
        roundsLeft_ = roundsLeft_ ? *roundsLeft_ - 1 : 2 * findings.size();
        if (roundsLeft_ == 0U)
            return {};
        std::vector<Edit> edits = firstFix(unit, findings);
        return edits.empty() ? allPadding(unit, findings) : edits;
    }

private:
    /// Working out a fix takes about one pass over the unit's tokens, and analysing the result this many.
    static constexpr std::size_t passesForAnalysis = 10;

    bool spend(const Unit& unit, std::size_t passes = 1) {
        spent_ += passes * unit.stream.tokens.size();
        return spent_ <= limits::fixAllTokens;
    }

    bool isAllowed(const std::optional<Fix>& fix) const {
        return fix && fix->safety == Safety::KeepsLayout &&
               std::ranges::all_of(fix->edits, [&](const Edit& edit) { return mayEdit_(edit.location.file->path()); });
    }

    /// Fixes to one record could spoil each other, so they go one at a time.
    std::vector<Edit> firstFix(const Unit& unit, std::span<const Finding> findings) {
        for (const Finding& finding : findings) {
            if (!finding.fixes || finding.rule == implicitPadding.name || !spend(unit))
                continue;
            if (std::vector<Fix> fixes = finding.fixes(); !fixes.empty() && isAllowed(fixes.front()))
                return std::move(fixes.front().edits);
        }
        return {};
    }

    /// Holes can number hundreds, and are all filled at once.
    std::vector<Edit> allPadding(const Unit& unit, std::span<const Finding> findings) {
        std::set<std::pair<const SourceFile*, Span>> reported;
        for (const Finding& finding : findings) {
            if (finding.rule == implicitPadding.name && mayEdit_(finding.location.file->path()))
                reported.emplace(finding.location.file, finding.location.span);
        }
        Fillers fillers(unit);
        std::vector<Edit> edits;
        for (const Record* record : unit.globals.records) {
            const std::span<const RecordLayout* const> layouts = unit.layouts.of(*record);
            if (layouts.empty() || !isEditable(*record))
                continue;
            std::vector<const Member*> members;
            for (const MemberLayout& member : layouts.front()->members) {
                const Location place = unit.stream.locate(member.member->token);
                if (member.behindPadding && reported.contains({place.file, place.span}))
                    members.push_back(member.member);
            }
            keepFillable(unit, *layouts.front(), members);
            if (std::optional<Fix> fix =
                    members.empty() ? std::nullopt : fillHoles(unit, *layouts.front(), members, &fillers))
                std::ranges::move(fix->edits, std::back_inserter(edits));
        }
        return sortEdits(edits) ? edits : std::vector<Edit>();
    }

    void keepFillable(const Unit& unit, const RecordLayout& layout, std::vector<const Member*>& members) {
        const auto canFill = [&](std::span<const Member* const> some) {
            return spend(unit) && isAllowed(fillHoles(unit, layout, some));
        };
        if (members.size() < 2 || !canFill(members))
            std::erase_if(members, [&](const Member* member) { return !canFill({&member, 1}); });
    }

    const MayEdit& mayEdit_;
    std::optional<std::size_t> roundsLeft_;
    std::size_t spent_ = 0;
};

} // namespace

std::map<std::string, std::string> fixAll(UnitPtr unit, const MayEdit& mayEdit) {
    std::map<std::string, std::string> texts;
    FixFinder finder(mayEdit);
    for (std::vector<Edit> edits = finder.nextEdits(*unit); !edits.empty(); edits = finder.nextEdits(*unit)) {
        std::set<const SourceFile*> files;
        for (const Edit& edit : edits) {
            if (files.insert(edit.location.file).second)
                texts[edit.location.file->path()] = applyEdits(*edit.location.file, edits);
        }
        unit = analyseEdited(*unit, edits);
    }
    return texts;
}

} // namespace glslayout
