parlor_library(models_records LAYER core
    SOURCES
        GameRecord.cpp
        GameStory.cpp
        Records.cpp
        RecordsDatabase.cpp
        RecordsFile.cpp
        RecordsModel.cpp
        RecordsSchema.cpp
        StoredState.cpp
    LINK models_common)
# Only these files see SQL, so only they pay for its headers.
target_link_libraries(models_records PRIVATE Qt6::Sql)
