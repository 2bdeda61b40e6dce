add_library(views_records INTERFACE)
