# libogg, libvorbis and SDL_mixer. The game decodes its loops with libvorbisfile, and so does SDL_mixer its effects.

set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file("${ogg}/include/ogg/config_types.h.in" include/ogg/config_types.h @ONLY)

set(vorbis_sources bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy registry res0
    sharedbook smallft synthesis vorbisfile window)
list(TRANSFORM vorbis_sources REPLACE ".+" "${vorbis}/lib/\\0.c")
add_library(vorbisfile STATIC "${ogg}/src/bitwise.c" "${ogg}/src/framing.c" ${vorbis_sources})
target_include_directories(vorbisfile SYSTEM
    PUBLIC "${ogg}/include" "${vorbis}/include" "${CMAKE_CURRENT_BINARY_DIR}/include")

switch(OFF SDL2MIXER_ INSTALL SAMPLES VENDORED CMD FLAC GME MIDI MOD MP3 OPUS WAVPACK)
# With VORBISFILE here, it would look for the system's.
set(SDL2MIXER_VORBIS OFF CACHE STRING "" FORCE)
add_subdirectory("${sdl_mixer}" sdl_mixer EXCLUDE_FROM_ALL)
target_compile_definitions(SDL2_mixer PRIVATE MUSIC_OGG)
target_link_libraries(SDL2_mixer PRIVATE vorbisfile)

breath_license(SDL_mixer "${sdl_mixer}/LICENSE.txt")
breath_license(Ogg-Vorbis "${ogg}/COPYING" "${vorbis}/COPYING")
