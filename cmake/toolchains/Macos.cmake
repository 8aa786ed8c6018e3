# Cross-compiles for macOS on Arm with the Clang, libc++ and system headers that Zig carries, and Debian's header-only
# libraries. It shows that the code compiles and links there. Nothing can be run.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
# Zig would add a sanitizer and debug information to an unoptimised build.
set(options -target aarch64-macos.14.0 -fno-sanitize=undefined -g0)
set(CMAKE_C_COMPILER zig cc ${options})
set(CMAKE_CXX_COMPILER zig c++ ${options})
set(CMAKE_CXX_CREATE_STATIC_LIBRARY "zig ar qcs <TARGET> <OBJECTS>")
set(CMAKE_INSTALL_NAME_TOOL false)
include(${CMAKE_CURRENT_LIST_DIR}/DebianHeaders.cmake)
