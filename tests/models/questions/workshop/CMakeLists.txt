parlor_tests(workshop_tests LAYER core_tests
    SOURCES
        ShallowTreeTest.cpp
        TableTreeTest.cpp
    LINK models_questions_workshop)
