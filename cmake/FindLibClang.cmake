# Clang's own CMake package needs all of LLVM's development files, and Debian keeps libclang out of the usual folders.
# Gives the target LibClang::LibClang, and LibClang_RESOURCE_DIR, whose `include` holds stddef.h and the like.
# MinGW builds use the libclang of the machine that they run on, so they need only its headers and get no such folder.
file(GLOB debian_prefixes /usr/lib/llvm-*)
list(SORT debian_prefixes COMPARE NATURAL ORDER DESCENDING)
find_path(LibClang_INCLUDE_DIR clang-c/Index.h PATHS ${debian_prefixes} PATH_SUFFIXES include)

# An import library that asks for libclang.dll only when a function is first called.
function(write_delay_import_library library)
    file(GLOB headers ${LibClang_INCLUDE_DIR}/clang-c/*.h)
    set(functions "")
    foreach(header IN LISTS headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "clang_[A-Za-z0-9_]+" names "${text}")
        list(APPEND functions ${names})
    endforeach()
    list(REMOVE_DUPLICATES functions)
    list(JOIN functions "\n" functions)
    file(CONFIGURE OUTPUT ${library}.def CONTENT "LIBRARY libclang.dll\nEXPORTS\n${functions}\n")
    if(${library}.def IS_NEWER_THAN ${library})
        execute_process(COMMAND ${CMAKE_DLLTOOL} --input-def ${library}.def --output-delaylib ${library}
            WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endfunction()

if(MINGW)
    set(required LibClang_INCLUDE_DIR CMAKE_DLLTOOL)
    set(LibClang_LIBRARY ${CMAKE_CURRENT_BINARY_DIR}/libclang_delayed.a)
else()
    set(required LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR)
    cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH clang_prefix)
    find_library(LibClang_LIBRARY NAMES clang libclang PATHS ${clang_prefix}/lib NO_DEFAULT_PATH)
    file(GLOB resource_folders ${clang_prefix}/lib/clang/*)
    list(SORT resource_folders COMPARE NATURAL ORDER DESCENDING)
    find_path(LibClang_RESOURCE_DIR include/stddef.h PATHS ${resource_folders} NO_DEFAULT_PATH)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang REQUIRED_VARS ${required}
    REASON_FAILURE_MESSAGE "Install libclang, or pass -DGLSLAYOUT_LIBCLANG=OFF to leave C and C++ structs unchecked.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
    add_library(LibClang::LibClang UNKNOWN IMPORTED GLOBAL)
    set_target_properties(LibClang::LibClang PROPERTIES
        IMPORTED_LOCATION ${LibClang_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LibClang_INCLUDE_DIR})
    if(MINGW)
        write_delay_import_library(${LibClang_LIBRARY})
        target_link_libraries(LibClang::LibClang INTERFACE delayimp)
    endif()
endif()
