#include "analysis/source/compiler_flags.hpp"

#include "analysis/support/text.hpp"

#include <array>

namespace glslayout {
namespace {

/// In the order of `Flag`.
constexpr auto flagKeys = std::to_array<std::string_view>(
    {"autoMapBindings", "autoMapLocations", "hlslOffsets", "relaxedVulkanRules", "relaxedErrors",
     "relaxedBindingLimits", "warningsAsErrors", "suppressWarnings", "keepUncalled", "noLink"});

std::uint32_t bitOf(Flag flag) {
    return 1U << static_cast<unsigned>(flag);
}

} // namespace

bool CompilerFlags::has(Flag flag) const {
    return (on & bitOf(flag)) != 0;
}

bool CompilerFlags::decides(Flag flag) const {
    return compiler || ((on | off) & bitOf(flag)) != 0;
}

void CompilerFlags::set(Flag flag, bool isOn) {
    (isOn ? on : off) |= bitOf(flag);
    (isOn ? off : on) &= ~bitOf(flag);
}

void CompilerFlags::apply(const CompilerFlags& above) {
    compiler = above.compiler ? above.compiler : compiler;
    spirvMinor = above.spirvMinor ? above.spirvMinor : spirvMinor;
    version = above.version ? above.version : version;
    limits += above.limits;
    on = (on & ~above.off) | above.on;
    off = (off & ~above.on) | above.off;
}

std::optional<Flag> parseFlag(std::string_view key) {
    const auto index = static_cast<std::size_t>(std::ranges::find(flagKeys, key) - flagKeys.begin());
    return index < flagKeys.size() ? std::optional(static_cast<Flag>(index)) : std::nullopt;
}

std::optional<Compiler> parseCompiler(std::string_view name) {
    if (isOneOf(name, {"glslang", "glslangValidator"}))
        return Compiler::Glslang;
    return name == "glslc" ? std::optional(Compiler::Glslc) : std::nullopt;
}

std::optional<int> parseSpirvMinor(std::string_view name) {
    if (name.empty() || !isOneOf(name.substr(0, name.size() - 1), {"1.", "spv1.", "spirv1."}))
        return std::nullopt;
    return name.back() >= '0' && name.back() <= '6' ? std::optional(name.back() - '0') : std::nullopt;
}

} // namespace glslayout
