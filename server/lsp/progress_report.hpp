#pragma once

#include "protocol/connection.hpp"

namespace glslayout {

/// Work that the client is shown to be going on, for as long as this object lives.
class ProgressReport {
public:
    /// `token` is one that the client has supplied. If it has no value, one is asked for, and the report is shown
    /// once the client has agreed.
    ProgressReport(lsp::Connection& connection, std::string title, bool isCancellable, const Json& token = {});
    ProgressReport(const ProgressReport&) = delete;
    ProgressReport& operator=(const ProgressReport&) = delete;
    ~ProgressReport();

    /// As JSON text.
    const std::string& token() const { return token_; }
    bool isShown() const { return *isShown_; }
    void update(std::size_t done, std::size_t total);

private:
    lsp::Connection& connection_;
    std::string token_;
    /// Shared with the request for a token, which may outlive this.
    std::shared_ptr<bool> isShown_ = std::make_shared<bool>(false);
    std::uint32_t percentage_ = 0;
};

} // namespace glslayout
