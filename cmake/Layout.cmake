# Where things are installed. A Windows package is one folder; everything else follows the GNU layout.

if(WIN32 AND BREATH_STATIC)
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR .)
    include(GNUInstallDirs)
    set(BREATH_INSTALL_ASSETDIR assets)
else()
    set(CMAKE_INSTALL_DOCDIR share/doc/breath-of-fantasy CACHE PATH "Where the licences are installed")
    include(GNUInstallDirs)
    set(BREATH_INSTALL_ASSETDIR "${CMAKE_INSTALL_DATADIR}/breath-of-fantasy")
endif()
