# Installs the project, builds a copy of examples/host against it, and edits the shaders under that build.
# Takes SOURCE and BUILD, the project's folders, and the GENERATOR, MAKE_PROGRAM and CXX that it was configured with.

set(scratch "${BUILD}/tests/host example")
set(example "${scratch}/source")
file(REMOVE_RECURSE "${scratch}")
file(COPY "${SOURCE}/examples/host/" DESTINATION "${example}")

# The command must pass or fail as `outcome` says, and print something that matches `pattern`.
function(expect outcome pattern)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
    set(actual FAIL)
    if(status EQUAL 0)
        set(actual PASS)
    endif()
    if(NOT actual STREQUAL outcome OR NOT log MATCHES "${pattern}")
        message(FATAL_ERROR "expected ${outcome} with \"${pattern}\" from ${ARGN}:\n${log}")
    endif()
    set(log "${log}" PARENT_SCOPE)
endfunction()

function(edit file old new)
    # A build would miss an edit that is made in the same tick of the file system's clock as its last step.
    execute_process(COMMAND "${CMAKE_COMMAND}" -E sleep 0.1)
    file(READ "${example}/${file}" text)
    string(REPLACE "${old}" "${new}" text "${text}")
    file(WRITE "${example}/${file}" "${text}")
endfunction()

set(build "${CMAKE_COMMAND}" --build "${scratch}/build")
expect(PASS "glslayoutConfig" "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${scratch}/prefix")
expect(PASS "Build files" "${CMAKE_COMMAND}" -S "${example}" -B "${scratch}/build" -G "${GENERATOR}"
    "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}" "-DCMAKE_CXX_COMPILER=${CXX}" "-DCMAKE_PREFIX_PATH=${scratch}/prefix")
expect(PASS "Exporting swarm.hpp" ${build})
expect(PASS "^3216 bytes of buffer, 16 of push constants" "${scratch}/build/swarm")

# Only the depfile tells the build of an included file.
edit(mote.glsl "bool isLit;" "bool isLit; float age;")
expect(PASS "Exporting swarm.hpp" ${build})
expect(PASS "^4816 bytes" "${scratch}/build/swarm")

edit(swarm.comp "local_size_x = 64" "local_size_x = 32")
expect(PASS "Exporting swarm.hpp" ${build})
if(log MATCHES "main.cpp")
    message(FATAL_ERROR "an edit that keeps every layout recompiled the host:\n${log}")
endif()

edit(swarm.comp "vec3 wind;" "vec4 wind;")
expect(FAIL "swarm.comp puts Step.seconds at offset 16" ${build})
