#pragma once

// The child's side of child.hpp.

#include "server/children/wire.hpp"

#include <functional>

namespace glslayout {

struct ChildMain {
    std::string_view executable;
    /// For `--version`: the library that it runs and its release, such as "glslang 15.1.0".
    std::string library;
    std::vector<std::string_view> arguments;
};

/// `answer` turns the body of a job into the frame of its result, or into nothing if the body is malformed.
int serveFrames(const ChildMain& main, const std::function<std::optional<std::string>(std::string_view)>& answer);

/// The whole `main` of a child. It answers jobs from standard input on standard output, until the input ends.
template <typename Job, typename Result>
int serveJobs(const ChildMain& main, Result (*run)(const Job&)) {
    return serveFrames(main, [run](std::string_view body) {
        const std::optional<Job> job = wire::decode<Job>(body);
        return job ? std::optional(wire::encode(run(*job))) : std::nullopt;
    });
}

} // namespace glslayout
