parlor_library(models_questions LAYER core
    SOURCES
        GuessingRound.cpp
        QuestionsGame.cpp
        RoundReview.cpp
        diagram/AverageDepth.cpp
        diagram/TreeKey.cpp
        diagram/TreeLayout.cpp
        files/TreeExport.cpp
        files/TreeFile.cpp
        files/TreeFormat.cpp
        files/forms/FormChoice.cpp
        files/forms/Forms.cpp
        files/forms/JsonForm.cpp
        files/forms/LineForms.cpp
        files/forms/LineRepair.cpp
        files/forms/Nesting.cpp
        files/forms/OutlineForm.cpp
        files/forms/TreeLines.cpp
        files/forms/XmlForm.cpp
        files/forms/YamlForm.cpp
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

# Its target has had a namespace since 0.8.
find_package(yaml-cpp REQUIRED)
target_link_libraries(models_questions PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

add_subdirectory(document)
add_subdirectory(tidy)
add_subdirectory(world)
add_subdirectory(workshop)
