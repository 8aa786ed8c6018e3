# Lends Debian's header-only libraries to a compiler for another system.
file(GLOB host_packages /usr/lib/*-linux-gnu*/cmake)
set(CMAKE_PREFIX_PATH /usr ${host_packages})

# The libraries lie among the headers of Linux's C library, which the compiler must not see, so it gets links to them
# alone. CMake leaves out the packages' own /usr/include once the compiler has a folder whose name ends that way.
get_property(is_try_compile GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT is_try_compile)
    set(headers ${CMAKE_BINARY_DIR}/usr/include)
    file(MAKE_DIRECTORY ${headers})
    foreach(library IN ITEMS asio catch2 CLI fmt nlohmann spdlog)
        file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
    endforeach()
    set(CMAKE_CXX_FLAGS_INIT "-isystem \"${headers}\"")
endif()
