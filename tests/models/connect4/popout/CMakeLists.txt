parlor_tests(popout_tests LAYER core_tests
    SOURCES PopOutJudgeTest.cpp PopOutSolverTest.cpp
    LINK models_connect4 hwy::hwy)
