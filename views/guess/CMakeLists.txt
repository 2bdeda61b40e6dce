add_library(views_guess INTERFACE)
