parlor_library(models_questions_tidy LAYER core
    SOURCES
        KnownReplies.cpp
        Rebuild.cpp
        Remedies.cpp
        Replacement.cpp
        ReplyGridModel.cpp
    LINK models_questions models_questions_workshop)
