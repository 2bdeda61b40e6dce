parlor_library(models_guess LAYER core
    SOURCES
        GuessCountsModel.cpp
        GuessGame.cpp
        Halving.cpp
        HonestRounds.cpp
        LiarsRound.cpp
        LiarsStrategy.cpp
        NumberBoardModel.cpp
        NumberInput.cpp
        ReplayModel.cpp
        TurnsModel.cpp
    LINK models_common models_records)
