# The stealth sample's guard, in a small world of the game's own. docs/cpp.md says how to build it.
cmake_minimum_required(VERSION 3.16)
project(Stealth LANGUAGES CXX)

if(NOT TARGET Sortie::sortie)
  add_subdirectory(../.. sortie)
endif()
add_executable(stealth main.cpp)
target_link_libraries(stealth PRIVATE Sortie::sortie)
