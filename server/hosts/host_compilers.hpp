#pragma once

#include "analysis/twins/host_layout.hpp"
#include "analysis/twins/pairing.hpp"
#include "server/children/clang_process.hpp"
#include "server/project/snapshot.hpp"

namespace glslayout {

/// What one search for twins passes on to the next. Any thread may use it.
class HostHistory {
public:
    void noteProblem(std::string problem);
    /// Why libclang has given no answer, each reason once. The user is to be told.
    std::vector<std::string> takeProblems();

    /// A struct goes by its path and name.
    void noteKnownWithPrelude(std::string name);
    bool wasKnownWithPrelude(const std::string& name);

private:
    std::mutex mutex_;
    std::vector<std::string> problems_;
    std::size_t takenProblems_ = 0;
    std::set<std::string> knownWithPrelude_;
};

/// Gets the layouts of host structs: from libclang for C and C++, and from their declarations for Rust. A file is
/// parsed once for as long as all that it read is unchanged.
class HostCompilers {
public:
    /// `clang` runs `clangProgram`. Once it is aborted, `layOut` throws `Cancelled`.
    HostCompilers(Child& clang, HostHistory& history) : clang_(clang), history_(history) {}

    HostLayout layOut(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host);

private:
    struct Attempt;
    /// By the offset of each struct's `{`.
    using FileLayouts = std::map<std::uint32_t, HostLayout>;

    HostLayout layOutWithClang(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host);
    HostLayout layOutEitherWay(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host, Attempt attempt);
    HostLayout layOutOnce(Snapshot& snapshot, const HostIndex& index, const HostCandidate& host,
                          const Attempt& attempt);
    FileLayouts run(Snapshot& snapshot, const ClangJob& job);

    Child& clang_;
    HostHistory& history_;
};

} // namespace glslayout
