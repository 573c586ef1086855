breath_layer(engine USES base PRIVATE deps::sdl deps::fribidi deps::vorbisfile deps::json Threads::Threads)
target_compile_options(breath_engine PRIVATE $<$<CONFIG:Release>:-O2>)
if(APPLE)
    target_link_libraries(breath_engine PRIVATE objc)
endif()

# Unoptimised, the loops over pixels would make a debug build crawl.
set_property(SOURCE graphics/bitmap.cpp graphics/raster.cpp graphics/software_scaler.cpp PROPERTY COMPILE_OPTIONS -O3)

file(RELATIVE_PATH installed_assets
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/breath-of-fantasy")
set_property(SOURCE platform.cpp PROPERTY COMPILE_DEFINITIONS BREATH_INSTALLED_ASSETS="${installed_assets}")
