# Installs what `find_package(glslayout)` reads.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_DATADIR}/cmake/glslayout)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/glslayoutConfig.cmake.in glslayoutConfig.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_BINDIR)
# The package is a tool, so it serves a project that is built for any machine.
write_basic_package_version_file(glslayoutConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/glslayoutConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/glslayoutConfigVersion.cmake
    ${CMAKE_CURRENT_LIST_DIR}/GlslayoutExport.cmake DESTINATION ${package_folder})
