parlor_library(models_questions LAYER core
    SOURCES
        CheckUp.cpp
        ForgivingGuesser.cpp
        QuestionTree.cpp
        QuestionsGame.cpp
        RoundReview.cpp
        StarterTree.cpp
        TextKeys.cpp
        TreeExport.cpp
        TreeFile.cpp
        TreeFormat.cpp
        TreeIndex.cpp
    LINK models_common models_records hwy::hwy)
qt_add_resources(models_questions starter_tree PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/questions/starter.txt)

add_subdirectory(document)
