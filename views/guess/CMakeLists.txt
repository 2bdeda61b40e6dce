parlor_library(views_guess LAYER widgets
    SOURCES
        GuessControls.cpp
        GuessPage.cpp
        GuessRecords.cpp
        GuessWording.cpp
        HalvingDialog.cpp
        NumberBoard.cpp
        NumberLine.cpp
        RangePanel.cpp
        StarRow.cpp
    LINK models_guess views_charts views_common views_records)
