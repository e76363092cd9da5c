set(CMAKE_CXX_STANDARD 17)

petri_library(strategy strategy petri_protocol)
petri_library(runner runner petri_protocol)

add_executable(petri-bot main.cpp)
target_compile_definitions(petri-bot PRIVATE PETRI_VERSION="${PROJECT_VERSION}")
target_link_libraries(petri-bot PRIVATE petri_runner petri_strategy)
if(NOT PETRI_SANITIZE)
    # Loading the C++ library would take longer than a whole game of an instant bot.
    target_link_options(petri-bot PRIVATE -static-libstdc++ -static-libgcc)
endif()
