#pragma once

#include "protocol/framing.hpp"
#include "protocol/json/json.hpp"

#include <functional>
#include <optional>
#include <string>

namespace glslayout::test {

/// A descriptor with blocking reads and writes, closed when this goes.
class Channel {
public:
    explicit Channel(int descriptor);
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() { close(); }

    int descriptor() const { return descriptor_; }
    void close();
    void write(std::string_view bytes) const;
    /// Some bytes, or none at the end. Throws if the other end stays silent.
    std::string read() const;
    /// The next message, or a missing value at the end.
    Json readMessage();

private:
    int descriptor_;
    lsp::FrameReader frames_;
};

/// A copy of this process that runs `serve` and exits with its result. It is killed when this goes.
class ServedProcess {
public:
    /// The descriptors become its standard input and output; it inherits no others.
    explicit ServedProcess(const std::function<int()>& serve, int input = 0, int output = 1);
    ServedProcess(const ServedProcess&) = delete;
    ServedProcess& operator=(const ServedProcess&) = delete;
    ~ServedProcess();

    int id() const { return id_; }
    /// The next output on its standard error.
    std::string readError() const { return errors_->read(); }
    /// Waits for its exit status, which is -1 if a signal ended it.
    int wait();
    int stop(int signal);

private:
    int id_ = 0;
    bool running_ = true;
    std::optional<Channel> errors_;
};

} // namespace glslayout::test
