parlor_library(models_poker_lab LAYER core
    SOURCES
        Derivation.cpp
        FairGame.cpp
        ProbabilityLab.cpp
        WhatIf.cpp
        WhatIfModel.cpp
        runs/ManyRuns.cpp
        runs/RunCounts.cpp
        runs/RunModels.cpp
        tally/ClassTallies.cpp
        tally/GroupSharesModel.cpp
        tally/Tally.cpp
        tally/TallyReader.cpp
        tally/TallySheet.cpp
    LINK models_poker)
# Its folders are small, and compile fastest as one unit.
get_target_property(lab_sources models_poker_lab SOURCES)
set_source_files_properties(${lab_sources} PROPERTIES UNITY_GROUP lab)
