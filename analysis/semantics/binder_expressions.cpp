#include "analysis/semantics/binder.hpp"
#include "analysis/semantics/built_ins.hpp"
#include "analysis/semantics/vocabulary.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {
namespace {

using enum TokenKind;

bool givesBool(TokenKind operation) {
    return operation >= Less && operation <= OrOr;
}

const Type& productType(const Type& left, const Type& right, const Scalar& scalar) {
    if (!left.is(TypeKind::Matrix))
        return vectorType(scalar, right.length);
    if (!right.is(TypeKind::Matrix))
        return vectorType(scalar, left.element->length);
    return matrixType(scalar, right.length, left.element->length);
}

const Type& arithmeticType(TokenKind operation, const Type& left, const Type& right) {
    if (left.is(TypeKind::Reference) && right.is(TypeKind::Reference))
        return vectorType(scalarNamed("int64_t"));
    if (left.is(TypeKind::Reference) || operation == ShiftLeft || operation == ShiftRight)
        return left;
    if (right.is(TypeKind::Reference))
        return right;
    if (!left.scalar || !right.scalar)
        return unknownType();
    const Scalar& scalar = commonScalar(*left.scalar, *right.scalar);
    const Type& shape = left.is(TypeKind::Scalar) ? right : left;
    const bool hasMatrix = left.is(TypeKind::Matrix) || right.is(TypeKind::Matrix);
    if (operation == Star && hasMatrix && !left.is(TypeKind::Scalar) && !right.is(TypeKind::Scalar))
        return productType(left, right, scalar);
    if (shape.is(TypeKind::Matrix))
        return matrixType(scalar, shape.length, shape.element->length);
    return shape.length <= 4 ? vectorType(scalar, shape.length) : shape;
}

} // namespace

const ExprFacts& Binder::bind(const Expr& expr) {
    for (const Expr* operand : expr.operands)
        bind(*operand);
    return bindings_.expressions[expr.id] = factsOf(expr);
}

ExprFacts Binder::factsOf(const Expr& expr) {
    switch (expr.kind) {
    case ExprKind::Literal:
        if (const std::optional<Number> number = parseLiteral(stream_[expr.token])) {
            const Type& type = vectorType(*number->scalar);
            return {.type = &type, .value = makeConstant(type, {&*number, 1}, {})};
        }
        return {};
    case ExprKind::Name: return nameFacts(expr);
    case ExprKind::Member: return memberFacts(expr);
    case ExprKind::Index: return indexFacts(expr);
    case ExprKind::Call: return callFacts(expr);
    case ExprKind::Prefix: return prefixFacts(expr);
    case ExprKind::Binary: return binaryFacts(expr);
    case ExprKind::Conditional: return conditionalFacts(expr);
    case ExprKind::Postfix:
    case ExprKind::Assign: return {bindings_[expr.left()].type};
    default: return {};
    }
}

ExprFacts Binder::nameFacts(const Expr& expr) {
    if (const Symbol* symbol = lookUp(expr.token)) {
        bindings_.mentions.push_back({expr.token, symbol, &expr});
        return {symbol->type, symbol, symbol->value, symbol->kind == SymbolKind::Record};
    }
    if (const Type* type = builtInType(expr))
        return {.type = type, .isType = true};
    const std::string_view name = textOf(expr.token);
    const Type* type = builtInVariableType(name);
    if (!type)
        return {};
    return {.type = type, .value = name == "gl_WorkGroupSize" ? globals().workGroupSize : nullptr};
}

const Type* Binder::builtInType(const Expr& name) {
    if (const Type* type = findNumericType(stream_[name.token].name()))
        return type;
    const std::string_view text = textOf(name.token);
    // `texture2D` is a type in Vulkan, but only the function of that name can be called.
    if (isOpaqueTypeName(text) && (stream_[name.token + 1].kind != LeftParen || !isBuiltInFunction(text)))
        return bindings_.arena.make(Type{.kind = TypeKind::Opaque, .name = text});
    if (text != "vector" || name.operands.size() != 2)
        return nullptr;

    // Like an array, a long vector may be sized by a specialization constant.
    const Type& component = bindTypeName(name.left());
    Type vector = arrayOf(component, &name.right());
    const std::string spelling = stream_.spell(name.range);
    if (!component.is(TypeKind::Scalar) || vector.extent == Extent::Unknown) {
        const std::string_view cause = component.is(TypeKind::Unknown) ? component.cause : vector.cause;
        return &unknownBecause(bindings_.arena.copyText(spelling),
                               cause.empty() ? format("`{}` is not valid", spelling) : std::string(cause));
    }
    vector.kind = TypeKind::Vector;
    vector.scalar = component.scalar;
    vector.name = bindings_.arena.copyText(spelling);
    return bindings_.arena.make(vector);
}

