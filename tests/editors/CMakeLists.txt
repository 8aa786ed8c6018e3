if(UNIX)
    foreach(editor nvim vscode)
        add_test(NAME ${editor} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${editor} ${PROJECT_BINARY_DIR})
        set_tests_properties(${editor} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
    # A browser and an editor's server leave little of a small machine for other tests.
    set_tests_properties(vscode PROPERTIES RUN_SERIAL ON)
endif()
