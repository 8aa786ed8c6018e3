#include "tests/fuzz/edit_check.hpp"

#include "analysis/support/format.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace glslayout::test {
namespace {

using Names = std::set<std::string_view>;

/// The preprocessed tokens that differ. So a macro, a conditional or a comment touches whatever it changes.
struct Difference {
    Difference(const TokenStream& before, const TokenStream& after) {
        const auto isSame = [](const Token& a, const Token& b) { return a.text() == b.text(); };
        const auto isUnmoved = [&](const Token& a, const Token& b) { return a.offset == b.offset && isSame(a, b); };
        const std::vector<Token>& a = before.tokens;
        const std::vector<Token>& b = after.tokens;
        const auto head = std::ranges::mismatch(a, b, isUnmoved).in1 - a.begin();
        const auto tails = std::mismatch(a.rbegin(), a.rend() - head, b.rbegin(), b.rend() - head, isSame);
        removed = {static_cast<TokenIndex>(head), static_cast<TokenIndex>(a.rend() - tails.first)};
        added = {removed.begin, static_cast<TokenIndex>(b.rend() - tails.second)};
    }

    /// Where a token that was not removed is now.
    TokenIndex follow(TokenIndex token) const {
        return token < removed.begin ? token : token - removed.end + added.end;
    }

    TokenRange removed;
    TokenRange added;
};

bool overlaps(const Declaration& declaration, TokenRange edited) {
    return declaration.range.begin < edited.end && edited.begin < declaration.range.end;
}

void addDeclaredNames(const Unit& unit, const Declaration& declaration, Names& names) {
    for (const Declarator& declarator : declaration.declarators)
        names.insert(unit.stream[declarator.name].text());
    const RecordSyntax* record = declaration.type.record;
    if (record && record->name != noToken)
        names.insert(unit.stream[record->name].text());
    if (record && record->isBlock && declaration.declarators.empty()) {
        for (const Declaration* member : record->members)
            addDeclaredNames(unit, *member, names);
    }
    if (declaration.type.name && declaration.declarators.empty() && !declaration.isBroken)
        names.insert(unit.stream[declaration.type.name->token].text());
}

Names wordsOf(const Unit& unit, const Declaration& declaration) {
    Names words;
    for (TokenIndex token = declaration.range.begin; token < declaration.range.end; ++token)
        words.insert(unit.stream[token].text());
    return words;
}

/// Such as `layout(scalar) buffer;`, which bears on all that follows.
bool isDefaultStatement(const Declaration& declaration) {
    return !declaration.type.name && !declaration.type.record && !declaration.isBroken &&
           !declaration.qualifiers.layout.empty();
}

class EditCheck {
public:
    EditCheck(const CheckedShader& before, const CheckedShader& after)
        : before_(before), after_(after), old_(*before.unit), new_(*after.unit), edit_(old_.stream, new_.stream) {}

    std::string harm() const {
        for (const Record* record : old_.globals.records) {
            if (isUntouched(*record->declaration) && hasOtherNumbers(*record) && !isAffected(*record->declaration))
                return format("`{}` has other numbers", record->name);
        }
        for (const Finding& finding : after_.findings) {
            const Declaration* declaration = finding.isErrorOrWarning() ? untouchedAround(finding.location) : nullptr;
            if (declaration && !hadFinding(*declaration, finding.rule) && !isAffected(*declaration) &&
                !isUsedByAffected(*declaration))
                return format("new {}: {}", finding.rule, finding.message);
        }
        return {};
    }

    /// The shader's text without the declarations that the edit touched.
    std::string untouchedText() const {
        std::string text = format("#version {}{}\n", new_.target().version,
                                  new_.target().profile == Profile::Es              ? " es"
                                  : new_.target().profile == Profile::Compatibility ? " compatibility"
                                                                                    : "");
        for (const std::string_view extension : new_.stream.extensions)
            append(text, "#extension {} : enable\n", extension);
        for (const Declaration* declaration : old_.tree.declarations) {
            if (isUntouched(*declaration))
                append(text, "{}\n", old_.stream.spell(declaration->range));
        }
        return text;
    }

private:
    bool isUntouched(const Declaration& declaration) const { return !overlaps(declaration, edit_.removed); }

    bool hasOtherNumbers(const Record& record) const {
        const auto now = std::ranges::find(new_.globals.records, edit_.follow(record.token), &Record::token);
        // The length of such an array comes from its uses, anywhere in the shader.
        if (now == new_.globals.records.end() || std::ranges::any_of(record.members, isImplicitlySized))
            return false;
        for (const RecordLayout* was : old_.layouts.of(record)) {
            for (const RecordLayout* is : new_.layouts.of(**now)) {
                const bool isSameUse = was->packing == is->packing && was->isRowMajor == is->isRowMajor;
                if ((isSameUse || record.isMemoryBlock()) && !keepsNumbers(*was, *is))
                    return true;
            }
        }
        return false;
    }

