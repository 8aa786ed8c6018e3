#include "protocol/event_loop.hpp"
#include "tests/support/catch.hpp"

#include <optional>
#include <thread>

using namespace glslayout::lsp;
using namespace std::chrono_literals;

TEST_CASE("tasks posted from another thread run on the loop, in order") {
    EventLoop loop;
    const auto loopThread = std::this_thread::get_id();
    std::string ran;
    std::thread other([&] {
        for (const char name : {'a', 'b'})
            loop.post([&, name] { ran += std::this_thread::get_id() == loopThread ? name : '?'; });
        loop.post([&] { loop.stop(); });
    });
    loop.run();
    other.join();
    CHECK(ran == "ab");
}

TEST_CASE("a timer that is restarted, cancelled or destroyed does not run, even if it was due") {
    EventLoop loop;
    std::string ran;
    Timer first(loop);
    Timer restarted(loop);
    Timer cancelled(loop);
    std::optional<Timer> destroyed(loop);
    first.start(0ms, [&] {
        cancelled.cancel();
        destroyed.reset();
        restarted.start(1ms, [&] {
            ran += "last";
            loop.stop();
        });
    });
    for (Timer* timer : {&restarted, &cancelled, &*destroyed})
        timer->start(0ms, [&] { ran += "stale "; });
    loop.run();
    CHECK(ran == "last");
}
