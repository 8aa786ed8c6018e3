#include "analysis/rename/unseen_pastes.hpp"

#include "analysis/queries/written_text.hpp"

namespace glslayout {
namespace {

/// A macro's name with the brackets that follow it. There may be several pairs, if it expands to another macro.
std::span<const Token> callAt(std::span<const Token> text) {
    std::size_t length = 1;
    for (int depth = 0; length < text.size() && (depth > 0 || text[length].kind == TokenKind::LeftParen); ++length)
        depth += int{text[length].kind == TokenKind::LeftParen} - int{text[length].kind == TokenKind::RightParen};
    return text.first(length);
}

bool canBeJoinedFrom(std::string_view name, const std::set<std::string_view>& pieces) {
    std::vector<bool> isReached(name.size() + 1);
    isReached.front() = true;
    for (std::size_t start = 0; start < name.size(); ++start) {
        for (const std::string_view piece : pieces) {
            if (isReached[start] && name.substr(start).starts_with(piece))
                isReached[start + piece.size()] = true;
        }
    }
    return isReached.back();
}

} // namespace

UnseenPastes::UnseenPastes(const WrittenMacros& macros, std::span<const Reading> readings, std::string_view name)
    : macros_(macros), name_(name) {
    for (const Reading& reading : readings) {
        for (const Macro* macro : reading.unit->stream.macros)
            read_.emplace(macro->definition.file->path(), macro->definition.span.begin);
        for (const MacroMention& mention : reading.unit->stream.macroMentions)
            read_.emplace(mention.location.file->path(), mention.location.span.begin);
    }
}

std::vector<const Token*> UnseenPastes::usesIn(const SourceFile& file) {
    std::vector<const Token*> uses;
    for (std::span<const Token> rest = file.tokens(); !rest.empty();) {
        const Token& first = rest.front();
        const std::span<const Token> directive = directiveAround(file, first);
        const bool isCode = directive.empty() || (isDefine(directive) && &first > &directive[1]);
        if (!isCode || !macros_.isMacro(first.text())) {
            rest = rest.subspan(1);
            continue;
        }
        // A macro among the arguments is a part of this use.
        const std::span<const Token> call =
            callAt(directive.empty() ? rest : std::span(&first, std::to_address(directive.end())));
        rest = rest.subspan(call.size());
        Material all;
        for (const Token& token : call) {
            const Material& material = materialOf(token);
            all.pieces.insert(material.pieces.begin(), material.pieces.end());
            all.pastes |= material.pastes;
            all.hasUnreadDefinition |= material.hasUnreadDefinition;
        }
        if (all.pastes && (all.hasUnreadDefinition || !isRead(file, first)) && canBeJoinedFrom(name_, all.pieces))
            uses.push_back(&first);
    }
    return uses;
}

const UnseenPastes::Material& UnseenPastes::materialOf(const Token& token) {
    const auto [known, isNew] = materials_.try_emplace(token.text());
    Material& material = known->second;
    if (!isNew)
        return material;
    const WrittenMacros::Reach reach = macros_.reachOf({&token, 1});
    material.pastes = reach.spellings.contains("##");
    for (const std::string_view spelling : reach.spellings) {
        if (spelling != name_ && name_.find(spelling) != std::string_view::npos)
            material.pieces.insert(spelling);
    }
    for (const WrittenMacros::Definition& definition : reach.definitions)
        material.hasUnreadDefinition |= !isRead(*definition.file, definition.directive[1]);
    return material;
}

bool UnseenPastes::isRead(const SourceFile& file, const Token& macroName) const {
    return read_.contains({file.path(), macroName.offset});
}

} // namespace glslayout
