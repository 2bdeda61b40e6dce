parlor_library(views_common LAYER widgets
    SOURCES
        Controls.cpp
        Dialogs.cpp
        ElidedLabel.cpp
        HelpDialog.cpp
        KeyNames.cpp
        NoticeBar.cpp
        Page.cpp
        Panel.cpp
        ParlorStyle.cpp
        SideList.cpp
        StyleShapes.cpp
        Theme.cpp
    LINK models_common Qt6::Widgets)
