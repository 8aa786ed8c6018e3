# Runs at install time. Copies the shared libraries that `programs` need and the system lacks into `destination`.
cmake_policy(VERSION 3.25...4.4)

file(GET_RUNTIME_DEPENDENCIES
    EXECUTABLES ${programs}
    RESOLVED_DEPENDENCIES_VAR libraries
    POST_INCLUDE_REGEXES "/lib(glslang|SPIRV)[^/]*$"
    POST_EXCLUDE_REGEXES "^(/usr)?/lib" "[Ss]ystem32")

foreach(library IN LISTS libraries)
    # A VSIX cannot hold links, so each library becomes one file under the name by which it is loaded.
    cmake_path(GET library FILENAME name)
    file(REAL_PATH "${library}" file)
    file(INSTALL "${file}" DESTINATION "${destination}" RENAME "${name}" TYPE PROGRAM)
    # macOS refuses a library whose signature no longer fits it.
    if(CMAKE_INSTALL_DO_STRIP AND strip AND NOT CMAKE_HOST_APPLE)
        execute_process(COMMAND "${strip}" -x "$ENV{DESTDIR}${destination}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()

# conda's compilers put their own prefix first in the search path, and it means nothing on another machine.
if(CMAKE_HOST_LINUX)
    foreach(program IN LISTS programs)
        cmake_path(GET program FILENAME name)
        file(RPATH_SET FILE "$ENV{DESTDIR}${program_folder}/${name}" NEW_RPATH "${search_path}")
    endforeach()
endif()
