// glslayout-compiler: answers compile jobs from standard input on standard output, until the input ends.

#include "analysis/glslang/compiler.hpp"
#include "analysis/support/format.hpp"
#include "server/children/wire.hpp"
#include "server/platform/child_setup.hpp"
#include "server/version.hpp"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace glslayout {
namespace {

constexpr int usageStatus = 2;

std::optional<std::string> readInput(std::size_t size) {
    std::string bytes(size, '\0');
    if (std::fread(bytes.data(), 1, size, stdin) != size)
        return std::nullopt;
    return bytes;
}

bool writeAll(std::FILE* output, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), output) == bytes.size() && std::fflush(output) == 0;
}

int serveJobs(std::size_t memoryLimit) {
    // glslang is not written to survive `std::bad_alloc`.
    std::set_new_handler([] { std::_Exit(wire::outOfMemoryStatus); });
    setUpChildProcess(memoryLimit);
    // glslang prints there when it has no built-ins for a stage in a version.
    std::FILE* results = takeStandardOutput();

    while (const auto header = readInput(wire::headerSize)) {
        const auto size = wire::decodeBodySize(*header);
        const auto body = size ? readInput(*size) : std::nullopt;
        const auto job = body ? wire::decodeJob(*body) : std::nullopt;
        if (!job) {
            std::fputs("glslayout-compiler: the input is not a job from this release of glslayout\n", stderr);
            return usageStatus;
        }
        if (!results || !writeAll(results, wire::encode(compile(*job))))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

std::optional<std::size_t> parseSize(std::string_view text) {
    std::size_t size = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), size);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(size) : std::nullopt;
}

int run(const std::vector<std::string_view>& arguments) {
    if (arguments.size() == 1 && arguments[0] == "--version") {
        std::puts(format("glslayout-compiler {} (glslang {})", version(), glslangVersion()).c_str());
        return EXIT_SUCCESS;
    }
    if (arguments.size() == 2 && arguments[0] == wire::memoryLimitOption) {
        if (const auto memoryLimit = parseSize(arguments[1]))
            return serveJobs(*memoryLimit);
    }
    std::fputs("glslayout-compiler is started by glslayout. Usage: --version | --memory-limit BYTES\n", stderr);
    return usageStatus;
}

} // namespace
} // namespace glslayout

int main(int argc, char** argv) {
    return glslayout::run({argv + 1, argv + argc});
}
