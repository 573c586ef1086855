# zlib, libzip and pugixml.

set(zlib_sources adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib_sources REPLACE ".+" "${zlib}/\\0.c")
add_library(zlib_bundled STATIC ${zlib_sources})

# As with FreeType, the headers are the same either way.
add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
target_include_directories(ZLIB::ZLIB INTERFACE "${zlib}")
target_link_libraries(ZLIB::ZLIB INTERFACE $<IF:$<BOOL:${BREATH_DEBIAN_PACKAGE}>,z,zlib_bundled>)

# With these set, libzip's search for zlib ends at the target above.
set(ZLIB_INCLUDE_DIR "${zlib}")
set(ZLIB_LIBRARY ZLIB::ZLIB)
switch(OFF ENABLE_ BZIP2 COMMONCRYPTO GNUTLS LZMA MBEDTLS OPENSSL WINDOWS_CRYPTO ZSTD)
switch(OFF BUILD_ DOC EXAMPLES OSSFUZZ REGRESS TOOLS)
switch(OFF LIBZIP_ DO_INSTALL)
add_subdirectory("${libzip}" libzip EXCLUDE_FROM_ALL)

add_library(pugixml STATIC "${pugixml}/src/pugixml.cpp")
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)
target_include_directories(pugixml SYSTEM PUBLIC "${pugixml}/src")

breath_license(zlib "${zlib}/LICENSE")
breath_license(libzip "${libzip}/LICENSE")
breath_license(pugixml "${pugixml}/LICENSE.md")
