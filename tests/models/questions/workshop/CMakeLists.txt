parlor_tests(workshop_tests LAYER core_tests
    SOURCES
        SheetModelTest.cpp
        ShallowTreeTest.cpp
        TableTreeTest.cpp
        TreeComparisonTest.cpp
        TreeMergeTest.cpp
        WorldTreeTest.cpp
    LINK models_questions_workshop)

parlor_fuzzer(TableFuzzer models_questions_workshop)
