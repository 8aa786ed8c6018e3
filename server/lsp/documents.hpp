#pragma once

#include "protocol/messages/common.hpp"
#include "protocol/messages/text_sync.hpp"
#include "server/project/workspace.hpp"

namespace glslayout {

/// A file that the client has open.
struct Document {
    /// As the client spells it.
    std::string uri;
    std::string path;
    std::int32_t version = 0;
    /// Null for a text that is refused, which `refusedText` then holds.
    SourcePtr file;
    std::string refusedText;
    UserChoice selection;
    /// The latest, which may be out of date: ask `Documents::analysisOf`.
    AnalysisPtr analysis;

    /// What the last analysis included, kept so that the next need not read it again.
    std::vector<SourcePtr> includedFiles;

    bool isConfiguration() const;
};

/// The client's open files and their analyses. It reads the client's names for places, which `ClientLocations` writes.
class Documents {
public:
    explicit Documents(Workspace& workspace) : workspace_(workspace) {}

    lsp::PositionEncoding encoding = lsp::PositionEncoding::Utf16;

    void open(lsp::DidOpenParams params);
    void change(const lsp::DidChangeParams& params);
    void close(const std::string& uri);

    /// Null for a file that is not open.
    Document* find(const std::string& path);
    std::map<std::string, Document>& all() { return documents_; }

    /// The analysis of the file's current text and includes, open or not. Null where there is no unit.
    AnalysisPtr analysisOf(const std::string& uri);
    /// The same, but never null.
    AnalysisPtr analysisAt(const std::string& path);
    const AnalysisPtr& refresh(Document& document);

    /// A buffer that is no file has its URI for a path.
    static std::string pathOf(const std::string& uri);
    std::string uriOf(const std::string& path) const;
    /// Nothing for a file that is not open.
    std::optional<std::int32_t> versionOf(const std::string& path) const;
    std::uint32_t offsetOf(const SourceFile& file, lsp::Position position) const;
    Span spanOf(const SourceFile& file, const lsp::Range& range) const;

private:
    void setText(Document& document, std::string text);

    Workspace& workspace_;
    std::map<std::string, Document> documents_;
};

} // namespace glslayout
