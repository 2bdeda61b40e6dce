find_package(benchmark QUIET)

# parlor_benchmark(NameBenchmark LIBRARY...) builds NameBenchmark.cpp, on request only.
add_custom_target(benchmarks)
function(parlor_benchmark name)
    if("benchmark::benchmark" IN_LIST ARGN AND NOT benchmark_FOUND)
        return()
    endif()
    add_executable(${name} EXCLUDE_FROM_ALL ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(benchmarks ${name})
endfunction()

# Connect Four
parlor_benchmark(MoveWeightsFit models_connect4_engine)
parlor_benchmark(PerfectReplyBenchmark models_connect4_engine)
parlor_benchmark(PopOutBenchmark models_connect4)
parlor_benchmark(PopOutReplyBenchmark models_connect4)
parlor_benchmark(PuzzleBenchmark models_connect4)
parlor_benchmark(SolverBenchmark models_connect4_engine)

# Poker
parlor_benchmark(EquityBenchmark models_poker_equity benchmark::benchmark)
parlor_benchmark(PokerBenchmark models_poker_draw benchmark::benchmark)
parlor_benchmark(PokerTableBenchmark models_poker_table benchmark::benchmark)

# 20 Questions
parlor_benchmark(DiagramBenchmark views_questions)
parlor_benchmark(QuestionTreeBenchmark views_questions)
parlor_benchmark(WorldBenchmark models_questions_world)
parlor_benchmark(WorkshopBenchmark models_questions_workshop)

# The window
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    parlor_benchmark(StartBenchmark Qt6::Widgets)
    add_dependencies(StartBenchmark parlor)
endif()
