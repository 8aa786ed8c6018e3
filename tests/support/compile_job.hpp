#pragma once

#include "analysis/compilation/job.hpp"
#include "analysis/support/format.hpp"

namespace glslayout {

/// A job for one text with no includes.
inline CompileJob jobFor(std::string text, CompileGoal goal = CompileGoal::Parse, Target target = {}) {
    return {.target = target, .goal = goal, .files = {{.text = std::move(text)}}};
}

} // namespace glslayout
