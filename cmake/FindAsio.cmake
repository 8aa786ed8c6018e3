# Standalone asio is headers only and installs no CMake package. Defines Asio::Asio.
find_path(Asio_INCLUDE_DIR asio/io_context.hpp)
find_package(Threads REQUIRED)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Asio REQUIRED_VARS Asio_INCLUDE_DIR)

if(Asio_FOUND AND NOT TARGET Asio::Asio)
    add_library(Asio::Asio INTERFACE IMPORTED)
    target_include_directories(Asio::Asio INTERFACE ${Asio_INCLUDE_DIR})
    target_link_libraries(Asio::Asio INTERFACE Threads::Threads)
endif()
