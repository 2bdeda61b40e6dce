parlor_library(views_questions LAYER widgets
    SOURCES
        TreeDocumentPage.cpp
        TreeFileActions.cpp
        editor/Breadcrumbs.cpp
        editor/LessonDialog.cpp
        editor/MoveDialog.cpp
        editor/NodeActions.cpp
        editor/NodeField.cpp
        editor/NodePanel.cpp
        editor/QuestionTreeView.cpp
        editor/TreePage.cpp
        editor/TreeRowDelegate.cpp
        files/DocumentStateBar.cpp
        files/RepairDialog.cpp
        files/VersionsDialog.cpp
        findings/CheckUpPanel.cpp
        findings/FindingsList.cpp
        findings/TreeSearchPanel.cpp
        play/QuestionsPage.cpp
        play/QuestionsRecords.cpp
        play/QuestionsWording.cpp
        play/RoundDialog.cpp
        play/RoundSidebar.cpp
    LINK models_questions_document views_common views_records)
