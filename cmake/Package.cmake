# What is installed besides the programs and their assets, and how a static build is packed.

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(CPACK_PACKAGE_NAME breath-of-fantasy)
set(CPACK_PACKAGE_VENDOR "The Breath of Fantasy developers")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <developers@breath-of-fantasy.invalid>")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME LICENSE.txt)
if(BREATH_STATIC)
    configure_file("${packaging}/NOTICE.txt" licenses/NOTICE.txt COPYONLY)
    install(DIRECTORY "${PROJECT_BINARY_DIR}/licenses" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
endif()

if(WIN32)
    include(PackageWindows)
elseif(NOT APPLE)
    include(PackageLinux)
elseif(BREATH_STATIC)
    include(PackageMacos)
endif()
