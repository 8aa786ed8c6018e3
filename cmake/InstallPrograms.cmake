# `cmake --install` gives the programs. For another machine, the components `libraries` and `licences` then add the shared
# libraries that they load, and the licences of all that is in them.
include(GNUInstallDirs)

get_target_property(programs programs MANUALLY_ADDED_DEPENDENCIES)
list(TRANSFORM programs REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE program_files)

# From the folder of the programs.
set(library_folder ../lib/glslayout)
if(APPLE)
    set(search_path @loader_path/${library_folder})
else()
    set(search_path $ORIGIN/${library_folder})
endif()
# CMake would otherwise pad the built programs' search path with empty entries, which stand for the working directory.
set_target_properties(${programs} PROPERTIES
    INSTALL_RPATH ${search_path} INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS ${programs} RUNTIME COMPONENT programs)
install(FILES editors/glslayout.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/glslayout)
set(licence_folder ${CMAKE_INSTALL_DATADIR}/licenses/glslayout)
install(FILES LICENSE DESTINATION ${licence_folder})

# MinGW links all but libclang into the programs.
if(NOT (MINGW AND GLSLAYOUT_STATIC_RUNTIME AND GLSLAYOUT_GLSLANG_SOURCES))
    install(CODE "
        set(programs \"${program_files}\")
        set(program_folder \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")
        set(destination \"\${program_folder}/$<IF:$<PLATFORM_ID:Windows>,.,${library_folder}>\")
        set(search_path \"${search_path}\")
        set(strip \"${CMAKE_STRIP}\")
        include(\"${CMAKE_CURRENT_LIST_DIR}/BundleLibraries.cmake\")"
        COMPONENT libraries EXCLUDE_FROM_ALL)
endif()

if(GLSLAYOUT_LIBCLANG AND NOT MINGW)
    set(bundled_libclang ${LibClang_LIBRARY})
    # The system's headers include these, and the child looks for them here. OpenMP's are links, which a VSIX
    # cannot hold.
    cmake_path(SET header_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${library_folder}/clang/include)
    install(DIRECTORY ${LibClang_RESOURCE_DIR}/include/ DESTINATION ${header_folder}
        COMPONENT libraries EXCLUDE_FROM_ALL MESSAGE_NEVER PATTERN "omp*.h" EXCLUDE)
endif()

install(CODE "
    set(libclang \"${bundled_libclang}\")
    set(destination \"\${CMAKE_INSTALL_PREFIX}/${licence_folder}\")
    set(glslang \"${glslang_DIR}\")
    set(glslang_sources \"${GLSLAYOUT_GLSLANG_SOURCES}\")
    set(asio \"${Asio_INCLUDE_DIR}\")
    set(cli11 \"${CLI11_DIR}\")
    set(fmt \"${fmt_DIR}\")
    set(json \"${nlohmann_json_DIR}\")
    set(spdlog \"${spdlog_DIR}\")
    set(compiler \"${CMAKE_CXX_COMPILER}\")
    set(is_mingw \"${MINGW}\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/BundleLicences.cmake\")"
    COMPONENT licences EXCLUDE_FROM_ALL)
