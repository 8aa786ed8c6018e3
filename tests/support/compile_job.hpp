#pragma once

#include "analysis/compilation/job.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

/// A job for one text with no includes.
inline CompileJob jobFor(std::string text, CompileGoal goal = CompileGoal::Parse, Target target = {}) {
    return {.target = target, .goal = goal, .files = {{.text = std::move(text)}}};
}

/// A job that glslang never finishes.
inline CompileJob hangingJob() {
    std::string doubling = "#define M0\n";
    for (int level = 1; level <= 60; ++level)
        append(doubling, "#define M{0} M{1} M{1}\n", level, level - 1);
    return jobFor(doubling + "M60\n");
}

} // namespace glslayout
