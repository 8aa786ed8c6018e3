find_package(Asio REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(glslayout_protocol STATIC ${sources})
target_link_libraries(glslayout_protocol PUBLIC Asio::Asio nlohmann_json::nlohmann_json)
if(WIN32)
    target_link_libraries(glslayout_protocol PUBLIC ws2_32 mswsock)
endif()
