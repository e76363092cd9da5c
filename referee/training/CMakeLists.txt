find_package(Eigen3 REQUIRED NO_MODULE)
include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)

# The trainer is never installed, so it gets its own copy of the search, built for this very processor.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../../bot/model/*.cpp ../../bot/evaluation/*.cpp ../../bot/search/*.cpp
     ../../bot/workbench/network_shape.cpp ../../bot/workbench/weights_file.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(petri_training STATIC ${sources})
target_link_libraries(petri_training PUBLIC petri_cellularena petri_runs petri_statistics PRIVATE Eigen3::Eigen)
target_compile_options(petri_training PRIVATE -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 warns falsely of its own AVX-512 intrinsics, which Eigen uses.
    target_compile_options(petri_training PRIVATE -Wno-maybe-uninitialized -Wno-uninitialized)
endif()
check_cxx_compiler_flag(-march=native PETRI_HAS_NATIVE)
if(PETRI_HAS_NATIVE)
    target_compile_options(petri_training PUBLIC -march=native)
    set(CMAKE_REQUIRED_FLAGS -march=native)
    check_cxx_source_compiles("int main() { return __AVX2__; }" PETRI_NATIVE_HAS_AVX2)
endif()
if(PETRI_NATIVE_HAS_AVX2)
    target_compile_definitions(petri_training PUBLIC PETRI_AVX2)
endif()

add_executable(petri-train main.cpp)
target_link_libraries(petri-train PRIVATE petri_training petri_command_line petri_process)
