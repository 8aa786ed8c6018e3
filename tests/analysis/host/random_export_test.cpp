// The host's compiler says where each value of an exported struct lies, and glslang's SPIR-V says where it should.

#include "analysis/host/host_language.hpp"
#include "analysis/host/host_structs.hpp"
#include "analysis/support/format.hpp"
#include "tests/analysis/host/exported.hpp"
#include "tests/analysis/oracle.hpp"
#include "tests/support/random.hpp"
#include "tests/support/random_shader.hpp"

#include <algorithm>

namespace glslayout::test {
namespace {

constexpr std::string_view cProbe =
    "#define PROBE(T, path, at) static_assert(offsetof(T, path) == at, #T \".\" #path)\n";
constexpr std::string_view rustProbe =
    R"(macro_rules! PROBE { ($T:ty, $path:tt, $at:expr) => { PROBE!(@ $T, $at, $path); };
    (@ $T:ty, $at:expr, ($($path:tt)*)) => { const _: () = {
        let room = core::mem::MaybeUninit::<$T>::uninit();
        let start = room.as_ptr();
        assert!(unsafe { core::ptr::addr_of!((*start).$($path)*).cast::<u8>().offset_from(start.cast()) } == $at);
    }; };
}
)";

const HostField* findField(const HostStruct& host, const std::string& name) {
    const auto found = std::ranges::find(host.fields, name, &HostField::name);
    return found == host.fields.end() ? nullptr : &*found;
}

/// Writes probes for the start of each member, and for its last element, at every depth. The exporter's model gives
/// only the way to spell them: every expected offset comes from SPIR-V.
class ProbeWriter {
public:
    ProbeWriter(const SpirvTypes& types, std::string_view language) : types_(types), isRust_(language == "rust") {}

    void probeBlock(const Record& block, const HostStruct& host) {
        const SpirvStruct& spirv = *findCounterpart(block, types_);
        root_ = host.name;
        probeMembers(block, spirv, host, "", 0);
        for (const Member& member : block.members) {
            const std::string offsetName = format("{}_{}_offset", block.name, member.name);
            const auto detached = std::ranges::find(host.detached, offsetName, &DetachedMember::offsetName);
            if (detached != host.detached.end())
                probeDetached(member, spirv.members[member.index], *detached);
            else
                REQUIRE(findField(host, std::string(member.name)));
        }
    }

    std::string text;
    std::size_t count = 0;

private:
    void probeDetached(const Member& member, const SpirvMember& truth, const DetachedMember& detached) {
        root_ = detached.typeName + "s";
        if (isRust_)
            append(text,
                   "#[repr(C)] #[allow(nonstandard_style)] pub struct {} {{ pub at: [{}; 3] }}\n"
                   "const _: () = assert!({} == {});\n",
                   root_, detached.typeName, detached.offsetName, *truth.offset);
        else
            append(text, "typedef struct {{ {} at[3]; }} {};\nstatic_assert({} == {}, \"\");\n", detached.typeName,
                   root_, detached.offsetName, *truth.offset);
        probeLast(*member.type, truth, detached.type, member.type->isUnsizedArray() ? "at[2]" : "at[0]", 0);
    }

    void probeMembers(const Record& record, const SpirvStruct& spirv, const HostStruct& host, const std::string& path,
                      std::uint64_t start) {
        for (const Member& member : record.members) {
            const SpirvMember& truth = spirv.members[member.index];
            const HostField* field = findField(host, truth.name);
            if (!field) {
                REQUIRE_FALSE(host.detached.empty());
                continue;
            }
            probe(path + field->name, start + *truth.offset);
            while (const HostField* last = findField(host, field->name + "_last"))
                field = last;
            probeLast(*member.type, truth, field->type, path + field->name, start + *truth.offset);
        }
    }

