#pragma once

// What a shader or a pipeline binds and exchanges, for `show` and for hovers.

#include "analysis/queries/cursor.hpp"
#include "analysis/reflection/reflection.hpp"
#include "protocol/json/json_writer.hpp"
#include "server/render/page.hpp"

namespace glslayout {

/// Each ends in a line break, and is empty if there is nothing to list. `stages` are in the order in which they run.
std::string reflectionText(const Reflection& reflection);
std::string pipelineText(std::span<const Reflection> stages);

/// Adds the keys to an open object.
void writeReflection(JsonWriter::Object& object, const Reflection& reflection);
/// `files` has the name of each stage.
void writePipeline(JsonWriter& writer, std::span<const Reflection> stages, const std::vector<std::string>& files);

/// Adds what a hover says of an input, an output, a `shared` variable or a block's device features. `otherStages` is
/// called only for an input or an output.
void addReflectionFacts(Page& page, const Cursor& cursor, const std::function<std::vector<const Unit*>()>& otherStages);

} // namespace glslayout
