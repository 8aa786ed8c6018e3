// glslayout-clang, the child that runs libclang.

#include "analysis/clang/lay_out.hpp"
#include "server/children/clang_wire.hpp"
#include "server/children/serve_jobs.hpp"
#include "server/platform/executable_path.hpp"
#include "server/platform/libclang.hpp"
#include "server/platform/native_path.hpp"

namespace glslayout {
namespace {

/// A package carries Clang's own headers. Any other build uses those that it was built with, or for Windows
/// names none, so that the user's libclang finds its own.
std::string resourceFolder() {
    const std::filesystem::path programs = nativePath(siblingExecutablePath("glslayout-clang")).parent_path();
    const std::filesystem::path bundled = programs / "../lib/glslayout/clang";
    return std::filesystem::exists(bundled) ? portablePath(bundled) : GLSLAYOUT_CLANG_RESOURCES;
}

ClangResult layOut(const ClangJob& job) {
    return layOutWithClang(job, resourceFolder());
}

} // namespace
} // namespace glslayout

int main(int argc, char** argv) {
    using namespace glslayout;
    if (!loadLibclang())
        return wire::noLibraryStatus;
    return serveJobs({"glslayout-clang", clangVersion(), {argv + 1, argv + argc}}, layOut);
}
