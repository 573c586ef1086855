# Gathers the licences of what a package bundles in BUILD/licenses.
include_guard(GLOBAL)

# breath_license(<name> <glob>...)
# Joins the files that match into <name>.txt. Where they lie depends on who supplied them, but one must exist.
function(breath_license name)
    set(text "")
    foreach(pattern IN LISTS ARGN)
        file(GLOB files LIST_DIRECTORIES false "${pattern}")
        foreach(file IN LISTS files)
            file(READ "${file}" part)
            string(APPEND text "${part}\n")
        endforeach()
    endforeach()
    if(text STREQUAL "")
        message(FATAL_ERROR "Found no licence for ${name} in: ${ARGN}")
    endif()
    file(WRITE "${PROJECT_BINARY_DIR}/licenses/${name}.txt" "${text}")
endfunction()
