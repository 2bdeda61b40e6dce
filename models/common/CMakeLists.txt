parlor_library(models_common LAYER core
    SOURCES
        BackgroundJob.cpp
        DataFolder.cpp
        LineReader.cpp
        Random.cpp
        SafeSave.cpp
        Settings.cpp
        TextFile.cpp
    LINK Qt6::Concurrent)
