add_executable(parlor-cli
    Arguments.cpp
    Console.cpp
    Dispatcher.cpp
    StandardStreams.cpp
    main.cpp

    Connect4CoachCommands.cpp
    Connect4Commands.cpp
    Connect4Input.cpp
    Connect4SolverCommands.cpp

    GuessCommands.cpp

    PokerCommands.cpp
    PokerDrawCommands.cpp
    PokerEquityCommand.cpp
    PokerDealOptions.cpp
    PokerLabCommands.cpp
    PokerStatsCommand.cpp
    PokerTableCommands.cpp

    QuestionsCommands.cpp
    QuestionsSession.cpp
    QuestionsWorkshopCommands.cpp
    RoundPrompts.cpp
    WorldCommand.cpp
)
target_link_libraries(parlor-cli PRIVATE models_records models_connect4 models_guess models_poker_equity models_poker_lab models_poker_table models_questions)
target_link_libraries(parlor-cli PRIVATE models_poker_draw)
target_link_libraries(parlor-cli PRIVATE models_questions_workshop models_questions_world)
parlor_join_layer(parlor-cli core)
