#include "server/children/serve_jobs.hpp"

#include "analysis/support/format.hpp"
#include "server/platform/child_setup.hpp"
#include "server/version.hpp"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace glslayout {
namespace {

std::optional<std::string> readInput(std::size_t size) {
    std::string bytes(size, '\0');
    if (std::fread(bytes.data(), 1, size, stdin) != size)
        return std::nullopt;
    return bytes;
}

bool hasInput() {
    return std::ungetc(std::getchar(), stdin) != EOF;
}

bool writeAll(std::FILE* output, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), output) == bytes.size() && std::fflush(output) == 0;
}

std::optional<std::size_t> parseMemoryLimit(const std::vector<std::string_view>& arguments) {
    if (arguments.size() != 2 || arguments[0] != wire::memoryLimitOption)
        return std::nullopt;
    const std::string_view text = arguments[1];
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(size) : std::nullopt;
}

int refuse(const std::string& message) {
    constexpr int usageStatus = 2;
    std::fputs(message.c_str(), stderr);
    return usageStatus;
}

} // namespace

int serveFrames(const ChildMain& main, const std::function<std::optional<std::string>(std::string_view)>& answer) {
    if (main.arguments.size() == 1 && main.arguments[0] == "--version") {
        std::puts(format("{} {} ({})", main.executable, version(), main.library).c_str());
        return EXIT_SUCCESS;
    }
    const std::optional<std::size_t> memoryLimit = parseMemoryLimit(main.arguments);
    if (!memoryLimit)
        return refuse(format("{} is started by glslayout. Usage: --version | --memory-limit BYTES\n", main.executable));

    // The libraries are not written to survive `std::bad_alloc`.
    std::set_new_handler([] { std::_Exit(wire::outOfMemoryStatus); });
    setUpChildProcess(*memoryLimit);
    // A library may print there, as glslang does when it has no built-ins for a stage in a version.
    std::FILE* results = takeStandardOutput();

    while (hasInput()) {
        const std::optional<std::string> body = wire::readBody(readInput);
        const std::optional<std::string> frame = body ? answer(*body) : std::nullopt;
        if (!frame)
            return refuse(format("{}: the input is not a job from this release of glslayout\n", main.executable));
        if (!results || !writeAll(results, *frame))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

} // namespace glslayout
