# The programs that tests/engines/cpp and the benchmark run. A game needs none of this.
cmake_minimum_required(VERSION 3.16)
project(SortieTests LANGUAGES CXX)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -fno-exceptions -fno-rtti)
add_subdirectory(.. sortie)
add_subdirectory(../examples/stealth example)
set_target_properties(stealth PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

foreach(name runner api puppet benchmark)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE Sortie::sortie)
endforeach()
# Only the library and the benchmark need to be quick, and the rest builds in a third of the time without.
target_compile_options(api PRIVATE -O0)
target_compile_options(stealth PRIVATE -O0)
# GCC takes the counting heap for a mix of malloc and delete.
target_compile_options(benchmark PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-mismatched-new-delete>)
target_compile_options(puppet PRIVATE -O0)
target_compile_options(runner PRIVATE -Og -ffp-contract=off)