ExprFacts Binder::memberFacts(const Expr& expr) {
    const ExprFacts& object = bindings_[expr.left()];
    if (object.isType)
        return {};
    if (object.type->is(TypeKind::Scalar) || object.type->is(TypeKind::Vector))
        return swizzleFacts(object, textOf(expr.token));
    const Member* member = object.type->record ? members_.find(*object.type->record, textOf(expr.token)) : nullptr;
    if (!member) {
        // A built-in block such as `gl_in` has no record, but its members are also variables in other stages.
        const Type* type = object.type->record ? nullptr : builtInVariableType(textOf(expr.token));
        return type ? ExprFacts{type} : ExprFacts{};
    }
    bindings_.mentions.push_back({expr.token, member, &expr});
    ExprFacts facts{member->type, member};
    if (object.value && object.type->is(TypeKind::Record)) {
        std::size_t first = 0;
        for (const Member& earlier : member->owner->members.first(member->index))
            first += *componentCount(*earlier.type);
        facts.value = makeConstant(
            *member->type, object.value->components.subspan(first, *componentCount(*member->type)), expr.operands);
    }
    return facts;
}

ExprFacts Binder::swizzleFacts(const ExprFacts& vector, std::string_view letters) {
    if (letters.size() > 4)
        return {};
    numbers_.clear();
    for (const char letter : letters) {
        const std::size_t index = std::string_view("xyzwrgbastpq").find(letter);
        if (index == std::string_view::npos || index % 4 >= vector.type->length)
            return {};
        if (vector.value)
            numbers_.push_back(vector.value->components[index % 4]);
    }
    ExprFacts facts{&vectorType(*vector.type->scalar, static_cast<std::uint32_t>(letters.size()))};
    if (vector.value) {
        const bool isFixed = vector.value->specialization == Specialization::None;
        facts.value = bindings_.arena.make(
            Constant{bindings_.arena.copy<Number>(numbers_), isFixed ? Specialization::None : Specialization::Derived});
    }
    return facts;
}

ExprFacts Binder::indexFacts(const Expr& expr) {
    const ExprFacts& object = bindings_[expr.left()];
    const Expr* index = expr.operands.size() > 1 ? &expr.right() : nullptr;
    if (object.isType) {
        // In `float[2][3]`, the brackets on the right are the inner dimension.
        const auto withInnerDimension = [&](const auto& self, const Type& type) -> const Type& {
            if (!type.is(TypeKind::Array))
                return arrayOf(type, index);
            Type outer = type;
            outer.element = &self(self, *type.element);
            return *bindings_.arena.make(outer);
        };
        return {.type = &withInnerDimension(withInnerDimension, *object.type), .isType = true};
    }
    if (object.type->is(TypeKind::Reference))
        return {object.type};
    if (!object.type->element || !index)
        return {};
    ExprFacts facts{object.type->element};
    if (areConstant(expr.operands) && bindings_[*index].type->isIntegerScalar()) {
        const auto position = static_cast<std::uint64_t>(bindings_[*index].value->components[0].integer);
        const std::size_t count = *componentCount(*facts.type);
        if (position < object.type->length)
            facts.value =
                makeConstant(*facts.type, object.value->components.subspan(position * count, count), expr.operands);
    }
    return facts;
}

ExprFacts Binder::prefixFacts(const Expr& expr) {
    const ExprFacts& operand = bindings_[expr.left()];
    // glslang drops a unary plus, so a specialization constant stays itself.
    if (!operand.value || expr.operation == Plus)
        return {.type = operand.type, .value = operand.value};
    numbers_.clear();
    for (const Number& component : operand.value->components) {
        if (const std::optional<Number> result = foldPrefix(expr.operation, component))
            numbers_.push_back(*result);
    }
    return {.type = operand.type, .value = makeConstant(*operand.type, numbers_, expr.operands)};
}

