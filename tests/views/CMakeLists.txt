add_subdirectory(charts)
add_subdirectory(common)
add_subdirectory(poker)
