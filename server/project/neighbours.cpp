#include "server/project/neighbours.hpp"

#include "analysis/support/text.hpp"
#include "server/project/paths.hpp"
#include "server/project/pipelines.hpp"

#include <set>

namespace glslayout {
namespace {

/// For each struct that a file's text declares, its tokens and the file's packing qualifiers.
struct StructTexts {
    std::map<std::string, std::string, std::less<>> byName;
};

StructTexts readStructTexts(const SourceFile& file) {
    const std::span<const Token> tokens = file.tokens();
    std::set<std::string_view> packings;
    StructTexts texts;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (isOneOf(tokens[i].text(), {"std140", "std430", "scalar"}))
            packings.insert(tokens[i].text());
        if (tokens[i].kind != TokenKind::Struct)
            continue;
        std::string& text = texts.byName[std::string(tokens[++i].text())];
        for (; i < tokens.size() && tokens[i].kind != TokenKind::RightBrace; ++i)
            text.append(tokens[i].text()).append(" ");
    }
    for (auto& [name, text] : texts.byName) {
        for (const std::string_view packing : packings)
            text += packing;
    }
    return texts;
}

std::shared_ptr<const StructTexts> structTextsAt(Snapshot& snapshot, const std::string& path) {
    return snapshot.remember<StructTexts>(path, [&](Snapshot& tracked) {
        const SourcePtr file = tracked.read(path).file;
        return file ? readStructTexts(*file) : StructTexts();
    });
}

/// Those of a folder's files that declare a struct.
struct FolderStructs {
    std::vector<std::pair<std::string, std::shared_ptr<const StructTexts>>> files;
};

FolderStructs readFolderStructs(Snapshot& snapshot, const std::string& path) {
    FolderStructs folder;
    const std::shared_ptr<const std::vector<std::string>> paths = filesBeside(snapshot, path);
    for (const std::string& file : *paths) {
        if (std::shared_ptr<const StructTexts> texts = structTextsAt(snapshot, file); !texts->byName.empty())
            folder.files.emplace_back(file, std::move(texts));
    }
    return folder;
}

} // namespace

std::shared_ptr<const std::vector<std::string>> filesBeside(Snapshot& snapshot, const std::string& path) {
    const std::string folder(parentOf(path));
    return snapshot.remember<std::vector<std::string>>("files in " + folder, [&](Snapshot& tracked) {
        std::set<std::string> paths;
        for (const IndexPtr& index : tracked.indexesFor(path)) {
            for (std::string& source : index->sources()) {
                if (parentOf(source) == folder && isGlslName(source))
                    paths.insert(std::move(source));
            }
        }
        return std::vector(paths.begin(), paths.end());
    });
}

std::vector<ShaderPtr> neighboursWithOtherCopies(Snapshot& snapshot, const Shader& shader,
                                                 const std::vector<std::string_view>& structs) {
    const std::string& path = shader.id.path;
    std::vector<ShaderPtr> neighbours;
    if (!isDiskPath(path) || shader.contents->sections.size() > 1)
        return neighbours;
    const std::shared_ptr<const StructTexts> own = structTextsAt(snapshot, path);
    const auto folder = snapshot.remember<FolderStructs>(
        std::string(parentOf(path)), [&](Snapshot& tracked) { return readFolderStructs(tracked, path); });
    for (const auto& [other, texts] : folder->files) {
        const auto differs = [&, &theirs = texts->byName](std::string_view name) {
            const auto ours = own->byName.find(name);
            const auto copy = theirs.find(name);
            return ours != own->byName.end() && copy != theirs.end() && ours->second != copy->second;
        };
        if (other == path || neighbours.size() == comparedNeighbours || std::ranges::none_of(structs, differs))
            continue;
        if (ShaderPtr neighbour = shaderToGoWith(snapshot, shader, other))
            neighbours.push_back(std::move(neighbour));
    }
    for (const ShaderPtr& stage : neighbours.empty() ? std::vector<ShaderPtr>() : otherStagesOf(snapshot, shader))
        std::erase_if(neighbours, [&](const ShaderPtr& neighbour) { return neighbour->id == stage->id; });
    return neighbours;
}

} // namespace glslayout
