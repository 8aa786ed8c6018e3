#pragma once

#include "server/children/child_queue.hpp"
#include "server/children/compiler_process.hpp"

namespace glslayout {

/// Compiles shaders off the event loop, in the glslang children that all sessions share.
class CompileQueue : public ChildQueue<CompileJob, CompileResult> {
public:
    explicit CompileQueue(lsp::EventLoop& loop, ChildOptions options = {})
        : ChildQueue(loop, glslangProgram(), std::move(options)) {}
};

} // namespace glslayout
