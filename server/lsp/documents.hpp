#pragma once

#include "protocol/messages/text_sync.hpp"
#include "server/lsp/client_files.hpp"
#include "server/project/analysis.hpp"
#include "server/project/project.hpp"

namespace glslayout {

/// A file that the client has open.
struct Document {
    std::string path;
    /// Null for a text that is refused, which `refusedText` then holds.
    SourcePtr file;
    std::string refusedText;
    /// The latest, which may be out of date: ask `Documents::analysisOf`.
    AnalysisPtr analysis;
    /// Of a file with several sections, `analysis` is the one that was last edited, and these are all once they are
    /// asked for.
    std::optional<lsp::Position> editedAt;
    std::vector<Analysis> sections;
    /// What the next analysis can use of the last, once that has been dropped.
    struct Leftovers {
        std::vector<SourcePtr> includedFiles;
        std::string shaderKey;
        DeclarationsPtr declarations;
    } leftovers;

    /// For a header, the shader that it is shown through unless the user has chosen one. Keeping to it keeps the
    /// numbers steady while the header is edited.
    std::string followedShader;
    /// Which turn of the user's to another file that was last chosen for.
    std::optional<std::uint64_t> followedTurn;
    /// Nothing until they have first been looked for.
    std::optional<OtherReaders> otherReaders;

    void dropAnalysis();
    /// It is C, C++ or Rust that no shader includes.
    bool isHostCode() const;
};

/// The client's open files and their analyses.
class Documents : public ClientFiles {
public:
    explicit Documents(Project& project) : project_(project) {}

    void open(lsp::DidOpenParams params);
    void change(const lsp::DidChangeParams& params);
    void close(const std::string& uri);
    /// The user is working in this file. If it is a shader, its headers are now shown through it.
    void noteActivity(const std::string& path);

    /// How often a document's text has been edited.
    std::uint64_t changeCount() const { return changeCount_; }
    /// Null for a file that is not open.
    Document* find(const std::string& path);
    std::map<std::string, Document>& all() { return documents_; }

    /// The project as it is now, for work on the event loop, which waits only briefly for an index.
    Snapshot snapshot() const;
    /// The analysis of the file's current text and includes, open or not. Null where there is no unit.
    AnalysisPtr analysisOf(const std::string& uri);
    /// The same for the section at a place. Null too where that place is no GLSL, such as outside a host's strings.
    AnalysisPtr analysisAt(const std::string& uri, const std::optional<lsp::Position>& position);
    /// The same for each section. What they share, such as the text ahead of the first, is in all of them.
    std::vector<Analysis> analysesOf(const std::string& uri);
    /// Brings a document's analysis up to date.
    const AnalysisPtr& refresh(Document& document, Snapshot& snapshot);

private:
    void setText(Document& document, std::string text);
    void followRecentShader(Document& document, Snapshot& snapshot);
    void analyse(Document& document, Snapshot& snapshot);

    Project& project_;
    std::map<std::string, Document> documents_;
    /// The files that the user has worked in, open or not, the latest first.
    std::vector<std::string> recentPaths_;
    std::uint64_t turn_ = 0;
    std::uint64_t changeCount_ = 0;
};

} // namespace glslayout
