find_package(CLI11 2.1 REQUIRED)
find_package(spdlog 1.10 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|child_main|child_setup)\\.cpp$")
add_library(glslayout_server STATIC ${sources})
target_link_libraries(glslayout_server PUBLIC glslayout_analysis glslayout_protocol CLI11::CLI11)
# Headers only: log.cpp compiles spdlog once, so there is no shared library to load at start.
target_include_directories(glslayout_server SYSTEM PRIVATE
    $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS GLSLAYOUT_VERSION="${PROJECT_VERSION}")

# What `./dev build` builds.
add_custom_target(programs)

# The child compiles its few sources itself, to stay clear of the server's libraries.
add_executable(glslayout-compiler compiler/child_main.cpp compiler/wire.cpp platform/child_setup.cpp version.cpp)
target_link_libraries(glslayout-compiler PRIVATE glslayout_compiler)
add_dependencies(programs glslayout-compiler)

add_executable(glslayout main.cpp)
target_link_libraries(glslayout PRIVATE glslayout_server)
if(GLSLAYOUT_STATIC_RUNTIME AND LINUX)
    target_link_options(glslayout PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()
add_dependencies(programs glslayout)
