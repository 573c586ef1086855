breath_layer(data
    SOURCES command_line.cpp command_line_split.cpp fields.cpp line_reader.cpp roster.cpp settings.cpp
    USES base rules
    PRIVATE deps::cli11 deps::json)
