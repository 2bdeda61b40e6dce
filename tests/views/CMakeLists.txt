add_subdirectory(charts)
