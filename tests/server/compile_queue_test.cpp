#include "server/lsp/compile_queue.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/compile_job.hpp"
#include "tests/support/glslang_version.hpp"

namespace glslayout {
namespace {

using namespace std::chrono_literals;

struct Queue {
    void submit(const std::string& path, const CompileJob& job) {
        queue.submit({path, [job] { return job; },
                      [this, path](const CompileOutcome& outcome) {
                          const auto* result = std::get_if<CompileResult>(&outcome);
                          done.push_back(path + ' ' + (result ? result->messages.at(0).token : "failed"));
                          loop.stop();
                      }});
    }

    /// The path of the next request that is done, and the token of its first error.
    std::string next() {
        lsp::Timer giveUp(loop);
        giveUp.start(120s, [this] { loop.stop(); });
        if (done.size() == taken)
            loop.run();
        return done.at(taken++);
    }

    std::vector<std::string> done;
    std::size_t taken = 0;
    lsp::EventLoop loop;
    CompileQueue queue{loop, {.timeLimit = 1h}};
};

TEST_CASE_METHOD(Queue, "a file that hangs glslang holds up no other file") {
    needsGlslang();
    submit("stuck", hangingJob());
    submit("other", jobFor("float a = older;"));
    submit("other", jobFor("float a = newer;"));
    CHECK(next() == "other newer");
    submit("stuck", hangingJob());
    submit("other", jobFor("float a = last;"));
    CHECK(next() == "other last");
}

TEST_CASE_METHOD(Queue, "a newer text ends the job that hangs") {
    needsGlslang();
    submit("a", hangingJob());
    submit("a", jobFor("float a = mended;"));
    CHECK(next() == "a mended");
}

} // namespace
} // namespace glslayout
