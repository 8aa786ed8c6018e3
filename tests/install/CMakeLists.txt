if(LINUX)
    foreach(way archive source nvim vsix)
        add_test(NAME install_${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${way} ${PROJECT_BINARY_DIR})
        set_tests_properties(install_${way} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
    set_tests_properties(install_vsix PROPERTIES RUN_SERIAL ON)
    # Its build takes seconds from ccache, but has to be given the time of a cold one.
    set_tests_properties(install_source PROPERTIES TIMEOUT 3600)
endif()