    static bool keepsNumbers(const RecordLayout& was, const RecordLayout& is) {
        const auto keeps = [](Bytes before, Bytes after) { return !after || after == before; };
        const auto keepsMember = [&](const MemberLayout& a, const MemberLayout& b) {
            return keeps(a.offset, b.offset) && keeps(a.size, b.size) && keeps(a.alignment, b.alignment) &&
                   keeps(a.stride, b.stride) && keeps(a.paddingAfter, b.paddingAfter);
        };
        return keeps(was.size, is.size) && keeps(was.alignment, is.alignment) &&
               keeps(was.pointerStride, is.pointerStride) && std::ranges::equal(was.members, is.members, keepsMember);
    }

    static bool holds(const Unit& unit, TokenRange range, const Location& place) {
        const Location whole = unit.stream.locate(range);
        return whole.file == place.file && whole.span.contains(place.span.begin);
    }

    const Declaration* untouchedAround(const Location& place) const {
        const auto found = std::ranges::find_if(old_.tree.declarations, [&](const Declaration* declaration) {
            const auto [begin, end] = declaration->range;
            return isUntouched(*declaration) && holds(new_, {edit_.follow(begin), edit_.follow(end - 1) + 1}, place);
        });
        return found == old_.tree.declarations.end() ? nullptr : *found;
    }

    bool hadFinding(const Declaration& declaration, std::string_view rule) const {
        return std::ranges::any_of(before_.findings, [&](const Finding& finding) {
            return finding.rule == rule && finding.isErrorOrWarning() &&
                   holds(old_, declaration.range, finding.location);
        });
    }

    /// The declarations that the edit touched, and those that name them, however indirectly.
    std::set<const Declaration*> affected() const {
        Names names;
        bool changesDefaults = false;
        TokenRange qualified;
        for (const Declaration* declaration : new_.tree.declarations) {
            if (!overlaps(*declaration, edit_.added))
                continue;
            addDeclaredNames(new_, *declaration, names);
            changesDefaults |= isDefaultStatement(*declaration);
            // A whole `layout(...)` on the line above a declaration belongs to it, for glslang too.
            if (declaration->qualifiers.unreadable == noToken)
                qualified = declaration->qualifiers.range;
        }
        std::set<const Declaration*> found;
        const auto isReached = [&](const Declaration& declaration) {
            const bool followsEdit = declaration.range.begin >= edit_.removed.end;
            return !isUntouched(declaration) || (followsEdit && changesDefaults) ||
                   qualified.contains(edit_.follow(declaration.range.begin)) ||
                   std::ranges::any_of(wordsOf(old_, declaration), [&](auto word) { return names.contains(word); });
        };
        for (std::size_t count = SIZE_MAX; std::exchange(count, found.size()) != found.size();) {
            for (const Declaration* declaration : old_.tree.declarations) {
                if (found.contains(declaration) || !isReached(*declaration))
                    continue;
                found.insert(declaration);
                addDeclaredNames(old_, *declaration, names);
                changesDefaults |= isDefaultStatement(*declaration);
            }
        }
        return found;
    }

    bool isAffected(const Declaration& declaration) const { return affected().contains(&declaration); }

    /// A struct is judged under the packings of its users, and a function with the arguments of its callers.
    bool isUsedByAffected(const Declaration& subject) const {
        std::set<const Declaration*> users = affected();
        Names used;
        for (const Declaration* declaration : std::views::reverse(old_.tree.declarations)) {
            Names declared;
            addDeclaredNames(old_, *declaration, declared);
            if (users.contains(declaration) ||
                std::ranges::any_of(declared, [&](auto name) { return used.contains(name); })) {
                users.insert(declaration);
                std::ranges::copy(wordsOf(old_, *declaration), std::inserter(used, used.end()));
            }
        }
        return users.contains(&subject);
    }

    const CheckedShader& before_;
    const CheckedShader& after_;
    const Unit& old_;
    const Unit& new_;
    Difference edit_;
};

} // namespace

std::string harmOfEdit(const CheckedShader& before, const CheckedShader& after, IncludeResolver& resolver) {
    const EditCheck check(before, after);
    std::string harm = check.harm();
    const TargetEnv env = after.unit->target().env;
    if (harm.empty() || env == before.unit->target().env)
        return harm;
    // The target may change because its evidence has gone, but not because half a line looks like new evidence.
    const auto rest = std::make_shared<const SourceFile>(after.unit->stream.root().path(), check.untouchedText());
    if (analyse(rest, {}, resolver)->target().env == env)
        return {};
    return format("{}, as the target is now {}, because {}", harm, nameOf(env), after.unit->envReason);
}

} // namespace glslayout::test
