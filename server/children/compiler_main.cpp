// glslayout-compiler, the child that runs glslang.

#include "analysis/glslang/compiler.hpp"
#include "server/children/compiler_wire.hpp"
#include "server/children/serve_jobs.hpp"

int main(int argc, char** argv) {
    using namespace glslayout;
    return serveJobs({"glslayout-compiler", "glslang " + glslangVersion(), {argv + 1, argv + argc}}, compile);
}
