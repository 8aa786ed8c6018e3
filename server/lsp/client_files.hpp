#pragma once

#include "analysis/source/source_file.hpp"
#include "protocol/messages/common.hpp"

#include <map>

namespace glslayout {

/// How the client names files, their versions and positions in them. Work on another thread takes a copy.
class ClientFiles {
public:
    lsp::PositionEncoding encoding = lsp::PositionEncoding::Utf16;

    /// A buffer that is no file has its URI for a path.
    static std::string pathOf(const std::string& uri);
    std::string uriOf(const std::string& path) const;
    /// Nothing for a file that is not open.
    std::optional<std::int32_t> versionOf(const std::string& path) const;
    /// What the client takes an open file to be, such as `glsl` or `cpp`. Empty if it has not said.
    std::string_view languageOf(const std::string& path) const;
    void setLanguage(const std::string& path, std::string language);
    std::uint32_t offsetOf(const SourceFile& file, lsp::Position position) const;
    Span spanOf(const SourceFile& file, const lsp::Range& range) const;

protected:
    struct OpenFile {
        /// As the client spells it.
        std::string uri;
        std::int32_t version = 0;
        std::string language;
    };

    /// By path.
    std::map<std::string, OpenFile> openFiles_;
};

} // namespace glslayout
