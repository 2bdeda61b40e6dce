# The CMakeLists.txt that libcsv's source lacks. It makes a DLL, so that it can be replaced, as its licence asks.
cmake_minimum_required(VERSION 3.22)
project(libcsv C)
add_library(csv SHARED libcsv.c)
set_target_properties(csv PROPERTIES PREFIX lib WINDOWS_EXPORT_ALL_SYMBOLS ON)
install(TARGETS csv)
install(FILES csv.h TYPE INCLUDE)
