#include "analysis/semantics/binder.hpp"
#include "analysis/support/format.hpp"
#include "analysis/support/limits.hpp"
#include "analysis/support/text.hpp"

namespace glslayout {
namespace {

bool haveSameParameters(const Function& a, const Function& b) {
    return std::ranges::equal(a.parameters, b.parameters,
                              [](const Symbol* x, const Symbol* y) { return isSameType(*x->type, *y->type); });
}

} // namespace

void Binder::bindDeclaration(const Declaration& declaration) {
    const Qualifiers& qualifiers = declaration.qualifiers;
    bindLayoutValues(qualifiers);
    if (!declaration.type.name && !declaration.type.record) {
        if (qualifiers.storage == TokenKind::In)
            bindWorkGroupSize(qualifiers);
        else if (BlockDefaults* defaults = defaultsFor(qualifiers.storage); defaults && !declaration.isBroken)
            applyQualifiers(qualifiers, *defaults);
        return;
    }
    if (declaration.type.name && declaration.declarators.empty() && !globals_ &&
        findLayoutQualifier(stream_, qualifiers, LayoutId::BufferReference)) {
        declareForward(declaration);
        return;
    }
    const Type& type = bindType(declaration);
    if (declaration.isFunction) {
        bindFunction(declaration, type);
    } else if (!declaration.type.record || !declaration.type.record->isBlock) {
        for (const Declarator& declarator : declaration.declarators)
            bindVariable(declaration, declarator, type);
    }
}

void Binder::bindLayoutValues(const Qualifiers& qualifiers) {
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        if (qualifier.value)
            bind(*qualifier.value);
    }
}

/// Reads `layout(local_size_x = ...) in;`. With no qualifiers, it sets the default size.
void Binder::bindWorkGroupSize(const Qualifiers& qualifiers) {
    const Constant* before = bindings_.workGroupSize;
    if (globals_ || (!before && !qualifiers.range.empty()))
        return;
    const Number one = Number::ofInteger(scalarNamed("uint"), 1);
    const std::array ones{one, one, one};
    const std::span<Number> size = bindings_.arena.copy(before ? before->components : ones);
    Constant constant{size, before ? before->specialization : Specialization::None};
    for (const LayoutQualifier& qualifier : qualifiers.layout) {
        constexpr std::string_view prefix = "local_size_";
        const std::string_view name = textOf(qualifier.name);
        const std::size_t axis = name.size() > prefix.size() && name.starts_with(prefix)
                                     ? std::string_view("xyz").find(name[prefix.size()])
                                     : std::string_view::npos;
        if (axis == std::string_view::npos)
            continue;
        const std::optional<std::uint32_t> value = bindings_.valueOf(&qualifier).value;
        if (!value) {
            bindings_.workGroupSize = nullptr;
            return;
        }
        if (name.ends_with("_id"))
            constant.specialization = Specialization::Derived;
        else
            size[axis].integer = *value;
    }
    bindings_.workGroupSize = bindings_.arena.make(constant);
}

void Binder::initialize(Symbol& symbol, SymbolKind kind, const Declaration& declaration, const Declarator& declarator,
                        const Type& base) {
    symbol.kind = kind;
    symbol.token = declarator.name;
    symbol.name = textOf(declarator.name);
    symbol.type = &withDimensions(base, declarator.dimensions);
    symbol.declaration = &declaration;
    symbol.declarator = &declarator;
    bindings_.declared[declarator.id] = &symbol;
    bindings_.mentions.push_back({symbol.token, &symbol});
}

void Binder::bindVariable(const Declaration& declaration, const Declarator& declarator, const Type& base) {
    Symbol& variable = *bindings_.arena.make<Symbol>();
    initialize(variable, SymbolKind::Variable, declaration, declarator, base);
    const Qualifiers& qualifiers = declaration.qualifiers;
    if (declarator.initializer) {
        bind(*declarator.initializer);
        const bool isConst = qualifiers.storage == TokenKind::Const;
        const ExprFacts initial = isConst || variable.type->is(TypeKind::Array)
                                      ? initializerFacts(*variable.type, *declarator.initializer)
                                      : ExprFacts{variable.type};
        variable.type = initial.type;
        if (isConst && (declaration.isBroken || qualifiers.unreadable != noToken)) {
            variable.cause = bindings_.arena.copyText(format("the declaration of `{}` is unfinished", variable.name));
        } else if (isConst && initial.value) {
            Constant value = *initial.value;
            if (findLayoutQualifier(stream_, qualifiers, LayoutId::ConstantId))
                value.specialization = Specialization::Direct;
            else if (value.specialization == Specialization::Direct)
                value.specialization = Specialization::Derived;
            variable.value = bindings_.arena.make(value);
        } else if (isConst && !globals_) {
            const Type& inner = variable.type->innermost();
            variable.cause = inner.is(TypeKind::Unknown) ? inner.cause : whyNotConstant(*declarator.initializer);
        }
    }
    addName(variable, declarator.range.end);
}

