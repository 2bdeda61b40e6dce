add_library(views_connect4 INTERFACE)
