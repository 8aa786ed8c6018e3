#pragma once

// OpenGL links the stages of a program by the names and members of what they declare. Vulkan goes by numbers alone.

#include "analysis/unit/unit.hpp"

namespace glslayout {

bool isLinkedByOpenGl(const Unit& unit);

/// Many shaders compile for either API, and are only assumed to be for Vulkan. This says whether the settings, the
/// shader's blocks, or those that hold a record, rule OpenGL out.
bool isForVulkanAlone(const Unit& unit, const Record& record);

bool areInOneFolder(const SourceFile& a, const SourceFile& b);

} // namespace glslayout
