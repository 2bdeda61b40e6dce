parlor_library(views_sound LAYER widgets SOURCES Confetti.cpp Cues.cpp Sound.cpp Speaker.cpp LINK views_common)
# Only its headers: Speaker loads the library with the first sound.
target_include_directories(views_sound SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
