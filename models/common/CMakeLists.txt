parlor_library(models_common LAYER core
    SOURCES
        BackgroundJob.cpp
        Badge.cpp
        DataFolder.cpp
        LineReader.cpp
        Random.cpp
        SafeSave.cpp
        Settings.cpp
        TableReader.cpp
        TableWriter.cpp
        TextFile.cpp
    LINK Qt6::Concurrent)

# libcsv installs nothing for CMake or pkg-config.
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
target_include_directories(models_common SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(models_common PRIVATE ${LIBCSV_LIBRARY})
