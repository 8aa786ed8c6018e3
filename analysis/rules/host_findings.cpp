#include "analysis/rules/host_findings.hpp"

#include "analysis/refactor/host_fixes.hpp"
#include "analysis/rules/check.hpp"
#include "analysis/support/format.hpp"

#include <algorithm>

namespace glslayout {

extern const Rule hostMismatch;
extern const Rule hostLayoutDiffers;
extern const Rule hostOrderUnspecified;

namespace {

Span spanInShader(const ShaderStruct& block, const Mismatch& mismatch) {
    const auto innermost = std::find_if(mismatch.path.rbegin(), mismatch.path.rend(), [&](const MemberShape* member) {
        return block.memberSpans.contains(member->origin);
    });
    return block.spanOf(innermost == mismatch.path.rend() ? nullptr : *innermost);
}

Span spanInHost(const Twin& twin, const Mismatch& mismatch, const SourceFile& file) {
    const Token* name = mismatch.hostOrigin == 0 ? nullptr : file.tokenAt(mismatch.hostOrigin);
    return name ? file.spanOf(*name) : twin.sketch.nameSpan;
}

bool isUsed(const Twin& twin, const Mismatch& mismatch, const std::set<std::string>& used) {
    if (mismatch.path.empty())
        return true;
    const auto has = [&](std::string_view owner, const MemberShape& member) {
        return used.contains(format("{}.{}", owner, member.name)) || used.contains('.' + member.name);
    };
    return has(mismatch.owner, *mismatch.path.back()) &&
           (mismatch.path.size() == 1 || has(twin.block->shape.typeName, *mismatch.path.front()));
}

/// The first difference, and the first member that it moves.
std::string messageOf(const Twin& twin) {
    const std::vector<Mismatch>& mismatches = twin.agreement.mismatches;
    std::string message = describe(twin, mismatches.front());
    const auto moved = std::ranges::find(mismatches, Mismatch::Kind::Offset, &Mismatch::kind);
    if (moved != mismatches.begin() && moved != mismatches.end() && moved->path.size() == 1)
        append(message, "; `{}` {} but {}", moved->path[0]->name, moved->contrast.first, moved->contrast.second);
    return message;
}

/// A comment that silences either side silences both.
std::vector<Finding> admitted(const Unit& unit, const Rule& rule, std::vector<Finding> sides) {
    std::vector<Finding> findings;
    for (Finding& side : sides)
        admit(unit, rule, std::move(side), findings);
    return findings.size() == sides.size() ? findings : std::vector<Finding>();
}

std::vector<Finding> reportMismatch(const Twin& twin, const TwinSources& sources) {
    const std::vector<Mismatch>& mismatches = twin.agreement.mismatches;
    const Location inShader{&sources.shaderFile, spanInShader(*twin.block, mismatches.front())};
    const Location inHost{sources.hostFile, spanInHost(twin, mismatches.front(), *sources.hostFile)};
    Finding finding{.location = inShader, .message = messageOf(twin)};
    if (twin.isShared())
        return admitted(sources.unit, hostLayoutDiffers, {std::move(finding)});
    if (!isAnyUsed(twin, sources.usedMembers)) {
        finding.severity = Severity::Hint;
        finding.message += "; no shader reads what differs";
    }
    finding.fixes = [&twin, file = sources.hostFile] { return hostStructFixes(twin, *file); };
    Finding onHost = finding;
    onHost.location = inHost;
    onHost.related = {{inShader, format("the shader's `{}`", twin.block->shape.typeName)}};
    finding.related = {{inHost, format("the host's `{}`", twin.sketch.name)}};
    return admitted(sources.unit, hostMismatch, {std::move(finding), std::move(onHost)});
}

} // namespace

bool isAnyUsed(const Twin& twin, const std::set<std::string>& used) {
    return std::ranges::any_of(twin.agreement.mismatches,
                               [&](const Mismatch& each) { return isUsed(twin, each, used); });
}

bool needsReport(const Twin& twin) {
    return twin.verdict() == Twin::Verdict::Differs || twin.layout.isOrderUnspecified || twin.path.empty();
}

std::vector<Finding> findingsOf(const Twin& twin, const TwinSources& sources) {
    const Location block{&sources.shaderFile, twin.block->nameSpan};
    const std::string& name = twin.block->shape.typeName;
    if (twin.path.empty()) {
        return admitted(sources.unit, hostMismatch,
                        {{.location = block,
                          .message = format("`{}` is not checked: {}", name, twin.layout.cause),
                          .severity = Severity::Information}});
    }
    if (twin.layout.isOrderUnspecified) {
        return admitted(
            sources.unit, hostOrderUnspecified,
            {{.location = {sources.hostFile, twin.sketch.nameSpan},
              .message = format("`{}` lacks `#[repr(C)]`, so rustc may reorder the fields that fill `{}` ({})",
                                twin.sketch.name, name, sources.shaderFile.name()),
              .related = {{block, format("the shader's `{}`", name)}}}});
    }
    return twin.verdict() == Twin::Verdict::Differs ? reportMismatch(twin, sources) : std::vector<Finding>();
}

} // namespace glslayout
