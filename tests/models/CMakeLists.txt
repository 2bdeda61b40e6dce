add_subdirectory(common)
add_subdirectory(records)

add_subdirectory(connect4)
add_subdirectory(guess)
add_subdirectory(poker)
add_subdirectory(poker/equity)
add_subdirectory(poker/table)
add_subdirectory(questions)
