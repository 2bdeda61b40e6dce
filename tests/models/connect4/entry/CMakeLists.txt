parlor_tests(entry_tests LAYER core_tests SOURCES PositionEditorTest.cpp WrittenGameTest.cpp LINK models_connect4)
