parlor_library(models_questions_document LAYER core
    SOURCES
        FindingsModel.cpp
        LiveRound.cpp
        QuestionTreeModel.cpp
        QuickEntry.cpp
        TreeDocument.cpp
        TreeDocumentOpening.cpp
        TreeDraft.cpp
        TreeEditor.cpp
        WriteQueue.cpp
    LINK models_questions models_questions_workshop)

# QUndoStack lives in Qt Gui, which the console can do without. Only its headers are passed on: its QT_GUI_LIB would not
# fit the model tests' precompiled header.
target_link_libraries(models_questions_document PRIVATE Qt6::Gui)
target_include_directories(models_questions_document SYSTEM INTERFACE
    $<TARGET_PROPERTY:Qt6::Gui,INTERFACE_INCLUDE_DIRECTORIES>)
