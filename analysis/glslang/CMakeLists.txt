if(NOT GLSLAYOUT_GLSLANG_SOURCES)
    # Debian's glslang package names this target without finding it.
    find_package(Threads REQUIRED)
    find_package(SPIRV-Tools CONFIG REQUIRED)
    find_package(glslang CONFIG REQUIRED)
endif()
set(GLSLAYOUT_GLSLANG_MAJOR ${glslang_VERSION_MAJOR} CACHE INTERNAL "For the tests that need a newer glslang")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(glslayout_compiler STATIC ${sources})
target_link_libraries(glslayout_compiler
    PUBLIC glslayout_analysis
    PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits
    # The target's name depends on how the package was built.
    $<IF:$<TARGET_EXISTS:SPIRV-Tools-static>,SPIRV-Tools-static,SPIRV-Tools>)
