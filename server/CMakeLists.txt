find_package(CLI11 2.1 REQUIRED)
find_package(spdlog 1.10 REQUIRED)

add_subdirectory(platform)

file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "^(main|children/.*_main|children/serve_jobs|platform/.*)\\.cpp$")
add_library(glslayout_server STATIC ${sources})
target_link_libraries(glslayout_server PUBLIC glslayout_analysis glslayout_protocol glslayout_platform CLI11::CLI11)
# Headers only: log.cpp compiles spdlog once, so there is no shared library to load at start.
target_include_directories(glslayout_server SYSTEM PRIVATE
    $<TARGET_PROPERTY:spdlog::spdlog_header_only,INTERFACE_INCLUDE_DIRECTORIES>)
if(MINGW)
    # libstdc++'s own semaphore can miss a wake-up there, and a `std::jthread` that is asked to stop then never ends.
    target_compile_definitions(glslayout_server PUBLIC _GLIBCXX_USE_POSIX_SEMAPHORE)
endif()
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS GLSLAYOUT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(children/compiler_process.cpp PROPERTIES
    COMPILE_DEFINITIONS GLSLAYOUT_HAS_GLSLANG=$<BOOL:${GLSLAYOUT_GLSLANG}>)
set_source_files_properties(children/clang_process.cpp PROPERTIES
    COMPILE_DEFINITIONS GLSLAYOUT_HAS_LIBCLANG=$<BOOL:${GLSLAYOUT_LIBCLANG}>)

# What `./dev build` builds.
add_custom_target(programs)

# What every child links. It compiles its few sources itself, to stay clear of the server's libraries.
add_library(glslayout_child OBJECT children/serve_jobs.cpp platform/${platform}/child_setup.cpp version.cpp)
target_link_libraries(glslayout_child PUBLIC glslayout_analysis)

if(GLSLAYOUT_GLSLANG)
    add_executable(glslayout-compiler children/compiler_main.cpp)
    target_link_libraries(glslayout-compiler PRIVATE glslayout_child glslayout_compiler)
    add_dependencies(programs glslayout-compiler)
endif()

if(GLSLAYOUT_LIBCLANG)
    add_executable(glslayout-clang children/clang_main.cpp)
    target_compile_definitions(glslayout-clang PRIVATE GLSLAYOUT_CLANG_RESOURCES="${LibClang_RESOURCE_DIR}")
    target_link_libraries(glslayout-clang PRIVATE glslayout_child glslayout_clang glslayout_platform)
    add_dependencies(programs glslayout-clang)
endif()

add_executable(glslayout main.cpp)
target_link_libraries(glslayout PRIVATE glslayout_server)
if(GLSLAYOUT_STATIC_RUNTIME AND LINUX)
    target_link_options(glslayout PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()
add_dependencies(programs glslayout)
