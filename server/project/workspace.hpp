#pragma once

#include "server/project/analysis.hpp"
#include "server/project/indexer.hpp"

namespace glslayout {

struct WorkspaceOptions {
    /// Applies in place of the nearest `glslayout.json`.
    std::string configurationPath;
    /// The workspace of a file below it that has no `glslayout.json` or `.git` above. Otherwise its folder is.
    std::string defaultRoot;
    /// How long after an index is started an analysis that needs it still waits for it.
    std::chrono::milliseconds indexPatience = std::chrono::hours(24);
    /// Called from another thread.
    std::function<void()> onIndexBuilt;
};

/// Turns paths into analysed units: it finds their settings, their includes and, for a header, a shader that
/// includes it. Paths are normalized. Any thread may use it.
class Workspace {
public:
    explicit Workspace(WorkspaceOptions options = {}) : options_(std::move(options)) {}

    FileStore files;
    ProjectFiles projectFiles{files};

    /// The editor's folders. Indexing starts at once.
    void setFolders(std::vector<std::string> folders);
    /// The command line's options or the editor's settings, which take precedence over `glslayout.json`.
    /// Each applies to the files below its folder, and the first to all others too.
    void setUserSettings(std::vector<Configuration> settings);

    /// Analyses a header through a shader that includes it if there is one, and any other file as a shader.
    /// A C or C++ header that no shader includes has no unit.
    Analysis analyse(const std::string& path, const UserChoice& selection = {});
    /// Analyses the file as a shader, whatever it is.
    Analysis analyseAlone(const std::string& path, const UserChoice& selection = {});
    /// Reads a `glslayout.json` for its own sake. The result has no unit.
    Analysis analyseConfiguration(const std::string& path);
    bool isCurrent(const Dependencies& dependencies);

    /// The workspace folder of a file. Empty for a buffer that is no file.
    std::string rootOf(std::string_view path);
    /// The files that may include `path`, directly or not, nearest first. An analysis tells if one really does.
    std::vector<std::string> filesIncluding(const std::string& path, Dependencies& dependencies);
    /// Those of them that are shaders rather than headers.
    std::vector<std::string> shadersIncluding(const std::string& path, Dependencies& dependencies);
    /// The other stages of the pipelines that a shader belongs to.
    std::vector<std::string> pipelinePeers(const Analysis& shader, Dependencies& dependencies);
    /// The GLSL files below a folder that are not excluded.
    std::vector<std::string> glslFilesBelow(const std::string& folder);
    /// Every GLSL file and shared header in the indexes that are built, and every open buffer.
    std::vector<std::string> indexedFiles();

    enum class Refresh : std::uint8_t { IfCheap, InBackground, AndWait };
    /// Looks at the disk again for files that have come, gone or changed their includes.
    void refreshIndexes(Refresh how);
    bool areIndexesBuilt();

private:
    class Resolver;

    Analysis startAnalysis();

    /// The index of the file's own workspace, then those of the editor's other folders, as far as they are built.
    std::vector<IndexPtr> indexesFor(std::string_view path, Dependencies& dependencies);
    std::shared_ptr<Indexer> indexerOf(const std::string& root);
    std::vector<std::shared_ptr<Indexer>> indexers();
    PathFilter exclusionsBelow(const std::string& folder);
    LoadedConfiguration configurationOf(std::string_view folder, FileStamps& stamps);
    std::shared_ptr<const Configuration> userSettingsOf(std::string_view path);
    OptionLayer settingsOf(const std::string& path, const UserChoice& selection, Analysis& analysis);
    Analysis analyseThrough(const std::string& includer, const std::string& header, UserChoice selection);
    std::optional<Analysis> analyseAsHeader(const std::string& path, const UserChoice& selection,
                                            Dependencies& dependencies);

    WorkspaceOptions options_;
    std::mutex mutex_;
    std::vector<std::string> folders_;
    std::vector<std::shared_ptr<const Configuration>> userSettings_;
    std::uint64_t settingsVersion_ = 0;
    /// By header, the includer that was chosen for it. Keeping to it keeps its numbers steady while it is edited.
    std::map<std::string, std::string> chosenIncluders_;
    /// Last, since their threads use the rest.
    std::map<std::string, std::shared_ptr<Indexer>> indexers_;
};

} // namespace glslayout
