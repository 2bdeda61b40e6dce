parlor_tests(poker_lab_tests LAYER core_tests
    SOURCES LabModelsTest.cpp OtherDecksTest.cpp TallyTest.cpp
    LINK models_poker_lab)
