#include "analysis/proof/fix_all.hpp"

#include "analysis/proof/edited_codebase.hpp"
#include "analysis/proof/prover.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/padding.hpp"
#include "analysis/refactor/record_editor.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/limits.hpp"

#include <algorithm>

namespace glslayout {

extern const Rule implicitPadding;

namespace {

/// Finds the edits for one round after another, within a bound on the work.
class FixFinder {
public:
    FixFinder(const std::string& path, const MayEdit& mayEdit) : path_(path), mayEdit_(mayEdit) {}

    /// Those of the last round.
    std::set<std::string> refusals;

    /// Empty when nothing is left to do.
    std::vector<Edit> nextEdits(const UnitPtr& unit, Codebase& codebase) {
        if (!spend(*unit, passesForAnalysis))
            return {};
        std::vector<Finding> findings = checkRules(*unit);
        std::erase_if(findings, [&](const Finding& finding) { return finding.location.file->path() != path_; });
        // Each round clears a finding. The bound is for two fixes that would undo each other.
        roundsLeft_ = roundsLeft_ ? *roundsLeft_ - 1 : 2 * findings.size();
        if (roundsLeft_ == 0U)
            return {};
        refusals.clear();
        Prover prover(unit, codebase);
        std::vector<Edit> edits = firstFix(*unit, findings, prover);
        return edits.empty() ? allPadding(*unit, findings, prover) : edits;
    }

private:
    /// Working out a fix takes about one pass over the unit's tokens, and analysing the result this many.
    static constexpr std::size_t passesForAnalysis = 10;

    bool spend(const Unit& unit, std::size_t passes = 1) {
        spent_ += passes * unit.stream.tokens.size();
        return spent_ <= limits::fixAllTokens;
    }

    /// Nothing unless the fix may be applied unasked.
    std::optional<Fix> proved(Fix fix, Prover& prover) {
        if (fix.safety != Safety::KeepsLayout)
            return std::nullopt;
        Proof proof = prover.prove(std::move(fix));
        for (const Edit& edit : proof.fix.edits) {
            if (!proof.obstacle && !mayEdit_(edit.location.file->path()))
                proof.obstacle = format("it also has to edit {}", edit.location.file->name());
        }
        if (proof.obstacle)
            refusals.insert(format("{}: not done, because {}", proof.fix.title, *proof.obstacle));
        return proof.obstacle || proof.fix.safety != Safety::KeepsLayout ? std::nullopt
                                                                         : std::optional(std::move(proof.fix));
    }

    /// Fixes to one record could spoil each other, so they go one at a time.
    std::vector<Edit> firstFix(const Unit& unit, std::span<const Finding> findings, Prover& prover) {
        for (const Finding& finding : findings) {
            if (!finding.fixes || finding.rule == implicitPadding.name || !spend(unit))
                continue;
            std::vector<Fix> fixes = finding.fixes();
            if (std::optional<Fix> fix = fixes.empty() ? std::nullopt : proved(std::move(fixes.front()), prover))
                return std::move(fix->edits);
        }
        return {};
    }

    /// Holes can number hundreds, and are all filled at once.
    std::vector<Edit> allPadding(const Unit& unit, std::span<const Finding> findings, Prover& prover) {
        std::set<Span> reported;
        for (const Finding& finding : findings) {
            if (finding.rule == implicitPadding.name)
                reported.insert(finding.location.span);
        }
        Fillers fillers(unit);
        Fix all{.safety = Safety::KeepsLayout};
        for (const Record* record : unit.globals.records) {
            const std::span<const RecordLayout* const> layouts = unit.layouts.of(*record);
            if (layouts.empty() || !isEditable(*record))
                continue;
            std::vector<const Member*> members;
            for (const MemberLayout& member : layouts.front()->members) {
                const Location place = unit.stream.locate(member.member->token);
                if (member.behindPadding && place.file->path() == path_ && reported.contains(place.span))
                    members.push_back(member.member);
            }
            keepFillable(unit, *layouts.front(), members, prover);
            if (const std::optional<Fix> fix =
                    members.empty() ? std::nullopt : fillHoles(unit, *layouts.front(), members, &fillers)) {
                all.edits.insert(all.edits.end(), fix->edits.begin(), fix->edits.end());
                all.changes.insert(all.changes.end(), fix->changes.begin(), fix->changes.end());
            }
        }
        all.title = "Insert explicit padding";
        std::optional<Fix> fix = all.edits.empty() ? std::nullopt : proved(std::move(all), prover);
        return fix ? std::move(fix->edits) : std::vector<Edit>();
    }

    void keepFillable(const Unit& unit, const RecordLayout& layout, std::vector<const Member*>& members,
                      Prover& prover) {
        const auto canFill = [&](std::span<const Member* const> some) {
            std::optional<Fix> fix = spend(unit) ? fillHoles(unit, layout, some) : std::nullopt;
            return fix && proved(std::move(*fix), prover);
        };
        if (members.size() < 2 || !canFill(members))
            std::erase_if(members, [&](const Member* member) { return !canFill({&member, 1}); });
    }

    const std::string& path_;
    const MayEdit& mayEdit_;
    std::optional<std::size_t> roundsLeft_;
    std::size_t spent_ = 0;
};

/// The unit, and one for each other part of its file that is a shader of its own.
std::vector<UnitPtr> withOtherSections(const UnitPtr& unit, Codebase& codebase) {
    std::vector<UnitPtr> sections{unit};
    const SourceFile& root = unit->stream.root();
    for (const UnitPtr& reader : root.parts().empty() ? std::vector<UnitPtr>() : codebase.readersOf(root).units) {
        const SourceFile& other = reader->stream.root();
        const auto isSame = [&](const UnitPtr& known) {
            return std::ranges::equal(known->stream.root().parts(), other.parts());
        };
        if (other.path() == root.path() && std::ranges::none_of(sections, isSame))
            sections.push_back(reader);
    }
    return sections;
}

} // namespace

AllFixes fixAll(const UnitPtr& unit, const std::string& path, Codebase& codebase, const MayEdit& mayEdit) {
    AllFixes all;
    for (const UnitPtr& section : withOtherSections(unit, codebase)) {
        FixFinder finder(path, mayEdit);
        while (true) {
            EditedCodebase edited(codebase, all.files);
            const std::vector<Edit> edits = finder.nextEdits(edited.edited(section), edited);
            if (edits.empty())
                break;
            all.files.apply(edits);
        }
        all.refusals.merge(finder.refusals);
    }
    return all;
}

} // namespace glslayout
