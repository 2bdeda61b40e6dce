add_library(models_guess INTERFACE)
