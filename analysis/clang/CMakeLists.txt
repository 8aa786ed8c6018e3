find_package(LibClang REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(glslayout_clang STATIC ${sources})
target_link_libraries(glslayout_clang PUBLIC glslayout_analysis PRIVATE LibClang::LibClang)
