# A library of its own, so that it is optimised although the tests are not.
add_library(plain_minimax STATIC PlainMinimax.cpp)
target_link_libraries(plain_minimax PUBLIC models_common)

parlor_tests(solver_tests LAYER core_tests
    SOURCES OpeningBookTest.cpp SolverPositionTest.cpp SolverReferenceTest.cpp SolverTest.cpp
    LINK models_connect4_engine plain_minimax)

parlor_tests(solver_thread_tests LAYER core_tests
    SOURCES SolverThreadsTest.cpp
    LINK models_connect4_engine plain_minimax
    LABELS threads)
