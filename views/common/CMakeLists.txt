parlor_library(views_common LAYER widgets
    SOURCES
        Announcer.cpp
        Dialogs.cpp
        DigitKeys.cpp
        HelpDialog.cpp
        KeyNames.cpp
        Page.cpp
        PageArea.cpp
        SideList.cpp
        TabOrder.cpp
        controls/Columns.cpp
        controls/Controls.cpp
        controls/ElidedLabel.cpp
        controls/NoticeBar.cpp
        controls/Panel.cpp
        controls/WrappingRow.cpp
        style/AnimalFaces.cpp
        style/BadgePainter.cpp
        style/ParlorStyle.cpp
        style/StyleShapes.cpp
        style/Theme.cpp
    LINK models_common Qt6::Widgets)