void Binder::bindFunction(const Declaration& declaration, const Type& result) {
    // A prototype inside a body only repeats a global function.
    if (globals_)
        return;
    Function& function = *bindings_.arena.make<Function>();
    const std::size_t nameMention = bindings_.mentions.size();
    initialize(function, SymbolKind::Function, declaration, declaration.declarators[0], result);
    function.isGlobal = true;
    const std::span<const Symbol*> parameters = bindings_.arena.makeArray<const Symbol*>(declaration.parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Declaration& syntax = *declaration.parameters[i];
        auto* parameter = bindings_.arena.make(
            Symbol{.kind = SymbolKind::Parameter, .type = &bindType(syntax), .declaration = &syntax});
        if (!syntax.declarators.empty())
            initialize(*parameter, SymbolKind::Parameter, syntax, syntax.declarators[0], *parameter->type);
        parameters[i] = parameter;
    }
    function.parameters = parameters;

    ScopeEntry& entry = bindings_.globals[stream_[function.token].name()];
    const bool isOverload = entry.symbol && entry.symbol->asFunction();
    function.previous = isOverload ? static_cast<Function*>(entry.symbol) : nullptr;
    Function* same = function.previous;
    std::size_t overloadCount = 0;
    for (; same && !haveSameParameters(*same, function); ++overloadCount)
        same = same->previous;
    // A prototype and its definition are one symbol.
    if (same && !(same->hasBody() && function.hasBody())) {
        bindings_.mentions[nameMention].symbol = bindings_.declared[function.declarator->id] = same;
        if (function.hasBody()) {
            function.previous = same->previous;
            *same = function;
            bindings_.functions.push_back(same);
        }
        return;
    }
    if (function.hasBody())
        bindings_.functions.push_back(&function);
    if (!entry.symbol)
        entry = {&function, function.token};
    else if (isOverload && !same && overloadCount <= limits::overloads)
        entry.symbol = &function;
}

const Type& Binder::bindType(const Declaration& declaration) {
    const TypeSyntax& syntax = declaration.type;
    if (syntax.record)
        return withDimensions(bindRecord(declaration), syntax.dimensions);
    return syntax.name ? withDimensions(bindTypeName(*syntax.name), syntax.dimensions) : unknownType();
}

const Type& Binder::bindTypeName(const Expr& name) {
    const ExprFacts& facts = bind(name);
    if (facts.isType)
        return *facts.type;
    const std::string_view text = textOf(name.token);
    if (name.kind == ExprKind::Error)
        return unknownBecause(text, format("the parameters of `{}` are unfinished", text));
    if (facts.symbol)
        return unknownBecause(text, format("`{}` is not a type", text));
    return unknownBecause(text, format("needs `{}`, which is not defined", text));
}

const Type& Binder::withDimensions(const Type& element, std::span<const Dimension> dimensions) {
    const Type* type = &element;
    for (std::size_t i = dimensions.size(); i-- > 0;) {
        if (dimensions[i].length)
            bind(*dimensions[i].length);
        type = &arrayOf(*type, dimensions[i].length);
    }
    return *type;
}

/// `length` is already bound, or null for `[]`.
const Type& Binder::arrayOf(const Type& element, const Expr* length) {
    std::uint32_t rank = 0;
    for (const Type* inner = &element; inner->is(TypeKind::Array); inner = inner->element)
        ++rank;
    if (rank >= limits::nesting)
        return unknownBecause(element.innermost().name,
                              format("an array has more than {} dimensions", limits::nesting));

    Type& array = *bindings_.arena.make(Type{.kind = TypeKind::Array, .extent = Extent::Unsized, .element = &element});
    if (!length)
        return array;
    const ExprFacts& facts = bindings_[*length];
    const bool isInteger = facts.value && facts.type->isIntegerScalar();
    const std::int64_t count = isInteger ? facts.value->components[0].integer : 0;
    if (isInteger && facts.value->specialization == Specialization::Derived) {
        array.extent = Extent::SpecializedExpression;
    } else if (count > 0 && count <= INT32_MAX) {
        array.extent = facts.value->specialization == Specialization::Direct ? Extent::Specialized : Extent::Fixed;
        array.length = static_cast<std::uint32_t>(count);
    } else {
        array.extent = Extent::Unknown;
        array.cause = facts.value ? bindings_.arena.copyText(format("the length `{}` is not an integer from 1 to {}",
                                                                    stream_.spell(length->range), INT32_MAX))
                                  : whyNotConstant(*length);
    }
    return array;
}

const Type& Binder::unknownBecause(std::string_view name, const std::string& cause) {
    return *bindings_.arena.make(Type{.name = name, .cause = bindings_.arena.copyText(cause)});
}

/// Finds the innermost part of a bound expression that has no value.
std::string_view Binder::whyNotConstant(const Expr& expr) {
    if (expr.kind == ExprKind::Error)
        return "an expression that it needs is unfinished";
    for (const Expr* operand : expr.kind == ExprKind::Call ? expr.arguments() : expr.operands) {
        if (!bindings_[*operand].value && !bindings_[*operand].isType)
            return whyNotConstant(*operand);
    }
    const Symbol* symbol = bindings_[expr].symbol;
    if (symbol && !symbol->cause.empty())
        return symbol->cause;
    const Expr& named = expr.kind == ExprKind::Call ? expr.left() : expr;
    const std::string_view name = textOf(named.token);
    // Built-in functions and variables start in lower case.
    const bool mayBeBuiltIn = name.starts_with("gl_") || (expr.kind == ExprKind::Call && !isUpper(name[0]));
    if (named.kind == ExprKind::Name && !bindings_[named].symbol && !bindings_[named].isType && !mayBeBuiltIn)
        return bindings_.arena.copyText(format("needs `{}`, which is not defined", name));
    constexpr std::size_t longestQuote = 60;
    return bindings_.arena.copyText(
        format("`{}` is not a constant that glslayout can compute", stream_.spell(expr.range).substr(0, longestQuote)));
}

} // namespace glslayout
