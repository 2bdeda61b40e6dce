parlor_tests(common_tests LAYER core_tests
    SOURCES BackgroundJobTest.cpp RandomTest.cpp SafeSaveTest.cpp TextFileTest.cpp
    LINK models_common)
