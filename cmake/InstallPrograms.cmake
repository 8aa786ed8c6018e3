# `cmake --install` gives the programs. `--component libraries` then adds what they need to run on another machine.
include(GNUInstallDirs)

# From the folder of the programs.
set(library_folder ../lib/glslayout)
if(APPLE)
    set(search_path @loader_path/${library_folder})
else()
    set(search_path $ORIGIN/${library_folder})
endif()
set_target_properties(glslayout glslayout-compiler PROPERTIES INSTALL_RPATH ${search_path})
install(TARGETS glslayout glslayout-compiler RUNTIME COMPONENT programs)

install(CODE "
    set(programs \"$<TARGET_FILE:glslayout>\" \"$<TARGET_FILE:glslayout-compiler>\")
    set(program_folder \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")
    set(destination \"\${program_folder}/$<IF:$<PLATFORM_ID:Windows>,.,${library_folder}>\")
    set(search_path \"${search_path}\")
    set(strip \"${CMAKE_STRIP}\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/BundleLibraries.cmake\")"
    COMPONENT libraries EXCLUDE_FROM_ALL)
