include(Embed)
breath_embed("${PROJECT_SOURCE_DIR}/assets" "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")

breath_layer(base PRIVATE deps::toml deps::utf8proc $<$<PLATFORM_ID:Windows>:shell32>)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(breath_base PRIVATE Iconv::Iconv)
endif()
target_sources(breath_base PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS BREATH_VERSION="${PROJECT_VERSION}")
# Clang's -Wpedantic objects to a literal of more than 64 KB, which a string table may be.
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp"
    PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
