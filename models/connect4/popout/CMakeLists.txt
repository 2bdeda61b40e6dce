parlor_library(models_connect4_popout LAYER core
    SOURCES PopOutSearch.cpp PopOutSolver.cpp
    LINK models_connect4_engine)
# As for ProofSearch.cpp.
set_source_files_properties(PopOutSearch.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
if(PARLOR_FUZZERS)
    set_source_files_properties(PopOutSearch.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
