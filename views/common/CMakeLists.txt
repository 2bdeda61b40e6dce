parlor_library(views_common LAYER widgets
    SOURCES
        Announcer.cpp
        Columns.cpp
        Controls.cpp
        Dialogs.cpp
        ElidedLabel.cpp
        HelpDialog.cpp
        KeyNames.cpp
        NoticeBar.cpp
        Page.cpp
        PageArea.cpp
        Panel.cpp
        ParlorStyle.cpp
        SideList.cpp
        StyleShapes.cpp
        TabOrder.cpp
        Theme.cpp
    LINK models_common Qt6::Widgets)
