# What can be known about the macOS package on any Unix, using this build's own programs.
if(NOT UNIX)
    return()
endif()

include(PackageMacos)

add_test(NAME macos-bundle
    COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DVERSION=${PROJECT_VERSION}"
            "-DSTATIC=${BREATH_STATIC}" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/Aplicações do João"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle_test.cmake")
add_test(NAME macos-package
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh" "${PROJECT_BINARY_DIR}" "${PROJECT_VERSION}"
            "${CMAKE_CURRENT_BINARY_DIR}/Versão nova")
