parlor_tests(common_tests LAYER core_tests
    SOURCES BackgroundJobTest.cpp RandomTest.cpp SafeSaveTest.cpp TableReaderTest.cpp TextFileTest.cpp
    LINK models_common)
