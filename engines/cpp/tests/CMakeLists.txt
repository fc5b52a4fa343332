# The programs that tests/engines runs. A game needs none of this.
cmake_minimum_required(VERSION 3.16)
project(SortieTests LANGUAGES CXX)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -fno-exceptions -fno-rtti)
add_subdirectory(.. sortie)

foreach(name runner)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE Sortie::sortie)
endforeach()
