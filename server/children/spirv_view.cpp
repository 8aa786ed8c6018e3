#include "server/children/spirv_view.hpp"

#include "analysis/compilation/spirv_listing.hpp"
#include "analysis/compilation/verify.hpp"
#include "analysis/support/format.hpp"
#include "analysis/unit/limit_breaches.hpp"

namespace glslayout {
namespace {

std::string describeFirstError(const Unit& unit, const CompileResult& result) {
    const auto error = std::ranges::find_if(result.messages, &CompileMessage::isError);
    if (error == result.messages.end())
        return "glslang makes no SPIR-V of the shader";
    std::string text = "the shader does not compile: ";
    if (error->file && error->line > 0)
        append(text, "{}:{}: ", unit.stream.files.at(*error->file)->name(), error->line);
    if (!error->token.empty())
        append(text, "`{}`: ", error->token);
    return text + error->text;
}

} // namespace

std::optional<CompileJob> makeSpirvJob(const Unit& unit) {
    return limitBreaches(unit).empty() ? std::optional(makeVerifyJob(unit)) : std::nullopt;
}

SpirvView viewSpirv(const CompileOutcome& outcome, const Unit& unit, const Record* only) {
    if (const std::vector<LimitBreach> breaches = limitBreaches(unit); !breaches.empty())
        return {.failure = breaches.front().message};
    if (!hasGlslang())
        return {.failure = "this build has no glslang"};
    if (const auto* failure = std::get_if<CompileFailure>(&outcome))
        return {.failure = failure->message};
    const auto& result = std::get<CompileResult>(outcome);
    if (result.spirv.empty())
        return {.failure = describeFirstError(unit, result)};
    if (std::string text = listSpirv(unit, result.spirv, only); !text.empty())
        return {std::move(text)};
    return {only ? format("; The SPIR-V gives `{}` no layout, since it is in no uniform or buffer block.\n", only->name)
                 : "; The SPIR-V has no uniform or buffer blocks.\n"};
}

SpirvView viewSpirv(CompilerProcess& compiler, const Unit& unit, const Record* only) {
    const std::optional<CompileJob> job = makeSpirvJob(unit);
    return viewSpirv(job ? compiler.compile(*job) : CompileOutcome(), unit, only);
}

} // namespace glslayout
