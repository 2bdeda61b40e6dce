parlor_library(views_charts LAYER widgets
    SOURCES
        Axis.cpp
        BarChart.cpp
        ChartFile.cpp
        ChartPoints.cpp
        ChartView.cpp
        LineChart.cpp
    LINK models_common views_common)
