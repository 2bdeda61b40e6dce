parlor_tests(world_tests LAYER core_tests
    SOURCES FinderTest.cpp WorldGameTest.cpp WorldMemoryTest.cpp WorldTextTest.cpp YouGuessTest.cpp
    LINK models_questions_world)
qt_add_resources(world_tests world_rules PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/world/rules.txt)
