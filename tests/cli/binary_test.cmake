# Runs the real breath-cli, for what the in-process tests cannot see: main, the standard streams and the exit status.

# expect(<status> <file of the expected output> <file for standard input> <argument>...)
function(expect status expected input)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/cli-binary.out")
    execute_process(COMMAND "${PROGRAM}" ${ARGN} INPUT_FILE "${input}" OUTPUT_FILE "${output}" RESULT_VARIABLE result)
    file(READ "${output}" actual_bytes HEX)
    file(READ "${expected}" expected_bytes HEX)
    if(NOT result STREQUAL status OR NOT actual_bytes STREQUAL expected_bytes)
        message(FATAL_ERROR "breath-cli ${ARGN}: status ${result}, wanted ${status}; compare ${output} to ${expected}")
    endif()
endfunction()

set(nothing "${CMAKE_CURRENT_BINARY_DIR}/cli-binary.empty")
file(WRITE "${nothing}" "")

expect(0 "${FIXTURES}/duel-transcript.txt" "${FIXTURES}/duel-fighters.in" duel --rolls 44,80,15,0,100,97)
expect(0 "${FIXTURES}/campfire-sample.out" "${FIXTURES}/campfire-sample.in" campfire)
expect(2 "${nothing}" "${nothing}" energy -1)

execute_process(COMMAND "${PROGRAM}" odds "Zoë 1 2" "Ana 1 0" --json OUTPUT_VARIABLE json ENCODING UTF-8)
string(JSON name GET "${json}" fighters 0 name)
if(NOT name STREQUAL "Zoë")
    message(FATAL_ERROR "An accented argument came back as ${name}")
endif()

if(EXISTS /dev/full)
    execute_process(COMMAND "${PROGRAM}" energy 20 3 5 OUTPUT_FILE /dev/full RESULT_VARIABLE result)
    if(NOT result STREQUAL 1)
        message(FATAL_ERROR "A full disk gave status ${result}, wanted 1")
    endif()
endif()
