#include "analysis/twins/file_digest.hpp"

#include "analysis/support/text.hpp"
#include "analysis/twins/names.hpp"

namespace glslayout {
namespace {

/// `GLM_FORCE_DEFAULT_ALIGNED_GENTYPES`, and what other releases call it.
bool mentionsAlignedGlm(std::string_view text) {
    constexpr std::string_view prefix = "GLM_FORCE_";
    for (std::size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
        const std::string_view rest = text.substr(at);
        if (std::string_view(rest.begin(), std::ranges::find_if_not(rest, isWordCharacter)).find("ALIGNED") !=
            std::string_view::npos)
            return true;
    }
    return false;
}

bool mentionsGlamFeature(std::string_view path, std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return path.ends_with("/Cargo.toml") && has("glam") && (has("scalar-math") || has("\"cuda\"") || has("glam/cuda"));
}

} // namespace

bool isVendored(std::string_view relativePath) {
    bool isFound = false;
    forEachPart(relativePath.substr(0, relativePath.rfind('/') + 1), '/', [&](std::string_view folder) {
        isFound |= isOneOf(memberKey(folder), {"thirdparty", "3rdparty", "external", "externals", "extern", "vendor",
                                               "vendored", "deps", "dependencies", "subprojects", "glm"});
    });
    return isFound;
}

NameHash hashName(std::string_view name) {
    return static_cast<NameHash>(std::hash<std::string_view>()(name));
}

bool FileDigest::declares(std::string_view name) const {
    return std::ranges::binary_search(declared, hashName(name));
}

std::vector<NameHash> memberHashes(const StructSketch& sketch) {
    std::vector<NameHash> hashes;
    for (const FieldSketch& field : sketch.fields) {
        if (!isPaddingName(field.name))
            hashes.push_back(hashName(field.key));
    }
    std::ranges::sort(hashes);
    return hashes;
}

FileDigest digestFile(std::string path, FileRole role, std::string_view text) {
    FileDigest digest{.role = role,
                      .namesHost = text.find(hostCommentMarker) != std::string_view::npos,
                      .alignsGlm = mentionsAlignedGlm(text),
                      .changesGlam = mentionsGlamFeature(path, text)};
    digest.path = std::move(path);
    if (role == FileRole::BuildFile)
        return digest;
    FileSketch sketch = sketchFile(text, dialectOf(role));
    for (const StructSketch& each : sketch.structs) {
        if (each.fields.size() > 1)
            digest.structs.push_back(memberHashes(each));
        digest.declared.insert(digest.declared.end(), {hashName(each.name), hashName(each.alias)});
    }
    for (const std::string& item : sketch.rustItems)
        digest.declared.push_back(hashName(item));
    std::ranges::sort(digest.declared);
    digest.includes = std::move(sketch.includes);
    digest.mentions = std::move(sketch.mentions);
    // A header that is generated from a shader is named after it, as sokol's `cube.glsl.h` is.
    for (const std::string& name : digest.includes) {
        if (name.ends_with(".glsl.h"))
            digest.mentions.push_back({name.substr(0, name.rfind('.'))});
    }
    digest.hasVersion =
        sketch.hasVersion || (role != FileRole::Glsl && text.find("#version ") != std::string_view::npos &&
                              text.find("void main") != std::string_view::npos);
    digest.testsForCpp = sketch.testsForCpp;
    return digest;
}

} // namespace glslayout
