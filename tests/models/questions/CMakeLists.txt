parlor_tests(questions_tests LAYER core_tests
    SOURCES
        OwnTreeTest.cpp
        QuestionsGameTest.cpp
        QuestionsReferenceTest.cpp
        TreeDocumentTest.cpp
        TreeEditorTest.cpp
        TreeFileTest.cpp
        TreeFormatTest.cpp
        TreeFormsTest.cpp
        TreeRepairTest.cpp
    LINK models_questions_document)

parlor_tests(diagram_tests LAYER core_tests SOURCES TreeDiagramTest.cpp LINK models_questions)

parlor_fuzzer(TreeFormatFuzzer models_questions)

add_subdirectory(tidy)
add_subdirectory(workshop)
parlor_fuzzer(TreeFormsFuzzer models_questions)

add_subdirectory(world)
