#include "server/project/replace_file.hpp"

#include "server/platform/deferred_termination.hpp"
#include "tests/server/posix/served_process.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/project.hpp"

#include <csignal>
#include <filesystem>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

namespace glslayout::test {
namespace {

namespace fs = std::filesystem;

constexpr uid_t nobody = 65534;

struct Replaced {
    std::string replace(std::string_view text) const { return replaceFile(SourceFile(path, "old text"), text); }
    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(project.root()), {}); }
    struct stat status() const {
        struct stat result{};
        REQUIRE(::stat(path.c_str(), &result) == 0);
        return result;
    }
    void giveToNobody() const {
        if (::geteuid() != 0 || ::chown(path.c_str(), nobody, nobody) != 0)
            SKIP("only root can give a file to another user");
    }

    Project project{Files{{"a", "old text"}}};
    std::string path = project.path("a");
};

} // namespace

TEST_CASE_METHOD(Replaced, "a replaced file keeps its hard links") {
    fs::create_hard_link(path, project.path("b"));
    const std::string text = GENERATE("new", "a text that is longer");
    CHECK(replace(text).empty());
    CHECK(project.read("b") == text);
    CHECK(fs::equivalent(path, project.path("b")));
    CHECK(replaceFile(SourceFile(project.path("b"), "old text"), text).empty());
    CHECK(fileCount() == 2);
}

TEST_CASE_METHOD(Replaced, "a replaced file keeps its owner under root") {
    giveToNobody();
    CHECK(replace("new").empty());
    CHECK(project.read("a") == "new");
    CHECK((status().st_uid == nobody && status().st_gid == nobody));
}

TEST_CASE_METHOD(Replaced, "a user who replaces another's file does not become its owner, and needs leave to write") {
    giveToNobody();
    const bool isWritable = GENERATE(true, false);
    fs::permissions(project.root(), fs::perms::all);
    fs::permissions(path, static_cast<fs::perms>(isWritable ? 0666 : 0644));
    const auto replaceAsOther = [&] { return ::setuid(nobody - 1) != 0 ? 2 : replace("new").empty() ? 0 : 1; };
    CHECK(ServedProcess(replaceAsOther).wait() == (isWritable ? 0 : 1));
    CHECK(project.read("a") == (isWritable ? "new" : "old text"));
    CHECK(status().st_uid == nobody);
    CHECK(fileCount() == 1);
}

#ifdef __linux__
TEST_CASE_METHOD(Replaced, "a file that is replaced in one step keeps its extended attributes") {
    if (::setxattr(path.c_str(), "user.note", "kept", 4, 0) != 0)
        SKIP("this file system has no extended attributes");
    const ino_t inode = status().st_ino;
    CHECK(replace("new").empty());
    std::string value(4, ' ');
    ::getxattr(path.c_str(), "user.note", value.data(), value.size());
    CHECK(value == "kept");
    CHECK(status().st_ino != inode);
}
#endif

TEST_CASE_METHOD(Replaced, "a signal in the middle of a write leaves the old text and no temporary file") {
    // The limit makes the system send SIGXFSZ once part of the text is written.
    ServedProcess writer([&] {
        constexpr rlimit noCore{};
        constexpr rlimit fewBytes{.rlim_cur = 10, .rlim_max = 10};
        ::setrlimit(RLIMIT_CORE, &noCore);
        ::setrlimit(RLIMIT_FSIZE, &fewBytes);
        return replace("a text that is longer").empty() ? 0 : 1;
    });
    CHECK(writer.wait() == -1);
    CHECK(project.read("a") == "old text");
    CHECK(fileCount() == 1);
}

TEST_CASE_METHOD(Replaced, "a deferred SIGTERM or SIGINT ends the process once the work is done") {
    const int signal = GENERATE(SIGTERM, SIGINT);
    ServedProcess writer([&] {
        std::signal(signal, SIG_DFL);
        const DeferredTermination uninterrupted;
        ::kill(::getpid(), signal);
        project.write("a", "new");
        return 0;
    });
    CHECK(writer.wait() == -1);
    CHECK(project.read("a") == "new");
}

} // namespace glslayout::test
