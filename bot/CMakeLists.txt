set(CMAKE_CXX_STANDARD 17)

petri_library(strategy strategy petri_protocol)
