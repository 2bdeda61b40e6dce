parlor_tests(chart_tests LAYER widget_tests
    SOURCES ChartsTest.cpp
    LINK views_charts)
