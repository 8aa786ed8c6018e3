#include "server/project/host_scan.hpp"

#include "analysis/dialects/embedded_shaders.hpp"
#include "analysis/dialects/shader_macros.hpp"
#include "analysis/support/limits.hpp"
#include "server/project/loaded_stages.hpp"
#include "server/project/paths.hpp"

#include <algorithm>

namespace glslayout {
namespace {

HostMentions readMentions(const std::string& path, StringSyntax syntax, std::string text) {
    HostMentions mentions{path};
    const bool hasMacros = syntax == StringSyntax::Rust && text.find("shader!") != std::string::npos;
    if (hasMacros || mayNameStages(text)) {
        const std::vector<HostString> strings = hostStringsOf(text, syntax);
        mentions.pipelines = stagesLoadedTogether(text, strings);
        for (MacroShader& shader : hasMacros ? macroShadersOf(text, strings) : std::vector<MacroShader>()) {
            if (shader.isPath)
                mentions.compiledFiles.emplace_back(text.substr(shader.source.begin, shader.source.size()),
                                                    std::move(shader.options));
        }
    }
    const SourcePtr file = mayHoldShader(text) ? toSource(path, std::move(text)).file : nullptr;
    for (const Section& section : file ? embeddedShadersOf(file, syntax) : std::vector<Section>()) {
        mentions.holdsGlsl = true;
        std::ranges::move(includeNamesOf(*section.file), std::back_inserter(mentions.includes));
    }
    return mentions;
}

} // namespace

HostScan::HostScan(const Index& index, const HostScan* previous, const std::stop_token& stop)
    : serial_(nextIndexSerial()) {
    for (const std::string& path : index.filesWithStrings()) {
        if (stop.stop_requested())
            return;
        const FileStamp stamp = stamps_[path] = index.files().stampOf(path);
        if (previous && previous->stamps_.contains(path) && previous->stamps_.at(path) == stamp) {
            const auto known = std::ranges::lower_bound(previous->files_, path, {}, &HostMentions::path);
            if (known != previous->files_.end() && known->path == path)
                files_.push_back(*known);
        } else if (stamp.size <= limits::fileBytes) {
            HostMentions mentions =
                readMentions(path, *stringSyntaxOf(extensionOf(path)), index.files().bytesOf(path).value_or(""));
            if (mentions != HostMentions{path})
                files_.push_back(std::move(mentions));
        }
    }
}

} // namespace glslayout
