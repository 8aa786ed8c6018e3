#include "server/lsp/compile_queue.hpp"

#include "server/platform/file_system.hpp"
#include "tests/server/stand_in.hpp"
#include "tests/support/project.hpp"

#include <list>

namespace glslayout::test {
namespace {

using namespace std::chrono_literals;
using Texts = std::vector<std::string>;

struct Pool {
    CompileQueue& addSession() { return sessions.emplace_back(loop, standIn(1h)); }

    CompileQueue::Request request(const std::string& key, const CompileJob& job, bool isBackground = false) {
        const auto onDone = [this](const CompileOutcome& outcome) {
            const auto* result = std::get_if<CompileResult>(&outcome);
            done.push_back(result ? result->preprocessed : failureOf(outcome).message);
            jobsOfLastChild = result ? std::stoi(result->spirv) : 0;
        };
        return {key, [job] { return job; }, onDone, isBackground};
    }
    CompileQueue::Request echo(const std::string& key, const std::string& text) {
        return request(key, order("", text));
    }
    CompileQueue::Request hang(const std::string& key, bool isBackground = false) {
        return request(key, order("hang", project.path(key)), isBackground);
    }
    bool hasStarted(const std::string& hanging) const { return stampOfPath(project.path(hanging)).isFile(); }

    void runFor(std::chrono::milliseconds time) {
        lsp::Timer timer(loop);
        timer.start(time, [this] { loop.stop(); });
        loop.run();
    }
    void runUntil(auto condition) {
        REQUIRE(eventually([&] {
            runFor(1ms);
            return condition();
        }));
    }
    /// The texts of the next requests that are done.
    Texts next(std::size_t count = 1) {
        runUntil([&] { return done.size() >= count; });
        return std::exchange(done, {});
    }

    Project project;
    Texts done;
    int jobsOfLastChild = 0;
    lsp::EventLoop loop;
    std::list<CompileQueue> sessions;
    CompileQueue& queue = addSession();
};

TEST_CASE_METHOD(Pool, "a file that hangs glslang holds up no other file") {
    queue.submit(hang("stuck"));
    queue.submit(echo("other", "older"));
    queue.submit(echo("other", "newer"));
    CHECK(next() == Texts{"newer"});
    queue.submit(hang("stuck"));
    queue.submit(echo("other", "last"));
    CHECK(next() == Texts{"last"});
}

TEST_CASE_METHOD(Pool, "a newer text ends the job that hangs") {
    queue.submit(hang("a"));
    queue.submit(echo("a", "fixed"));
    CHECK(next() == Texts{"fixed"});
}

TEST_CASE_METHOD(Pool, "sixty sessions share their children, and keep their own keys") {
    constexpr std::uint32_t count = 60;
    for (std::uint32_t session = 0; session < count; ++session)
        addSession().submit(echo("a", "text"));
    CHECK(next(count).size() == count);
    CHECK(jobsOfLastChild > 1);
}

TEST_CASE_METHOD(Pool, "the pool is bounded, and a session that ends gives its children back") {
    const auto nameOf = [](std::size_t index) { return "stuck" + std::to_string(index); };
    // Background work leaves the last child to the others.
    for (std::size_t index = 1; index <= ChildPool::mostChildren; ++index)
        addSession().submit(hang(nameOf(index), true));
    runUntil([&] { return hasStarted(nameOf(ChildPool::mostChildren - 1)); });
    runFor(1200ms);
    CHECK_FALSE(hasStarted(nameOf(ChildPool::mostChildren)));
    addSession().submit(hang("last"));
    runUntil([&] { return hasStarted("last"); });

    queue.submit(echo("a", "waited"));
    sessions.back().submit(echo("a", "dropped"));
    runFor(1200ms);
    CHECK(done.empty());
    sessions.pop_back();
    CHECK(next() == Texts{"waited"});
}

TEST_CASE_METHOD(Pool, "background work waits behind other requests, and a withdrawn request never runs") {
    // Jobs are made as they start, so this is the order of starting however slow the machine is.
    std::mutex mutex;
    std::string started;
    const auto submit = [&](const std::string& key, bool isBackground) {
        CompileQueue::Request marked = request(key, {}, isBackground);
        marked.makeJob = [&, key] {
            const std::scoped_lock lock(mutex);
            started += key;
            return order("", key);
        };
        queue.submit(std::move(marked));
    };
    submit("a", false);
    submit("b", true);
    submit("c", true);
    submit("d", false);
    submit("e", true);
    queue.withdraw("c");
    next(4);
    CHECK(started == "adbe");
}

TEST_CASE_METHOD(Pool, "a job that cannot be made fails, and frees its child") {
    CompileQueue::Request broken = echo("a", "");
    broken.makeJob = []() -> std::optional<CompileJob> { throw std::runtime_error("no job"); };
    queue.submit(std::move(broken));
    CHECK(next() == Texts{"no job"});
    queue.submit(echo("a", "text"));
    CHECK(next() == Texts{"text"});
}

} // namespace
} // namespace glslayout::test
