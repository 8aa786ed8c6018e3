find_package(Catch2 REQUIRED)

# Tests take far longer to optimise than to run.
if(NOT MSVC AND NOT GLSLAYOUT_FUZZERS)
    add_compile_options(-O0)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(glslayout_test_support STATIC ${sources})
target_link_libraries(glslayout_test_support PUBLIC Catch2::Catch2 glslayout_analysis glslayout_protocol
    PRIVATE glslayout_platform)
target_compile_definitions(glslayout_test_support PUBLIC
    GLSLAYOUT_GLSLANG_MAJOR=$<IF:$<BOOL:${GLSLAYOUT_GLSLANG}>,${GLSLAYOUT_GLSLANG_MAJOR},0>)

if(WIN32)
    set(other_system posix)
else()
    set(other_system windows)
endif()

# Makes the executable FOLDER_tests from the sources in FOLDER that are for this system, linked with the other arguments.
function(add_suite folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/tests/${folder}/${other_system}/")
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE glslayout_test_support ${ARGN})
    add_test(NAME ${folder} COMMAND ${folder}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_library(glslayout_no_glslang OBJECT EXCLUDE_FROM_ALL stand_in/no_glslang.cpp)
target_link_libraries(glslayout_no_glslang PRIVATE glslayout_test_support)
add_suite(analysis glslayout_analysis)
if(GLSLAYOUT_GLSLANG)
    target_link_libraries(analysis_tests PRIVATE glslayout_compiler)
else()
    target_link_libraries(analysis_tests PRIVATE glslayout_no_glslang)
    # These test nothing else.
    set_source_files_properties(analysis/compiler_test.cpp analysis/spirv_listing_test.cpp analysis/spirv_types_test.cpp
        PROPERTIES HEADER_FILE_ONLY ON)
endif()
add_suite(protocol glslayout_protocol)
add_suite(server glslayout_server)
target_sources(server_tests PRIVATE fuzz/samples.cpp)
add_executable(stand-in-compiler stand_in/compiler.cpp ../server/children/compiler_main.cpp)
target_link_libraries(stand-in-compiler PRIVATE glslayout_child glslayout_platform)
add_dependencies(server_tests programs stand-in-compiler)
if(MINGW AND GLSLAYOUT_LIBCLANG)
    add_library(stand-in-libclang SHARED stand_in/windows/libclang.cpp)
    set_target_properties(stand-in-libclang PROPERTIES PREFIX "" DEFINE_SYMBOL _CINDEX_LIB_)
    target_include_directories(stand-in-libclang SYSTEM PRIVATE ${LibClang_INCLUDE_DIR})
    add_dependencies(server_tests stand-in-libclang)
endif()

# Exported structs are tried on real compilers. The tests that need rustc or GLM are skipped without them.
find_program(RUSTC rustc)
find_path(GLM_INCLUDE_DIR glm/glm.hpp)
set(runs_compilers false)
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    set(runs_compilers true)
    add_test(NAME host_example COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
        -DGENERATOR=${CMAKE_GENERATOR} -DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DCXX=${CMAKE_CXX_COMPILER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/host_example.cmake)
endif()
set_property(SOURCE support/host_compiler.cpp PROPERTY COMPILE_DEFINITIONS GLSLAYOUT_RUNS_COMPILERS=${runs_compilers}
    GLSLAYOUT_CC="${CMAKE_C_COMPILER}" GLSLAYOUT_CXX="${CMAKE_CXX_COMPILER}"
    GLSLAYOUT_RUSTC="$<$<BOOL:${RUSTC}>:${RUSTC}>" GLSLAYOUT_GLM="$<$<BOOL:${GLM_INCLUDE_DIR}>:${GLM_INCLUDE_DIR}>")

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME folder_order COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/folder_order.py)
    add_test(NAME built_in_table
        COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/analysis/semantics/built_in_table/generate.py --check)
    set_tests_properties(built_in_table PROPERTIES SKIP_RETURN_CODE 77)
endif()

add_subdirectory(fuzz)
if(GLSLAYOUT_GLSLANG AND GLSLAYOUT_LIBCLANG)
    add_subdirectory(editors)
    add_subdirectory(install)
endif()
