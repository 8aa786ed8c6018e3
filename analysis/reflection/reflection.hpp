#pragma once

// What a shader binds, and what it exchanges with other stages. Rules, hovers and `show` all read it from here.

#include "analysis/unit/unit.hpp"

namespace glslayout {

enum class ResourceKind : std::uint8_t {
    UniformBuffer,
    StorageBuffer,
    CombinedImageSampler,
    SampledImage,
    Sampler,
    StorageImage,
    UniformTexelBuffer,
    StorageTexelBuffer,
    InputAttachment,
    AccelerationStructure,
    AtomicCounter,
    Tensor,
};

/// As the JSON output writes it: `storage_buffer`.
std::string_view nameOf(ResourceKind kind);

struct Resource {
    /// The block, or else the variable.
    const Symbol* symbol = nullptr;
    ResourceKind kind = ResourceKind::UniformBuffer;
    /// 0 where none is written. OpenGL has no sets.
    std::optional<std::uint32_t> set;
    QualifierValue binding;
    /// The number of descriptors; for a specialized array, the default.
    std::optional<std::uint64_t> count;
    bool isRuntimeSized = false;

    bool sharesBindingWith(const Resource& other) const {
        return set && binding.value && set == other.set && binding.value == other.binding.value;
    }
};

/// The 32-bit components that a variable takes of one location.
struct Slot {
    const Scalar* scalar = nullptr;
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    bool operator==(const Slot&) const = default;
};

/// An input or an output. Each member of a block is one, unless the block is an array.
struct Varying {
    const Symbol* symbol = nullptr;
    /// The block that it is a member of.
    const Record* block = nullptr;
    /// For an array of blocks, the block's name.
    std::string_view name;
    /// Without the dimension that counts vertices or primitives.
    const Type* type = nullptr;
    std::optional<std::uint32_t> location;
    std::optional<std::uint32_t> component;
    /// Its own `location`, if it has one.
    const LayoutQualifier* locationQualifier = nullptr;
    /// The shader gives it a location, even if that is unknown.
    bool isPlaced = false;
    bool isPatch = false;
    /// One for each location that it takes. Empty if that is unknown.
    std::vector<Slot> slots;

    /// `Block.member` for a member.
    std::string fullName() const;
    /// `location 2`, `locations 2 to 5` or `location 2, component 1`. Empty if the location is unknown.
    std::string place() const;
};

struct SpecializationConstant {
    const Symbol* symbol = nullptr;
    std::optional<std::uint32_t> id;
};

struct SharedVariable {
    /// The variable, or a `shared` block.
    const Symbol* symbol = nullptr;
    Bytes size;
    std::uint64_t alignment = 1;
    /// It has an array that a specialization constant sizes, so `size` is only the default.
    bool isSpecialized = false;
    /// Why it has no size. A clause to follow "unknown: ".
    std::string cause;
};

/// What they take in this order under std430. Blocks all start at 0, so the largest counts.
Bytes totalOf(std::span<const SharedVariable> variables);

enum class PayloadKind : std::uint8_t { Ray, Callable, HitAttribute };

struct Payload {
    const Symbol* symbol = nullptr;
    PayloadKind kind = PayloadKind::Ray;
    bool isIncoming = false;
    std::optional<std::uint32_t> location;
};

/// A uniform outside any block, which only OpenGL has.
struct LooseUniform {
    const Symbol* symbol = nullptr;
    /// Its own or the default. Empty outside OpenGL ES.
    std::string_view precision;
};

struct ByteRange {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// It views its unit. Each list is in the order of the declarations.
struct Reflection {
    const Unit* unit = nullptr;
    std::vector<Resource> resources;
    std::vector<Varying> inputs;
    std::vector<Varying> outputs;
    std::vector<SpecializationConstant> specializationConstants;
    std::vector<SharedVariable> shared;
    std::vector<Payload> payloads;
    std::vector<LooseUniform> looseUniforms;
    const RecordLayout* pushConstants = nullptr;
    /// The `layout(local_size_x = ...) in;` that comes first.
    const Declaration* workgroupDeclaration = nullptr;
    /// The default, if it can be specialized.
    std::optional<std::array<std::uint32_t, 3>> workgroupSize;
    /// Every declaration was read, so what is not listed does not exist.
    bool isComplete = true;

    Stage stage() const { return unit->target().stage; }
    std::string_view fileName() const { return unit->stream.root().name(); }
    Bytes sharedBytes() const { return isComplete ? totalOf(shared) : std::nullopt; }
    /// As `VkPushConstantRange` takes it, in multiples of 4.
    std::optional<ByteRange> pushConstantRange() const;
};

/// It reads only global declarations, so it is cheap enough to make anew for each question.
Reflection reflect(const Unit& unit);
std::vector<Reflection> reflect(std::span<const Unit* const> units);

/// The settings or the code say Vulkan. A shader that fits both APIs is only assumed to be for it.
bool isSurelyVulkan(const Unit& unit);

} // namespace glslayout
