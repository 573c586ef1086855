add_executable(windows-files windows_files.cpp)
target_link_libraries(windows-files PRIVATE breath_base)
target_link_options(windows-files PRIVATE -static)
