add_subdirectory(charts)
add_subdirectory(common)
