parlor_library(views_charts LAYER widgets
    SOURCES
        Axis.cpp
        BarChart.cpp
        ChartKey.cpp
        ChartMenu.cpp
        ChartPoints.cpp
        ChartScreen.cpp
        ChartView.cpp
        LineChart.cpp
        RangeChart.cpp
    LINK models_common views_common views_print)
