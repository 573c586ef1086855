breath_layer(journey HOT USES rules PRIVATE Threads::Threads)

# A new file in traits/parts needs no other edit.
file(GLOB parts CONFIGURE_DEPENDS traits/parts/*.cpp)
foreach(part IN LISTS parts)
    cmake_path(GET part STEM name)
    string(APPEND declarations "void add_${name}(Parts& parts);\n")
    string(APPEND calls "        add_${name}(parts);\n")
endforeach()
configure_file(traits/all_parts.cpp.in all_parts.cpp @ONLY)
target_sources(breath_journey PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_parts.cpp")
