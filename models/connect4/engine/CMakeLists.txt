find_package(Threads REQUIRED)

qt_add_resources(book_resource ${PROJECT_SOURCE_DIR}/resources/book/book.qrc OPTIONS --no-compress)
parlor_library(models_connect4_engine LAYER core
    SOURCES BookBuilder.cpp OpeningBook.cpp ProofSearch.cpp SearchTeam.cpp Solver.cpp SolverPosition.cpp TableMemory.cpp
        ${book_resource}
    LINK hwy::hwy models_common Threads::Threads)
# The search depends on its short loops being unrolled.
set_source_files_properties(ProofSearch.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3>)
if(PARLOR_FUZZERS)
    # No fuzzer reaches the search, and clang takes many minutes to instrument it.
    set_source_files_properties(ProofSearch.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
