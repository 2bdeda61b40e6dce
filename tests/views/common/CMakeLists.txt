parlor_tests(dialog_tests LAYER widget_tests SOURCES SaveDialogTest.cpp LINK views_common)
