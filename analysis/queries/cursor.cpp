#include "analysis/queries/cursor.hpp"

#include <algorithm>

namespace glslayout {
namespace {

std::optional<TokenIndex> tokenOfMacroUse(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const TokenStream& stream = unit.stream;
    const Token* written = file.tokenAt(offset);
    const auto use = std::ranges::find_if(stream.expansions, [&](const Location& expansion) {
        return written && expansion.file == &file && expansion.span.begin == written->offset;
    });
    if (use == stream.expansions.end())
        return std::nullopt;
    const auto isFromUse = [&](TokenIndex token) {
        const Origin& origin = stream.originOf(token);
        return origin.kind != Origin::Kind::Source && &stream.expansions[origin.expansion] == &*use;
    };
    for (const Record* record : unit.globals.records) {
        if (isFromUse(record->token))
            return record->token;
    }
    for (auto token = static_cast<TokenIndex>(stream.tokens.size()); token-- > 0;) {
        if (isFromUse(token) && isName(stream[token].kind))
            return token;
    }
    return std::nullopt;
}

} // namespace

Cursor::Cursor(const Unit& unit, TokenIndex token) : unit_(&unit), token_(token) {
    if (const Function* function = unit.functionAround(token))
        body_ = unit.bodyOf(*function);
}

const Expr* Cursor::call() const {
    const auto found = std::ranges::find_if(tree().expressions, [&](const Expr* expr) {
        return expr->kind == ExprKind::Call && expr->left().token == token_;
    });
    return found == tree().expressions.end() ? nullptr : *found;
}

const Record* Cursor::enclosingRecord() const {
    const Record* innermost = nullptr;
    for (const Record* record : bindings().records) {
        if (record->declaration->range.contains(token_))
            innermost = record;
    }
    return innermost;
}

const Record* Cursor::subjectRecord() const {
    const Mention* found = mention();
    if (!found)
        return enclosingRecord();
    if (const Member* member = found->symbol->asMember())
        return member->owner;
    const Record* named = found->symbol->type->innermost().record;
    return named ? named : enclosingRecord();
}

std::optional<Cursor> cursorAt(const Unit& unit, const SourceFile& file, std::uint32_t offset) {
    const std::vector<TokenIndex> tokens = unit.stream.spelledFrom(file, offset);
    const std::optional<TokenIndex> token = tokens.empty() ? tokenOfMacroUse(unit, file, offset) : tokens.front();
    if (!token)
        return std::nullopt;
    return Cursor(unit, *token);
}

const Record* findRecord(const Unit& unit, std::string_view name) {
    const auto found = std::ranges::find(unit.globals.records, name, &Record::name);
    return found == unit.globals.records.end() ? nullptr : *found;
}

} // namespace glslayout
