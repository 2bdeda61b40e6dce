parlor_library(views_print LAYER widgets
    SOURCES
        PageRun.cpp
        PaperView.cpp
        Picture.cpp
        PrintPreview.cpp
        Printout.cpp
    LINK views_common)
target_link_libraries(views_print PRIVATE Qt6::PrintSupport)
# Nothing here uses its definition, which the layer's precompiled header lacks.
set_property(TARGET Qt6::PrintSupport PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
