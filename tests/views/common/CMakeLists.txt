parlor_tests(dialog_tests LAYER widget_tests SOURCES SaveDialogTest.cpp LINK views_common)
parlor_tests(print_tests LAYER widget_tests SOURCES PrintTest.cpp LINK views_print Qt6::PrintSupport)
