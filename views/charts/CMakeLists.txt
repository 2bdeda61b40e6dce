parlor_library(views_charts LAYER widgets
    SOURCES
        Axis.cpp
        BarChart.cpp
        LineChart.cpp
    LINK views_common)
