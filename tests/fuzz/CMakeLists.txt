add_library(glslayout_fuzz_targets STATIC
    builds.cpp configuration.cpp dumps.cpp features.cpp hosts.cpp messages.cpp promise.cpp sections.cpp shaders.cpp)
target_link_libraries(glslayout_fuzz_targets PUBLIC glslayout_test_support glslayout_server)

add_executable(fuzz_tests edit_check.cpp mutations_test.cpp samples.cpp typing_test.cpp)
target_link_libraries(fuzz_tests PRIVATE glslayout_fuzz_targets)
add_test(NAME fuzz COMMAND fuzz_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(GLSLAYOUT_FUZZERS)
    foreach(entry IN ITEMS Preprocessor Shader Sections Host Build Dump Messages Configuration)
        string(TOLOWER fuzz_${entry} fuzzer)
        add_executable(${fuzzer} libfuzzer_entry.cpp)
        target_compile_definitions(${fuzzer} PRIVATE GLSLAYOUT_FUZZ_TARGET=fuzz${entry})
        target_link_libraries(${fuzzer} PRIVATE glslayout_fuzz_targets)
        target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
