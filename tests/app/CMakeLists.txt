add_subdirectory(cli)

add_library(test_window STATIC TestWindow.cpp)
target_link_libraries(test_window PUBLIC app_window)
parlor_join_layer(test_window widget_tests)

parlor_tests(window_tests LAYER widget_tests
    SOURCES AzertyTest.cpp GuessPageTest.cpp LanguageTest.cpp MainWindowTest.cpp RecordsPageTest.cpp
    LINK test_window)
parlor_tests(family_window_tests LAYER widget_tests
    SOURCES family/PlayersTest.cpp family/SoundTest.cpp family/StoryTest.cpp
    LINK test_window)
parlor_tests(monkey_tests LAYER widget_tests LABELS monkey SOURCES Monkey.cpp MonkeyTest.cpp LINK app_window)

# Connect Four
parlor_tests(connect4_window_tests LAYER widget_tests
    SOURCES connect4/Connect4EntryTest.cpp connect4/Connect4PlayTest.cpp connect4/Connect4ReviewTest.cpp
        connect4/Connect4VariantsTest.cpp connect4/LadderWindowTest.cpp connect4/PuzzlesPageTest.cpp
    LINK test_window)

# Poker
parlor_tests(poker_window_tests LAYER widget_tests
    SOURCES poker/PokerAdvisorTest.cpp poker/PokerLabTest.cpp poker/PokerOddsTest.cpp
    LINK test_window)
parlor_tests(equity_window_tests LAYER widget_tests SOURCES poker/EquityPageTest.cpp LINK test_window)
parlor_tests(poker_table_window_tests LAYER widget_tests
    SOURCES poker/PokerTablePlayTest.cpp poker/PokerTableRecordsTest.cpp ../models/poker/table/TableScript.cpp
    LINK test_window)

# 20 Questions
parlor_tests(diagram_window_tests LAYER widget_tests SOURCES questions/DiagramPageTest.cpp LINK test_window)
parlor_tests(questions_window_tests LAYER widget_tests
    SOURCES questions/QuestionsPageTest.cpp questions/TreeFilesTest.cpp questions/TreePageTest.cpp
        questions/TreeTidyTest.cpp
    LINK test_window)
parlor_tests(workshop_window_tests LAYER widget_tests SOURCES questions/TreeWorkshopTest.cpp LINK test_window)

parlor_tests(tree_forms_window_tests LAYER widget_tests SOURCES questions/TreeFormsWindowTest.cpp LINK test_window)

# What released versions stored
parlor_tests(released_window_tests LAYER widget_tests SOURCES ReleasedDataTest.cpp LINK test_window)
target_compile_definitions(released_window_tests PRIVATE PARLOR_RELEASED_DIR="${PROJECT_SOURCE_DIR}/tests/released")

parlor_tests(world_window_tests LAYER widget_tests SOURCES questions/WorldPageTest.cpp LINK test_window)

# Full disks, crashes and moved folders
add_subdirectory(safety)

# Keyboard, screen reader, contrast and fit
parlor_tests(access_window_tests LAYER widget_tests
    SOURCES
        access/AccessTest.cpp
        access/BusyStates.cpp
        access/ContrastTest.cpp
        access/DrawnText.cpp
        access/FitTest.cpp
        access/KeyboardTest.cpp
    LINK test_window)
# Letters are rounded to other widths at other scale factors.
foreach(scale 1.5 2)
    add_test(NAME FitTestAtScale${scale} COMMAND access_window_tests FitTest)
    set_tests_properties(FitTestAtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
