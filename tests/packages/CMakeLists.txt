# Only the Windows build makes this. Every build declares it, because clang-tidy needs a command for each source.
add_executable(windows-files windows_files.cpp)
target_link_libraries(windows-files PRIVATE breath_base)
target_link_options(windows-files PRIVATE -static)
