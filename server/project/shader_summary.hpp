#pragma once

#include "server/project/shaders.hpp"

namespace glslayout {

/// What a shader means to the headers that it includes. It is small, so one is kept for each shader of a project.
struct ShaderSummary {
    /// An `#include` that a conditional leaves out.
    struct InactiveInclude {
        std::string name;
        /// Such as `main.frag:5`.
        std::string place;
        /// The macro that the build could define to take it in. Empty if there is none.
        std::string switchName;
    };

    /// The paths of the shader and of all that it includes, sorted.
    std::vector<std::string> files;
    std::vector<InactiveInclude> inactiveIncludes;
    std::vector<StructUse> structUses;
    /// For each struct or block that has a member of unknown type or length, its file's path.
    std::vector<std::string> filesOfUnknownRecords;
    bool hasEntryPoint = false;
    bool hasMissingInclude = false;

    bool reads(const std::string& path) const;
};

std::shared_ptr<const ShaderSummary> summaryOf(Snapshot& snapshot, const ShaderId& id);

} // namespace glslayout
