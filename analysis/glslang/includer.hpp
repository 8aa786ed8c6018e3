#pragma once

#include "analysis/compilation/job.hpp"

#include <glslang/Public/ShaderLang.h>

#include <map>
#include <string_view>
#include <tuple>

namespace glslayout {

/// Serves `#include` from a job. Each file is named by its index, so that glslang's log gives the index back.
class JobIncluder final : public glslang::TShader::Includer {
public:
    /// glslang has no limits of its own, and a header that includes itself twice needs both.
    static constexpr std::size_t maxDepth = 200;
    static constexpr std::size_t maxInclusions = 20'000;

    explicit JobIncluder(const CompileJob& job);

    /// Finds nothing: glslang then calls `includeSystem`, the only one whose refusals it reports.
    IncludeResult* includeLocal(const char* name, const char* includerName, std::size_t depth) override;
    IncludeResult* includeSystem(const char* name, const char* includerName, std::size_t depth) override;
    void releaseInclude(IncludeResult* result) override;

private:
    IncludeResult* refuse(std::string reason);

    const std::vector<CompileFile>& files_;
    /// By the includer, the name and whether it is angled.
    std::map<std::tuple<std::uint32_t, std::string_view, bool>, std::uint32_t> resolved_;
    /// False from `includeLocal` to the `includeSystem` that follows it.
    bool isAngled_ = true;
    std::vector<bool> included_;
    std::size_t inclusions_ = 0;
    /// Set once a limit is passed.
    std::string refusal_;
};

} // namespace glslayout
