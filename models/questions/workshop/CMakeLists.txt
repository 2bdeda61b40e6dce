parlor_library(models_questions_workshop LAYER core
    SOURCES
        Lookahead.cpp
        ShallowTree.cpp
        table/CellWords.cpp
        table/Sheet.cpp
        table/TableColumn.cpp
        table/TableLayout.cpp
        table/TableTree.cpp
    LINK models_questions)
