# The programs' icon, version information and manifest; for a static build, the installer and the ZIP too.

enable_language(RC)
configure_file("${packaging}/windows/program.manifest.in" windows/program.manifest @ONLY)

function(add_resources program description)
    set(script "${PROJECT_BINARY_DIR}/windows/${program}.rc")
    configure_file("${packaging}/windows/program.rc.in" "${script}" @ONLY)
    # An object library, because windres would otherwise be handed the program's C++ options.
    add_library(${program}-resources OBJECT "${script}")
    set_property(SOURCE "${script}" PROPERTY OBJECT_DEPENDS
        "${PROJECT_BINARY_DIR}/windows/program.manifest" "${PROJECT_BINARY_DIR}/windows/breath-of-fantasy.ico")
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endfunction()

configure_file("${packaging}/icons/breath-of-fantasy.ico" windows/breath-of-fantasy.ico COPYONLY)
add_resources(breath-of-fantasy "Breath of Fantasy")
add_resources(breath-cli "Breath of Fantasy text commands")

if(NOT BREATH_STATIC)
    return()
endif()

target_link_options(breath-of-fantasy PRIVATE -static)
target_link_options(breath-cli PRIVATE -static)

# Where Debian, Fedora and MSYS2 keep the licences of what the tools add.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH tools)
set(share "${tools}/../share")
breath_license(MinGW-w64 "${share}/doc/mingw-w64-common/copyright"
    "${share}/licenses/*crt/COPYING*" "${share}/licenses/*winpthreads/COPYING*")
install(FILES "${packaging}/icons/breath-of-fantasy.ico" DESTINATION .)

# CPack's own NSIS template wants an administrator and speaks English only, so "External" runs ours.
set(CPACK_GENERATOR ZIP External)
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${packaging}/windows/MakeInstaller.cmake")
set(CPACK_PACKAGE_FILE_NAME "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-windows-x64")

include(CPack)
