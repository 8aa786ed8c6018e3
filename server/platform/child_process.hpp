#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glslayout {

/// A running program whose standard input and output lead here. It is ended with this object.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    struct Exit {
        /// Absent if it did not exit by itself.
        std::optional<int> status;
        /// Such as "exit status 1", "Segmentation fault" or "exception 0xC0000005".
        std::string description;
    };

    /// `command` is a path and its arguments; no shell or `PATH` is involved. Throws `std::system_error`.
    explicit ChildProcess(std::vector<std::string> command);
    ~ChildProcess();

    /// These move all the bytes or fail, and after a failure the child is only good for `stop`.
    bool write(std::string_view bytes, Deadline deadline);
    std::optional<std::string> read(std::size_t size, Deadline deadline);
    /// Appends what has come, once anything has. It fails too where the output ends.
    bool readSome(std::string& bytes, Deadline deadline);
    /// Whether the failure was a passed deadline.
    bool timedOut() const;

    /// Ends the child's input, and makes `read` and `write` fail. The only call that another thread may make.
    void hangUp();

    bool isRunning();
    /// Kills it unless it has ended already, and waits for it.
    Exit stop();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace glslayout
