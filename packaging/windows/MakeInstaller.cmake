# Run by CPack once the files are staged: compiles installer.nsi around them.

set(stage "${CPACK_TEMPORARY_DIRECTORY}")
set(installer "${CPACK_TOPLEVEL_DIRECTORY}/${CPACK_PACKAGE_FILE_NAME}-setup.exe")
set(removal_list "${CPACK_TOPLEVEL_DIRECTORY}/remove.nsh")

# The uninstaller names each file, since the player may have chosen a folder that holds other things.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${stage}" "${stage}/*")
list(SORT entries ORDER DESCENDING)
file(WRITE "${removal_list}" "")
foreach(entry IN LISTS entries)
    set(command Delete)
    if(IS_DIRECTORY "${stage}/${entry}")
        set(command RMDir)
    endif()
    string(REPLACE "/" "\\" entry "${entry}")
    file(APPEND "${removal_list}" "${command} \"$INSTDIR\\${entry}\"\n")
endforeach()

cmake_path(NATIVE_PATH stage native_stage)
cmake_path(NATIVE_PATH removal_list native_removal_list)
find_program(makensis makensis REQUIRED)
# In the C locale makensis cannot read a path with accents.
set(ENV{LC_ALL} C.UTF-8)
execute_process(
    COMMAND "${makensis}" -V2 -WX -INPUTCHARSET UTF8
        "-DVERSION=${CPACK_PACKAGE_VERSION}" "-DPUBLISHER=${CPACK_PACKAGE_VENDOR}" "-DSTAGE=${native_stage}"
        "-DREMOVAL_LIST=${native_removal_list}" "-DOUTPUT=${installer}" "${CMAKE_CURRENT_LIST_DIR}/installer.nsi"
    COMMAND_ERROR_IS_FATAL ANY)
set(CPACK_EXTERNAL_BUILT_PACKAGES "${installer}")
