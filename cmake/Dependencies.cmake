# The rest of the build knows the libraries only by their deps:: names, wherever they come from.

# breath_dependency(<name> <target>...)
# Being imported, deps::<name> brings its headers in as system headers, which raise no warnings.
function(breath_dependency name)
    add_library(deps::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(deps::${name} INTERFACE ${ARGN})
endfunction()

find_package(Threads REQUIRED)

if(BREATH_STATIC)
    add_subdirectory(cmake/static libraries EXCLUDE_FROM_ALL)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(sdl REQUIRED IMPORTED_TARGET sdl2>=2.24 SDL2_image SDL2_ttf>=2.20 SDL2_mixer)
    pkg_check_modules(fribidi REQUIRED IMPORTED_TARGET fribidi>=1.0)
    pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile ogg)
    pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
    pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
    pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
    find_package(CLI11 REQUIRED)
    find_package(fmt REQUIRED)
    find_package(nlohmann_json REQUIRED)
    find_package(tomlplusplus REQUIRED)

    # On Windows sdl2.pc would rename main() and take the console from all that link it, the tests included.
    foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS INTERFACE_LINK_LIBRARIES)
        get_property(flags TARGET PkgConfig::sdl PROPERTY ${property})
        list(FILTER flags EXCLUDE REGEX "-Dmain=|-mwindows|SDL2main|mingw32(\\.a)?$")
        set_property(TARGET PkgConfig::sdl PROPERTY ${property} ${flags})
    endforeach()

    breath_dependency(sdl PkgConfig::sdl)
    breath_dependency(fribidi PkgConfig::fribidi)
    breath_dependency(vorbisfile PkgConfig::vorbisfile)
    breath_dependency(utf8proc PkgConfig::utf8proc)
    breath_dependency(zip PkgConfig::libzip)
    breath_dependency(xml PkgConfig::pugixml)
    breath_dependency(cli11 CLI11::CLI11)
    breath_dependency(fmt fmt::fmt)
    breath_dependency(json nlohmann_json::nlohmann_json)
    breath_dependency(toml tomlplusplus::tomlplusplus)
endif()

target_compile_definitions(deps::sdl INTERFACE SDL_MAIN_HANDLED)
