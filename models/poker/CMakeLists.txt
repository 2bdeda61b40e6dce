add_library(models_poker INTERFACE)
