set(CMAKE_CXX_STANDARD 17)

petri_library(game game)
petri_library(protocol protocol petri_game)
