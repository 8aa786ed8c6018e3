find_package(Catch2 REQUIRED)

# Tests take far longer to optimise than to run.
if(NOT MSVC AND NOT GLSLAYOUT_FUZZERS)
    add_compile_options(-O0)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(glslayout_test_support STATIC ${sources})
target_link_libraries(glslayout_test_support PUBLIC Catch2::Catch2 glslayout_analysis glslayout_protocol)
target_compile_definitions(glslayout_test_support PUBLIC GLSLAYOUT_GLSLANG_MAJOR=${GLSLAYOUT_GLSLANG_MAJOR})
set_source_files_properties(support/project.cpp PROPERTIES
    COMPILE_DEFINITIONS GLSLAYOUT_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# Makes the executable FOLDER_tests from every source below FOLDER, linked with the other arguments.
function(add_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(sources)
        add_executable(${folder}_tests ${sources})
        target_link_libraries(${folder}_tests PRIVATE glslayout_test_support ${ARGN})
        add_test(NAME ${folder} COMMAND ${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endif()
endfunction()

add_suite(analysis glslayout_analysis glslayout_compiler)
add_suite(protocol glslayout_protocol)
add_suite(server glslayout_server)
target_sources(server_tests PRIVATE fuzz/samples.cpp)
add_dependencies(server_tests programs)

# Exported structs are tried on real compilers. The tests that need rustc or GLM are skipped without them.
find_program(RUSTC rustc)
find_path(GLM_INCLUDE_DIR glm/glm.hpp)
set_property(SOURCE support/host_compiler.cpp PROPERTY COMPILE_DEFINITIONS
    GLSLAYOUT_CC="${CMAKE_C_COMPILER}" GLSLAYOUT_CXX="${CMAKE_CXX_COMPILER}"
    GLSLAYOUT_RUSTC="$<$<BOOL:${RUSTC}>:${RUSTC}>" GLSLAYOUT_GLM="$<$<BOOL:${GLM_INCLUDE_DIR}>:${GLM_INCLUDE_DIR}>")
add_test(NAME host_example COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
    -DGENERATOR=${CMAKE_GENERATOR} -DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DCXX=${CMAKE_CXX_COMPILER}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/host_example.cmake)

add_subdirectory(editors)
add_subdirectory(fuzz)
add_subdirectory(install)
