parlor_tests(poker_view_tests LAYER widget_tests
    SOURCES DeckPickerTest.cpp
    LINK views_poker)
