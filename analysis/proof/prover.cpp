#include "analysis/proof/prover.hpp"

#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/proof/distant_uses.hpp"
#include "analysis/proof/edited_codebase.hpp"
#include "analysis/refactor/edit.hpp"
#include "analysis/refactor/layout_change.hpp"
#include "analysis/refactor/settings.hpp"
#include "analysis/rules/check.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace glslayout {
namespace {

std::string shaderName(const Unit& unit) {
    return std::string(unit.stream.root().name());
}

std::vector<Finding> faultsOf(const Unit& unit, Codebase& codebase) {
    std::vector<Finding> findings = checkRules(unit, [&] {
        std::vector<const Unit*> stages;
        for (const UnitPtr& stage : codebase.otherStagesOf(unit))
            stages.push_back(stage.get());
        return stages;
    });
    std::erase_if(findings, [](const Finding& finding) { return !finding.isErrorOrWarning(); });
    return findings;
}

/// The edits of several shaders. Those that share a text ask for the same edit to it, which is then made once.
class MergedEdits {
public:
    Obstacle add(std::span<const Edit> edits) {
        std::map<Key, std::vector<std::string>> added;
        for (const auto& [location, text] : edits) {
            const SourceFile* file = files_.try_emplace(location.file->path(), location.file).first->second;
            if (file != location.file && file->text() != location.file->text())
                return format("{} has just changed", file->name());
            added[{file, location.span}].push_back(text);
        }
        for (const auto& [key, texts] : added) {
            if (texts_.try_emplace(key, texts).first->second != texts)
                return format("two shaders need different edits at {}", fileAndLine({key.first, key.second}));
        }
        return std::nullopt;
    }

    /// By path.
    const std::map<std::string_view, const SourceFile*>& files() const { return files_; }

    std::vector<Edit> list() const {
        std::vector<Edit> edits;
        for (const auto& [key, texts] : texts_) {
            for (const std::string& text : texts)
                edits.push_back({{key.first, key.second}, text});
        }
        return edits;
    }

private:
    using Key = std::pair<const SourceFile*, Span>;

    std::map<std::string_view, const SourceFile*> files_;
    std::map<Key, std::vector<std::string>> texts_;
};

} // namespace

class Prover::Attempt {
public:
    Attempt(Prover& prover, Fix& fix)
        : prover_(prover), codebase_(prover.codebase_), fix_(fix), readers_{prover.unit_} {
        variants_[prover.unit_->stream.root().path()].push_back(prover.unit_.get());
    }

    Obstacle run() {
        edits_.add(fix_.edits);
        if (Obstacle obstacle = addReadersOfEditedFiles())
            return obstacle;
        if (Obstacle obstacle = adaptReaders())
            return obstacle;
        // A constructor call may lie in a file that yet other shaders read.
        if (Obstacle obstacle = addReadersOfEditedFiles())
            return obstacle;
        fix_.edits = edits_.list();
        if (!sortEdits(fix_.edits))
            return "two shaders need edits that overlap";
        for (const Edit& edit : fix_.edits) {
            if (!fitsItsString(edit.location, edit.text))
                return format("the edit does not fit in the string literal at {}", fileAndLine(edit.location));
        }
        if (Obstacle obstacle = findDistantUse())
            return obstacle;
        return rehearse();
    }

private:
    using Change = std::shared_ptr<const RecordChange>;

    Obstacle addReadersOfEditedFiles() {
        for (const auto& [path, file] : edits_.files()) {
            if (!searchedPaths_.insert(path).second)
                continue;
            const Codebase::Readers readers = codebase_.readersOf(*file);
            if (!readers.failure.empty())
                return readers.failure;
            if (!readers.untriedShader.empty())
                return format("{} may include {}, under conditions that could not be tried", readers.untriedShader,
                              file->name());
            for (const UnitPtr& unit : readers.units) {
                const auto mayMeanFile = [&](const Include& include) {
                    return !include.rivals.empty() && (include.file->path() == path ||
                                                       std::ranges::count(include.rivals, path, &SourceFile::path) > 0);
                };
                if (std::ranges::any_of(unit->stream.includes, mayMeanFile))
                    return format("it is not known whether {} includes this {} or another", shaderName(*unit),
                                  file->name());
                std::vector<const Unit*>& known = variants_[unit->stream.root().path()];
                const auto isSame = [&](const Unit* other) {
                    return other->options == unit->options &&
                           std::ranges::equal(other->stream.root().parts(), unit->stream.root().parts());
                };
                if (std::ranges::none_of(known, isSame))
                    known.push_back(readers_.emplace_back(unit).get());
            }
        }
        return std::nullopt;
    }

