add_library(views_poker INTERFACE)
