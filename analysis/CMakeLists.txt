find_package(fmt 9 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/analysis/(glslang|clang)/")
add_library(glslayout_analysis STATIC ${sources})
# Headers only: support/format.cpp compiles fmt once, so there is no shared library to load at start.
target_include_directories(glslayout_analysis SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)

if(GLSLAYOUT_GLSLANG)
    add_subdirectory(glslang)
endif()
if(GLSLAYOUT_LIBCLANG)
    add_subdirectory(clang)
endif()
