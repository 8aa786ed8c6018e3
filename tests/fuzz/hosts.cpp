#include "analysis/rules/host_findings.hpp"
#include "analysis/twins/rust_layout.hpp"
#include "tests/fuzz/input_files.hpp"
#include "tests/fuzz/promise.hpp"
#include "tests/fuzz/targets.hpp"

namespace glslayout::test {
namespace {

FileSketch checkedSketch(const SourceFile& file, Dialect dialect) {
    FileSketch sketch = sketchFile(file.text(), dialect);
    for (const StructSketch& each : sketch.structs) {
        promiseInFile({&file, each.nameSpan});
        promiseInFile({&file, each.body});
        promiseInFile({&file, each.function});
        for (const FieldSketch& field : each.fields) {
            promiseInFile({&file, field.nameSpan});
            promiseInFile({&file, field.declaration});
        }
    }
    return sketch;
}

HostLayout checkedRustLayout(const RustModule& module, const StructSketch& sketch) {
    const auto everyModule = [&](std::string_view /*name*/) { return std::vector{&module}; };
    HostLayout layout = layOutRustStruct({everyModule}, module, sketch.body.begin);
    promise(layout.isKnown() == layout.cause.empty(), "a layout is known, or has a cause");
    if (!layout.isKnown())
        return layout;
    promise(*layout.shape.size % layout.alignment == 0, "a struct's size is a multiple of its alignment");
    for (const MemberShape& member : layout.shape.members())
        promise(*member.offset + *member.size <= *layout.shape.size, "a field lies in its struct");
    return layout;
}

void promiseSound(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        promiseLocated(finding);
        if (finding.fixes)
            promiseApplicable(finding.fixes());
    }
}

/// Pairs and compares as a workspace of two files would. There is no libclang here, so only Rust is laid out.
void compareWithHost(const Unit& unit, const SourceFile& host, FileRole role) {
    const SourceFile& shader = unit.stream.root();
    const HostIndex index({std::make_shared<const FileDigest>(digestFile(shader.path(), FileRole::Glsl, shader.text())),
                           std::make_shared<const FileDigest>(digestFile(host.path(), role, host.text()))});
    const FileSketch hostSketch = checkedSketch(host, dialectOf(role));
    const FileSketch shaderSketch = checkedSketch(shader, Dialect::C);
    const auto sketchOf = [&](const HostIndex::File& file) -> const FileSketch& {
        return file.path() == host.path() ? hostSketch : shaderSketch;
    };
    const RustModule module(host.path(), host.text());
    const auto layOut = [&](const HostCandidate& candidate) {
        const bool isRust = candidate.file->role() == FileRole::Rust;
        return isRust ? checkedRustLayout(module, *candidate.sketch) : HostLayout{.cause = "it needs libclang"};
    };
    for (const StructSketch& each : hostSketch.structs)
        layOut({index.find(host.path()), &each});

    std::vector<ShaderStruct> blocks;
    addShaderStructs(unit, shader.path(), blocks);
    const std::set<std::string> used = membersUsedBy(unit);
    for (const ShaderStruct& block : blocks) {
        for (const Twin& twin : findTwins(std::make_shared<const ShaderStruct>(block), block.choice,
                                          {index, sketchOf, layOut}, [](const HostIndex::File&) { return true; })) {
            if (needsReport(twin))
                promiseSound(findingsOf(twin, {unit, shader, twin.path.empty() ? nullptr : &host, used}));
        }
    }
}

} // namespace

void fuzzHost(std::string_view input) {
    const InputFiles files(input);
    ShaderAndHeader shader(InputFiles(files.second.value_or("")), "/project/test.comp");
    const UnitPtr unit = analyse(shader.shader, {}, shader);
    compareWithHost(*unit, SourceFile("/project/host.rs", std::string(files.first)), FileRole::Rust);
    compareWithHost(*unit, SourceFile("/project/host.cpp", std::string(files.first)), FileRole::CppSource);
}

} // namespace glslayout::test