    Obstacle adaptReaders() {
        for (const UnitPtr& unit : readers_) {
            // The edits of all the changes go together, since two may insert at one point.
            std::vector<Edit> edits;
            for (const Change& change : fix_.changes) {
                if (Obstacle obstacle = adaptReader(*unit, *change, edits))
                    return obstacle;
            }
            if (Obstacle obstacle = unit == prover_.unit_ ? std::nullopt : edits_.add(edits))
                return obstacle;
        }
        return std::nullopt;
    }

    Obstacle adaptReader(const Unit& unit, const RecordChange& change, std::vector<Edit>& edits) {
        const std::vector<const Record*> records = recordsOf(unit, change);
        if (records.empty())
            return std::nullopt;
        if (records.size() > 1)
            return format("{} reads the declaration of `{}` more than once", shaderName(unit), change.name);
        if (const Include* missing = unit.stream.missingInclude(); missing && change.changesMembers())
            return format("{} includes `{}`, which cannot be read", fileAndLine(missing->location), missing->name);
        views_[&change].push_back({&unit, records.front()});
        const Adaptation adaptation = adapt(unit, *records.front(), change);
        edits.insert(edits.end(), adaptation.edits.begin(), adaptation.edits.end());
        if (adaptation.obstacle || fix_.safety == Safety::ChangesLayout)
            return adaptation.obstacle;

        const auto [setting, hasConfigured] =
            settingsBehind(unit, *records.front(), adaptation.constructions, inactiveFilesOf(unit, codebase_));
        if (!setting.empty() && suitsOnlyTheseNumbers(change))
            return format("the layout of `{}` depends on {}, which a build may set otherwise", change.name, setting);
        // The settings may list only some of the ways in which the shader is built.
        if (!setting.empty() || hasConfigured)
            fix_.safety = Safety::NeedsReview;
        return std::nullopt;
    }

    /// Padding and offsets are worked out from the present numbers, whereas a packing or an alignment suits any.
    static bool suitsOnlyTheseNumbers(const RecordChange& change) {
        return change.changesMembers() || change.writesOffsets;
    }

    Obstacle findDistantUse() {
        const AllText text(readers_, codebase_);
        for (const Change& change : fix_.changes) {
            const std::vector<Declared>& views = views_[change.get()];
            if (Obstacle obstacle = findUnreadUse(*change, views, text))
                return obstacle;
            if (Obstacle obstacle = findHostUse(*change, views, text, codebase_))
                return obstacle;
            if (Obstacle obstacle = findLinkedCopy(*change, views, codebase_))
                return obstacle;
        }
        return std::nullopt;
    }

    bool retypes() const {
        return std::ranges::any_of(
            fix_.changes, [](const Change& change) { return change->has(RecordChange::NewMember::Kind::Retyped); });
    }

    bool hasOtherEdits() const {
        return fix_.changes.empty() || std::ranges::any_of(fix_.changes, &RecordChange::hasOtherEdits);
    }

    Obstacle rehearse() {
        const bool keepsLayout = fix_.safety != Safety::ChangesLayout;
        // The editor that made the fix has worked out what it does to its own shader.
        if (readers_.size() == 1 && !retypes() && (keepsLayout || codebase_.otherStagesOf(*prover_.unit_).empty()))
            return std::nullopt;
        EditedCodebase edited(codebase_, filesAfter(fix_.edits));
        for (const UnitPtr& before : readers_) {
            const UnitPtr after = edited.edited(before);
            if (after == before)
                continue;
            if (Obstacle obstacle = compareLayouts(*before, *after, keepsLayout))
                return obstacle;
            if (Obstacle obstacle = findNewFault(before, *after, edited))
                return obstacle;
            if (Obstacle obstacle = retypes() || (hasOtherEdits() && before != prover_.unit_)
                                        ? findCompileError(*before, *after)
                                        : std::nullopt)
                return obstacle;
        }
        return std::nullopt;
    }

