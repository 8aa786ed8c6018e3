#[[
Writes a header from a shader before a target is built, and again whenever the shader, a file that it includes or its
glslayout.json changes. The target can include the header by the name given as OUTPUT.

  glslayout_export(<target> SHADER <file> OUTPUT <header>
                   [LANGUAGE c|cpp|rust]           cpp unless it is given
                   [ASSERT]                        only assertions, on structs that you declare
                   [NAMES <name>...]               blocks and structs, or with ASSERT also Name=HostName
                   [INCLUDE_DIRECTORIES <dir>...]
                   [DEFINES <name[=value]>...]
                   [OPTIONS <option>...])          any other options of `glslayout export`

Call it in the directory that defines the target.
#]]

cmake_policy(VERSION 3.20...3.25)

function(glslayout_export target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ASSERT" "SHADER;OUTPUT;LANGUAGE" "NAMES;INCLUDE_DIRECTORIES;DEFINES;OPTIONS")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "glslayout_export: unexpected arguments: ${arg_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT DEFINED arg_SHADER OR NOT DEFINED arg_OUTPUT)
        message(FATAL_ERROR "glslayout_export needs SHADER and OUTPUT")
    endif()
    if(NOT DEFINED arg_LANGUAGE)
        set(arg_LANGUAGE cpp)
    endif()
    if(arg_ASSERT)
        list(APPEND arg_OPTIONS --assert)
    endif()
    list(TRANSFORM arg_INCLUDE_DIRECTORIES PREPEND -I)
    list(TRANSFORM arg_DEFINES PREPEND -D)

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/glslayout/${target}")
    cmake_path(ABSOLUTE_PATH arg_SHADER NORMALIZE OUTPUT_VARIABLE shader)
    cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${folder}" NORMALIZE OUTPUT_VARIABLE header)
    string(SHA1 header_id "${header}")
    set(depfile "${folder}/${header_id}.d")

    add_custom_command(OUTPUT "${header}"
        COMMAND glslayout::glslayout export --lang ${arg_LANGUAGE} -o "${header}" --depfile "${depfile}"
                ${arg_INCLUDE_DIRECTORIES} ${arg_DEFINES} ${arg_OPTIONS} -- "${shader}" ${arg_NAMES}
        DEPENDS "${shader}" "$<TARGET_FILE:glslayout::glslayout>"
        DEPFILE "${depfile}"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMENT "Exporting ${arg_OUTPUT} from ${arg_SHADER}"
        VERBATIM)
    target_sources(${target} PRIVATE "${header}")
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
