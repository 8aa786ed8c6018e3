#include "tests/support/random_shader.hpp"

#include "analysis/semantics/scalar.hpp"
#include "analysis/support/format.hpp"
#include "tests/support/random.hpp"

#include <utility>
#include <vector>

namespace glslayout::test {
namespace {

constexpr bool hasNewTypes = GLSLAYOUT_GLSLANG_MAJOR >= 16;
/// Those that glslang 12 has come first in the table.
constexpr std::size_t scalarCount = hasNewTypes ? scalars.size() : 12;

constexpr std::string_view head = R"(#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shared_memory_block : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
)";

constexpr std::string_view newExtensions = R"(#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_long_vector : require
)";

constexpr std::string_view constants = R"(layout(local_size_x = 3, local_size_y_id = 1) in;
layout(constant_id = 0) const int SPECIAL = 3;
const int DERIVED = SPECIAL + 1;
const uint THREE = 7u / 2u;
const ivec2 PAIR = ivec2(2, 5);
const float TABLE[] = {1.0, 2.5};
#define TWICE(n) ((n) << 1)
)";

class Generator {
public:
    Generator(std::uint64_t seed, RandomShaderOptions options) : random_(seed), options_(options) {}

    std::string generate() {
        append(text_, "{}{}{}", head, hasNewTypes ? newExtensions : "", constants);
        if (random_.oneIn(4)) {
            text_ += "layout(buffer_reference) buffer Later;\n";
            references_.emplace_back("Later");
        }
        const bool hasForward = !references_.empty();
        for (std::size_t i = random_.below(4); i > 0; --i)
            addStruct();
        for (std::size_t i = random_.between(1, 4); i > 0; --i) {
            if (random_.oneIn(5))
                addDefaultStatement();
            addBlock();
        }
        if (hasForward)
            text_ += "layout(buffer_reference, std430) buffer Later { float value; };\n";
        return text_ + "void main() {\n" + uses_ + "}\n";
    }

private:
    std::string numericType() {
        const Scalar& scalar = random_.oneIn(3) ? scalarNamed("float") : scalars[random_.below(scalarCount)];
        const ScalarNames& names = !scalar.aliases.scalar.empty() && random_.oneIn(5) ? scalar.aliases : scalar.names;
        const std::size_t rows = random_.between(2, 4);
        if (!names.matrix.empty() && random_.oneIn(3))
            return random_.oneIn(3) ? format("{}{}", names.matrix, rows)
                                    : format("{}{}x{}", names.matrix, random_.between(2, 4), rows);
        if (hasNewTypes && random_.oneIn(20))
            return format("vector<{}, {}>", names.scalar, random_.between(2, 9));
        return random_.oneIn(2) ? std::string(names.scalar) : format("{}{}", names.vector, rows);
    }

    std::string type() {
        if (!structs_.empty() && random_.oneIn(4))
            return random_.pick(structs_);
        return !references_.empty() && random_.oneIn(8) ? random_.pick(references_) : numericType();
    }

    std::string dimension(bool isOutermost = false) {
        if (isOutermost && options_.hasFaults && random_.oneIn(10))
            return random_.pick({"[SPECIAL]", "[(SPECIAL)]", "[SPECIAL * 2]", "[DERIVED]", "[gl_WorkGroupSize.x]"});
        if (random_.oneIn(4))
            return random_.pick(
                {"[THREE]", "[PAIR.y - 1]", "[TWICE(2)]", "[TABLE.length()]", "[int(TABLE[1])]", "[max(2, 3)]"});
        return format("[{}]", random_.between(1, 5));
    }

    std::string declarator(std::string_view name) {
        const std::string first = random_.oneIn(12) ? dimension() : "";
        const std::string base = type();
        std::string text = format("{}{} {}", base, first, name);
        for (bool isOutermost = true; random_.oneIn(4); isOutermost = false)
            text += dimension(isOutermost);
        return text;
    }

    void addStruct() {
        const std::string name = format("S{}", structs_.size());
        append(text_, "struct {} {{\n", name);
        for (std::size_t i = 0, count = random_.between(1, 4); i < count; ++i)
            append(text_, "    {};\n", declarator(format("s{}", i)));
        text_ += "};\n";
        structs_.push_back(name);
    }

    void addDefaultStatement() {
        const std::string_view qualifier = random_.pick({"std140", "std430", "scalar", "row_major", "column_major"});
        append(text_, "layout({}) {};\n", qualifier, random_.pick({"uniform", "buffer", "buffer", "shared"}));
    }

    void addBlock() {
        const std::string name = format("B{}", blockCount_++);
        std::string_view storage = random_.pick({"uniform", "buffer", "buffer", "buffer", "shared"});
        std::string layout = storage == "shared" ? "column_major" : format("binding = {}", blockCount_);
        const bool isReference = storage == "buffer" && random_.oneIn(2);
        if (isReference) {
            layout = "buffer_reference";
            if (!random_.oneIn(3))
                append(layout, ", buffer_reference_align = {}", 1U << random_.between(options_.hasFaults ? 0 : 3, 6));
        } else if (storage == "uniform" && random_.oneIn(3) && !std::exchange(hasPushConstants_, true)) {
            layout = "push_constant";
        }
        if (!random_.oneIn(3))
            append(layout, ", {}", random_.pick({"std140", "std430", "scalar"}));
        if (random_.oneIn(4))
            append(layout, ", {}", random_.pick({"row_major", "row_major", "column_major"}));
        if (options_.hasPlacementQualifiers && random_.oneIn(10))
            append(layout, ", align = {}", 1U << random_.below(7));

        append(text_, "layout({}) {} {} {{\n", layout, storage, name);
        const std::string instance = isReference ? "" : format("b{}", blockCount_);
        for (std::size_t i = 0, count = random_.between(1, 6); i < count; ++i)
            addMember(format("m{}", i), storage, instance, i + 1 == count);
        append(text_, "}}{}{};\n", isReference ? "" : " ", instance);
        if (isReference)
            references_.push_back(name);
    }

    void addMember(const std::string& name, std::string_view storage, const std::string& instance, bool isLast) {
        text_ += "    ";
        if (random_.oneIn(6))
            append(text_, "layout({}) ", random_.pick({"row_major", "row_major", "column_major"}));
        // A multiple of 32 suits the alignment of every type.
        if (options_.hasPlacementQualifiers && random_.oneIn(10))
            append(text_, "layout(offset = {}) ", 32 * random_.below(40));
        if (options_.hasPlacementQualifiers && random_.oneIn(10))
            append(text_, "layout(align = {}) ", 1U << random_.below(8));

        const bool isRuntime = isLast && storage == "buffer";
        if (isRuntime ? !random_.oneIn(3) : !options_.hasFaults || storage == "shared" || !random_.oneIn(25)) {
            append(text_, "{};\n", declarator(name));
            return;
        }
        const std::string element = type();
        append(text_, "{} {}[]{};\n", element, name, random_.oneIn(4) ? dimension() : "");
        if (!instance.empty() && random_.oneIn(2))
            append(uses_, "    {}.{}[{}];\n", instance, name, random_.below(6));
    }

    Random random_;
    RandomShaderOptions options_;
    std::string text_;
    std::string uses_;
    std::vector<std::string> structs_;
    std::vector<std::string> references_;
    std::size_t blockCount_ = 0;
    bool hasPushConstants_ = false;
};

} // namespace

std::string randomShader(std::uint64_t seed, RandomShaderOptions options) {
    return Generator(seed, options).generate();
}

} // namespace glslayout::test
