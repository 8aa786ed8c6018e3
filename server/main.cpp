#include "server/cli/command_line.hpp"
#include "server/platform/standard_streams.hpp"

int main(int argc, char** argv) {
    glslayout::setUpStandardStreams();
    return glslayout::runCommandLine(argc, argv);
}
