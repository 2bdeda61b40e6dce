parlor_library(views_questions LAYER widgets
    SOURCES
        Breadcrumbs.cpp
        CheckUpPanel.cpp
        FindingsList.cpp
        LessonDialog.cpp
        NodeActions.cpp
        NodePanel.cpp
        QuestionTreeView.cpp
        QuestionsPage.cpp
        RoundDialog.cpp
        RoundSidebar.cpp
        RoundWording.cpp
        SubtreeDrag.cpp
        TreeDocumentPage.cpp
        TreeFileActions.cpp
        TreePage.cpp
        TreeRowDelegate.cpp
        TreeSearchPanel.cpp
        WrappingRow.cpp
    LINK models_questions_document views_common)