    Obstacle compareLayouts(const Unit& before, const Unit& after, bool keepsLayout) {
        const std::vector<const Record*>& records = before.globals.records;
        bool declaresAny = fix_.changes.empty();
        for (const Change& change : fix_.changes) {
            for (const Record* record : recordsOf(before, *change)) {
                declaresAny = true;
                if (after.globals.records.size() != records.size())
                    return format("{} would no longer be read as it is", shaderName(before));
                const Record& changed = *after.globals.records[std::ranges::find(records, record) - records.begin()];
                const std::string effect = describeEffect(before.layouts.of(*record), after.layouts.of(changed));
                if (effect.empty() || effect == change->effect || &before == prover_.unit_.get())
                    continue;
                if (keepsLayout && suitsOnlyTheseNumbers(*change))
                    return format("in {} it {}", shaderName(before), effect);
                if (!std::exchange(hasRemark_, true))
                    append(fix_.title, " (in {} it {})", shaderName(before), effect);
                fix_.safety = Safety::ChangesLayout;
            }
        }
        const auto isReal = [](const Token& token) { return token.kind != TokenKind::Spare; };
        if (!declaresAny && !std::ranges::equal(before.stream.tokens | std::views::filter(isReal), after.stream.tokens,
                                                {}, &Token::text, &Token::text))
            return format("{} reads the edited code with another `{}`", shaderName(before), fix_.changes.front()->name);
        return std::nullopt;
    }

    static std::string describeEffect(std::span<const RecordLayout* const> before,
                                      std::span<const RecordLayout* const> after) {
        std::string effect;
        for (std::size_t i = 0; i < std::min(before.size(), after.size()) && effect.empty(); ++i)
            effect = describeChange(*before[i], *after[i]);
        return effect;
    }

    Obstacle findNewFault(const UnitPtr& before, const Unit& after, Codebase& edited) {
        const std::vector<Finding> faults = faultsOf(after, edited);
        if (faults.empty())
            return std::nullopt;
        const auto [entry, isNew] = prover_.faultsBefore_.try_emplace(before);
        for (const Finding& fault : isNew ? faultsOf(*before, codebase_) : std::vector<Finding>())
            ++entry->second[fault.rule];
        for (const Finding& fault : faults) {
            if (std::cmp_greater(std::ranges::count(faults, fault.rule, &Finding::rule), entry->second[fault.rule]))
                return format("{} would then have a new `{}` finding", shaderName(after), fault.rule);
        }
        return std::nullopt;
    }

    Obstacle findCompileError(const Unit& before, const Unit& after) {
        const std::optional<std::size_t> errors = codebase_.countCompileErrors(after);
        if (errors == 0U || (errors && errors < codebase_.countCompileErrors(before)))
            return std::nullopt;
        return errors ? format("{} would not compile", shaderName(after))
                      : format("glslang cannot tell whether {} would compile", shaderName(after));
    }

    Prover& prover_;
    Codebase& codebase_;
    Fix& fix_;
    MergedEdits edits_;
    /// The shader that the fix was made for comes first.
    std::vector<UnitPtr> readers_;
    /// By a reader's path, those of its variants and sections that are among them.
    std::map<std::string_view, std::vector<const Unit*>> variants_;
    std::set<std::string_view> searchedPaths_;
    std::map<const RecordChange*, std::vector<Declared>> views_;
    bool hasRemark_ = false;
};

Proof Prover::prove(Fix fix) {
    Obstacle obstacle = Attempt(*this, fix).run();
    return {std::move(fix), std::move(obstacle)};
}

} // namespace glslayout
