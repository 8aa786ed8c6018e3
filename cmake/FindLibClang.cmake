# Clang's own CMake package needs all of LLVM's development files, and Debian keeps libclang out of the usual folders.
# Gives the target LibClang::LibClang, and LibClang_RESOURCE_DIR, whose `include` holds stddef.h and the like.
file(GLOB debian_prefixes /usr/lib/llvm-*)
list(SORT debian_prefixes COMPARE NATURAL ORDER DESCENDING)
find_path(LibClang_INCLUDE_DIR clang-c/Index.h PATHS ${debian_prefixes} PATH_SUFFIXES include)
cmake_path(GET LibClang_INCLUDE_DIR PARENT_PATH clang_prefix)
find_library(LibClang_LIBRARY NAMES clang libclang PATHS ${clang_prefix}/lib NO_DEFAULT_PATH)
file(GLOB resource_folders ${clang_prefix}/lib/clang/*)
list(SORT resource_folders COMPARE NATURAL ORDER DESCENDING)
find_path(LibClang_RESOURCE_DIR include/stddef.h PATHS ${resource_folders} NO_DEFAULT_PATH)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibClang REQUIRED_VARS LibClang_LIBRARY LibClang_INCLUDE_DIR LibClang_RESOURCE_DIR
    REASON_FAILURE_MESSAGE "Install libclang, or pass -DGLSLAYOUT_LIBCLANG=OFF to leave C and C++ structs unchecked.")

if(LibClang_FOUND AND NOT TARGET LibClang::LibClang)
    add_library(LibClang::LibClang UNKNOWN IMPORTED GLOBAL)
    set_target_properties(LibClang::LibClang PROPERTIES
        IMPORTED_LOCATION ${LibClang_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${LibClang_INCLUDE_DIR})
endif()