    void probeLast(const Type& type, const SpirvMember& truth, const HostType& host, std::string path,
                   std::uint64_t offset) {
        const Type& innermost = type.innermost();
        const bool isWrapped = host.record && !truth.type.structId;
        const bool endsInVector = !host.record && (innermost.is(TypeKind::Vector) || innermost.is(TypeKind::Matrix));
        for (std::size_t i = 0; i + (endsInVector ? 1 : 0) < host.dimensions.size(); ++i)
            append(path, "[{}]", host.dimensions[i] - 1);
        if (isWrapped) {
            probeLast(type, truth, host.record->fields.front().type, path + ".value", offset);
            return;
        }
        for (const SpirvArrayDimension& dimension : truth.type.dimensions)
            offset += std::uint64_t{dimension.length.value_or(3) - 1} * *dimension.stride;
        if (truth.matrixStride)
            offset += std::uint64_t{(truth.rowMajor ? *innermost.element : innermost).length - 1} * *truth.matrixStride;
        if (host.record)
            probeMembers(*innermost.record, *types_.findStruct(*truth.type.structId), *host.record, path + '.', offset);
        else
            probe(path, offset);
    }

    void probe(const std::string& path, std::uint64_t offset) {
        ++count;
        if (isRust_)
            append(text, "PROBE!({}, ({}), {});\n", root_, path, offset);
        else
            append(text, "PROBE({}, {}, {});\n", root_, path, offset);
    }

    const SpirvTypes& types_;
    bool isRust_;
    std::string root_;
};

/// Macros give each seed's types names of their own, so that all seeds fit in one source file.
UnitPtr randomUnit(std::uint64_t seed) {
    UnitOptions options;
    for (const char* name : {"S0", "S1", "S2", "B0", "B1", "B2", "B3", "Later"})
        options.defines[name] = format("{}x{}", name, seed);
    return analyseText(randomShader(seed, {.hasFaults = false}), options);
}

} // namespace

TEST_CASE("host compilers place the values of random blocks where glslang does", "[property]") {
    std::map<std::string_view, std::string> sources{
        {"c", std::string(cProbe)}, {"cpp", std::string(cProbe)}, {"rust", std::string(rustProbe)}};
    std::size_t blockCount = 0;
    std::size_t probeCount = 0;
    for (std::uint64_t seed = 0; seed < seedCount(100); ++seed) {
        INFO("seed " << seed);
        const UnitPtr unit = randomUnit(seed);
        const SpirvTypes types = spirvOf(*unit);
        const std::vector<const RecordLayout*> blocks = unit->blocks();
        blockCount += blocks.size();
        for (const HostLanguage* language : hostLanguages) {
            const ExportOptions options{.language = language};
            HostFile model;
            addHostStructs(model, blocks, unit->target().env, options);
            ProbeWriter writer(types, language->name);
            for (const RecordLayout* block : blocks) {
                const auto host = std::ranges::find(model.structs, block->record->name, &HostStruct::name);
                REQUIRE(host != model.structs.end());
                writer.probeBlock(*block->record, **host);
            }
            sources[language->name] += exportHostCode(*unit, options) + writer.text;
            probeCount += language == &cLanguage ? writer.count : 0;
        }
    }
    CHECK(probeCount > 2 * blockCount);
    for (const auto& [language, source] : sources)
        checkCompiles(language, source);
    if (seedCount(0) > 0)
        WARN(blockCount << " blocks, " << probeCount << " offsets in each language");
}

TEST_CASE("random blocks keep their bytes with GLM's types", "[property]") {
    if (!hasGlm())
        SKIP("GLM is not installed");
    std::string source;
    for (std::uint64_t seed = 0; seed < seedCount(100); ++seed)
        source += exportHostCode(*randomUnit(seed), {.language = &cppLanguage, .usesLibrary = true});
    CHECK_THAT(source, ContainsSubstring("glm::mat"));
    checkCompiles("cpp", source);
}

} // namespace glslayout::test
