#include "analysis/rules/renumbering.hpp"

namespace glslayout {

std::function<std::vector<Fix>()> renumbering(const Unit& unit, const LayoutQualifier* qualifier, std::uint32_t value,
                                              std::string title, Safety safety) {
    const Expr* number = qualifier ? qualifier->value : nullptr;
    if (!number || number->kind != ExprKind::Literal ||
        unit.stream.originOf(number->token).kind != Origin::Kind::Source)
        return {};
    const std::optional<Location> text = unit.stream.editableText(number->range);
    if (!text)
        return {};
    return [fix = Fix{std::move(title), safety, {{*text, std::to_string(value)}}}] { return std::vector{fix}; };
}

} // namespace glslayout
