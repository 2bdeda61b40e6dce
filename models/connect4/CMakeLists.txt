add_subdirectory(engine)

add_library(models_connect4 INTERFACE)
