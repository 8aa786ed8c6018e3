# Builds glslang and SPIRV-Tools from the folder GLSLAYOUT_GLSLANG_SOURCES, for a toolchain that has no packages of
# them. It gives the targets and the version that those packages would.
block(PROPAGATE glslang_VERSION_MAJOR)
    set(sources ${GLSLAYOUT_GLSLANG_SOURCES})
    # Their options then take the values set here.
    set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

    set(SPIRV-Headers_SOURCE_DIR ${sources}/spirv-headers)
    set(SKIP_SPIRV_TOOLS_INSTALL ON)
    set(SPIRV_SKIP_EXECUTABLES ON)
    set(SPIRV_SKIP_TESTS ON)
    set(SPIRV_WERROR OFF)
    add_subdirectory(${sources}/spirv-tools spirv-tools EXCLUDE_FROM_ALL SYSTEM)

    foreach(option IN ITEMS BUILD_EXTERNAL ENABLE_GLSLANG_BINARIES ENABLE_HLSL ENABLE_OPT ENABLE_PCH ENABLE_SPVREMAPPER)
        set(${option} OFF)
    endforeach()
    add_subdirectory(${sources}/glslang glslang EXCLUDE_FROM_ALL SYSTEM)
    # The tests spend most of their time in it.
    target_compile_options(glslang PRIVATE $<$<NOT:$<CONFIG:Release>>:-O1>)
    # An installed glslang has SPIRV/ inside glslang/, which the name of the source folder imitates.
    target_include_directories(SPIRV INTERFACE $<BUILD_INTERFACE:${sources}>)
    get_directory_property(glslang_VERSION_MAJOR DIRECTORY ${sources}/glslang DEFINITION GLSLANG_VERSION_MAJOR)
endblock()