ExprFacts Binder::binaryFacts(const Expr& expr) {
    const ExprFacts& left = bindings_[expr.left()];
    const ExprFacts& right = bindings_[expr.right()];
    const TokenKind operation = expr.operation;
    if (operation == Comma)
        return {right.type};
    const Type& type =
        givesBool(operation) ? vectorType(scalarNamed("bool")) : arithmeticType(operation, *left.type, *right.type);
    if (!left.value || !right.value || left.type->is(TypeKind::Matrix) || right.type->is(TypeKind::Matrix))
        return {&type};
    if (left.type->is(TypeKind::Reference) || right.type->is(TypeKind::Reference))
        return {.type = &type, .value = foldPointerStep(expr)};

    const std::span<const Number> a = left.value->components;
    const std::span<const Number> b = right.value->components;
    numbers_.clear();
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
        const std::optional<Number> result = foldBinary(operation, a[i % a.size()], b[i % b.size()]);
        if (!result)
            return {&type};
        numbers_.push_back(*result);
    }
    if (operation == EqualEqual)
        numbers_ = {Number::ofBool(std::ranges::all_of(numbers_, &Number::isTrue))};
    else if (operation == NotEqual)
        numbers_ = {Number::ofBool(std::ranges::any_of(numbers_, &Number::isTrue))};
    return {.type = &type, .value = makeConstant(type, numbers_, expr.operands)};
}

/// A constant reference plus or minus a constant integer.
const Constant* Binder::foldPointerStep(const Expr& expr) {
    const bool isReferenceFirst = bindings_[expr.left()].type->is(TypeKind::Reference);
    const ExprFacts& reference = bindings_[isReferenceFirst ? expr.left() : expr.right()];
    const ExprFacts& steps = bindings_[isReferenceFirst ? expr.right() : expr.left()];
    if (!steps.type->isIntegerScalar() || (expr.operation != Plus && expr.operation != Minus))
        return nullptr;
    const std::optional<std::uint64_t> stride = strides_(*reference.type->record);
    if (!stride)
        return nullptr;
    const Number step = Number::ofInteger(scalarNamed("uint64_t"), static_cast<std::int64_t>(*stride));
    const Number address = *foldBinary(expr.operation, reference.value->components[0],
                                       *foldBinary(Star, step, steps.value->components[0]));
    return makeConstant(*reference.type, {&address, 1}, expr.operands);
}

ExprFacts Binder::conditionalFacts(const Expr& expr) {
    const Type& whenTrue = *bindings_[*expr.operands[1]].type;
    const Type& whenFalse = *bindings_[*expr.operands[2]].type;
    const Type& type = whenTrue.scalar && whenFalse.scalar ? arithmeticType(Plus, whenTrue, whenFalse)
                       : whenTrue.is(TypeKind::Unknown)    ? whenFalse
                                                           : whenTrue;
    if (!areConstant(expr.operands))
        return {&type};
    const Expr& chosen = *expr.operands[bindings_[expr.left()].value->components[0].isTrue() ? 1 : 2];
    const Constant* value = initializerFacts(type, chosen).value;
    return {.type = &type, .value = value ? makeConstant(type, value->components, expr.operands) : nullptr};
}

const Constant* Binder::makeConstant(const Type& type, std::span<const Number> components,
                                     std::span<const Expr* const> operands) {
    if (components.empty() || componentCount(type) != components.size())
        return nullptr;
    const bool isDerived = std::ranges::any_of(operands, [&](const Expr* operand) {
        const Constant* value = bindings_[*operand].value;
        return value && value->specialization != Specialization::None;
    });
    return bindings_.arena.make(
        Constant{bindings_.arena.copy(components), isDerived ? Specialization::Derived : Specialization::None});
}

bool Binder::areConstant(std::span<const Expr* const> operands) const {
    return std::ranges::all_of(operands, [&](const Expr* operand) { return bindings_[*operand].value != nullptr; });
}

} // namespace glslayout
