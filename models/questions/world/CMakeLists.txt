parlor_library(models_questions_world LAYER core
    SOURCES
        Spelling.cpp
        ThingFinder.cpp
        TreeAdviser.cpp
        TurnFinder.cpp
        World.cpp
        WorldLesson.cpp
        WorldMemory.cpp
        WorldText.cpp
        guesser/Belief.cpp
        guesser/Endgame.cpp
        guesser/Implications.cpp
        guesser/WorldGuesser.cpp
        play/WorldGame.cpp
        play/WorldRound.cpp
        play/YouGuessGame.cpp
        play/YouGuessRound.cpp
    LINK models_questions)
file(GLOB things CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/world/things/*.txt)
qt_add_resources(models_questions_world world PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/world/questions.txt ${things})
