parlor_tests(tidy_tests LAYER core_tests
    SOURCES QuickEntryTest.cpp TidyTest.cpp
    LINK models_questions_document models_questions_tidy)
