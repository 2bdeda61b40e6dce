parlor_tests(common_tests LAYER core_tests
    SOURCES BackgroundJobTest.cpp RandomTest.cpp SafeSaveTest.cpp SettingsTest.cpp TableReaderTest.cpp TextFileTest.cpp
    LINK models_common)
