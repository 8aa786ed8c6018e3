#pragma once

// How the outputs of one stage reach the inputs of the next, and how payloads reach ray-tracing stages.

#include "analysis/reflection/reflection.hpp"

namespace glslayout {

/// Whether outputs of the first stage can be the inputs of the second.
bool canFeed(Stage producer, Stage consumer);
/// Those of `others` whose outputs a stage reads: the nearest before it, and a mesh shader.
std::vector<const Reflection*> stagesBefore(const Reflection& stage, std::span<const Reflection> others);
/// Those of `others` that read a stage's outputs.
std::vector<const Reflection*> stagesAfter(const Reflection& stage, std::span<const Reflection> others);

/// The output that an input receives: by location if both have one, and otherwise by name. Null if there is none.
const Varying* sourceOf(const Varying& input, const Reflection& producer);

struct LinkFault {
    enum class Kind : std::uint8_t {
        NoOutput,
        OtherType,
        /// The output that it is named after is at another location.
        OtherLocation,
    };

    Kind kind = Kind::NoOutput;
    const Varying* input = nullptr;
    /// Null for `NoOutput`.
    const Varying* output = nullptr;
};

/// The inputs that are read and certainly do not get what they declare.
std::vector<LinkFault> linkFaults(const Reflection& consumer, const Reflection& producer);

/// How a value of one shader differs from that of another, if it does: "`seed` is ... here, but ...". Members are
/// paired by position, and those of one name must be in one place.
std::optional<std::string> typeDisagreement(const Unit& ours, const Symbol& value, const Type& type, const Unit& theirs,
                                            const Type& theirType);

/// Whether a stage sends something that an incoming payload of `receiver` agrees with.
bool sendsMatch(const Reflection& sender, const Reflection& receiver, const Payload& incoming);

} // namespace glslayout
