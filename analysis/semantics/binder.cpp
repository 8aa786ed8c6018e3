#include "analysis/semantics/binder.hpp"

#include <algorithm>

namespace glslayout {

const Mention* Bindings::mentionAt(TokenIndex token) const {
    const auto found = std::ranges::find(mentions, token, &Mention::token);
    return found == mentions.end() ? nullptr : &*found;
}

QualifierValue Bindings::valueOf(const LayoutQualifier* qualifier) const {
    QualifierValue result{qualifier};
    const std::optional<std::int64_t> value =
        qualifier && qualifier->value ? (*this)[*qualifier->value].integer() : std::nullopt;
    if (value && *value >= 0 && *value <= INT32_MAX)
        result.value = static_cast<std::uint32_t>(*value);
    return result;
}

Bindings bindDeclarations(const TokenStream& stream, const SyntaxTree& tree, const PointerStrides& strides) {
    return Binder(stream, tree, nullptr, strides).bindDeclarations();
}

Bindings bindBody(const TokenStream& stream, const Bindings& globals, const Function& function, const SyntaxTree& body,
                  const PointerStrides& strides) {
    return Binder(stream, body, &globals, strides).bindBody(function);
}

Binder::Binder(const TokenStream& stream, const SyntaxTree& tree, const Bindings* globals,
               const PointerStrides& strides)
    : stream_(stream), tree_(tree), globals_(globals), strides_(strides) {
    bindings_.expressions.resize(tree.expressions.size());
    bindings_.declared.resize(tree.declaratorCount);
    bindings_.mentions.reserve(tree.expressions.size() / 2 + std::size_t{2} * tree.declaratorCount);
}

Bindings Binder::bindDeclarations() {
    bindWorkGroupSize({});
    for (const Declaration* declaration : tree_.declarations)
        bindDeclaration(*declaration);
    return std::move(bindings_);
}

Bindings Binder::bindBody(const Function& function) {
    for (const Symbol* parameter : function.parameters) {
        if (parameter->token != noToken)
            addLocal(*parameter, parameter->token);
    }
    bindStatement(*tree_.body);
    closeScope(0, function.declaration->body.end);
    return std::move(bindings_);
}

const Symbol* Binder::lookUp(TokenIndex name) const {
    if (const Symbol* local = locals_.find(stream_[name].name()))
        return local;
    const ScopeEntry global = globals().globals.find(stream_[name].name());
    return global.from <= name ? global.symbol : nullptr;
}

/// As in glslang, the first declaration of a name wins, so a pasted copy that is being edited changes nothing else.
void Binder::addGlobal(Symbol& symbol) {
    symbol.isGlobal = true;
    ScopeEntry& entry = bindings_.globals[stream_[symbol.token].name()];
    if (!entry.symbol)
        entry = {&symbol, symbol.token};
}

void Binder::addLocal(const Symbol& symbol, TokenIndex from) {
    const Name name = stream_[symbol.token].name();
    shadowings_.push_back({name, std::exchange(locals_[name], &symbol), bindings_.locals.size()});
    bindings_.locals.push_back({&symbol, {from, from}});
}

void Binder::addName(Symbol& symbol, TokenIndex from) {
    if (globals_)
        addLocal(symbol, from);
    else
        addGlobal(symbol);
}

void Binder::closeScope(std::size_t depth, TokenIndex end) {
    for (; shadowings_.size() > depth; shadowings_.pop_back()) {
        const Shadowing& last = shadowings_.back();
        locals_[last.name] = last.hidden;
        bindings_.locals[last.local].scope.end = end;
    }
}

void Binder::bindStatement(const Statement& statement) {
    if (statement.declaration) {
        bindDeclaration(*statement.declaration);
        return;
    }
    const std::size_t depth = shadowings_.size();
    if (statement.setup)
        bindStatement(*statement.setup);
    for (const Expr* expr : {statement.expression, statement.step}) {
        if (expr)
            bind(*expr);
    }
    for (const Statement* branch : {statement.body, statement.otherwise}) {
        if (branch) {
            const std::size_t branchDepth = shadowings_.size();
            bindStatement(*branch);
            closeScope(branchDepth, branch->range.end);
        }
    }
    for (const Statement* inner : statement.statements)
        bindStatement(*inner);
    closeScope(depth, statement.range.end);
}

} // namespace glslayout
