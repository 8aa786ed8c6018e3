# Each header here is implemented beside it, or once in each system's folder.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${platform}/*.cpp)
add_library(glslayout_platform STATIC ${sources})
target_link_libraries(glslayout_platform PUBLIC glslayout_analysis glslayout_protocol)

# The manifest makes arguments and the C library's paths UTF-8. The object file expands wildcards in arguments, which
# Windows' shells leave to the program.
if(MSVC)
    target_sources(glslayout_platform INTERFACE windows/program.manifest)
    target_link_options(glslayout_platform INTERFACE setargv.obj)
elseif(WIN32)
    target_sources(glslayout_platform INTERFACE windows/program.rc)
    target_link_options(glslayout_platform INTERFACE -l:CRT_glob.o)
endif()
