parlor_library(models_questions LAYER core
    SOURCES
        GuessingRound.cpp
        QuestionsGame.cpp
        RoundReview.cpp
        files/TreeExport.cpp
        files/TreeFile.cpp
        files/TreeFormat.cpp
        guessers/ClassicGuesser.cpp
        guessers/ForgivingGuesser.cpp
        history/OwnTree.cpp
        history/TreeVersion.cpp
        history/TreeVersionsModel.cpp
        tree/CheckUp.cpp
        tree/QuestionTree.cpp
        tree/StarterTree.cpp
        tree/TextKeys.cpp
        tree/TreeIndex.cpp
    LINK models_common models_records hwy::hwy)
qt_add_resources(models_questions starter_tree PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/questions/starter.txt)

add_subdirectory(document)
add_subdirectory(world)
add_subdirectory(workshop)
