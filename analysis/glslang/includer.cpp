#include "analysis/glslang/includer.hpp"

#include "analysis/support/format.hpp"

#include <charconv>
#include <utility>

namespace glslayout {
namespace {

using IncludeResult = glslang::TShader::Includer::IncludeResult;

/// The shader itself has no name, which gives 0.
std::uint32_t fileNamed(std::string_view name) {
    std::uint32_t file = 0;
    std::from_chars(name.data(), name.data() + name.size(), file);
    return file;
}

IncludeResult* serve(std::uint32_t file, std::string_view text) {
    return new IncludeResult(std::to_string(file), text.data(), text.size(), nullptr);
}

} // namespace

JobIncluder::JobIncluder(const CompileJob& job) : files_(job.files), included_(job.files.size()) {
    included_.front() = true;
    for (const CompileInclude& include : job.includes) {
        if (include.file < files_.size())
            resolved_.try_emplace({include.includer, include.name, include.isAngled}, include.file);
    }
}

IncludeResult* JobIncluder::includeLocal(const char* /*name*/, const char* /*includerName*/, std::size_t /*depth*/) {
    isAngled_ = false;
    return nullptr;
}

IncludeResult* JobIncluder::includeSystem(const char* name, const char* includerName, std::size_t depth) {
    const auto found = resolved_.find({fileNamed(includerName), name, std::exchange(isAngled_, true)});
    if (found == resolved_.end())
        return nullptr;

    const std::uint32_t file = found->second;
    const bool gaveUp = !refusal_.empty();
    if (gaveUp || (files_[file].includeOnce && included_[file]))
        return serve(file, "");
    if (depth > maxDepth)
        return refuse(format("includes are nested more than {} deep", maxDepth));
    if (++inclusions_ > maxInclusions)
        return refuse(format("more than {} files are included", maxInclusions));

    included_[file] = true;
    return serve(file, files_[file].text);
}

void JobIncluder::releaseInclude(IncludeResult* result) {
    delete result;
}

IncludeResult* JobIncluder::refuse(std::string reason) {
    // A result with no name is an error, and its text is the message.
    refusal_ = std::move(reason);
    return new IncludeResult("", refusal_.data(), refusal_.size(), nullptr);
}

} // namespace glslayout
