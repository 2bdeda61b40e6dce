parlor_library(models_questions_workshop LAYER core
    SOURCES
        Lookahead.cpp
        NameList.cpp
        ShallowTree.cpp
        WorldTree.cpp
        gather/BranchPair.cpp
        gather/ComparisonModel.cpp
        gather/FlatTree.cpp
        gather/MergeModel.cpp
        gather/TreeComparison.cpp
        gather/TreeMerge.cpp
        table/CellWords.cpp
        table/Sheet.cpp
        table/SheetModel.cpp
        table/TableColumn.cpp
        table/TableLayout.cpp
        table/TableTree.cpp
    LINK models_questions models_questions_world)
