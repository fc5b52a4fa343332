cmake_minimum_required(VERSION 3.16)
project(Sortie VERSION 0.1.0 LANGUAGES CXX)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(sortie STATIC sortie_runtime.cpp sortie_tools.cpp)
add_library(Sortie::sortie ALIAS sortie)
target_include_directories(sortie PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(sortie PUBLIC cxx_std_17)
set_target_properties(sortie PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)

# These follow the game's own flags, and so overrule them.
if(MSVC)
  target_compile_options(sortie PRIVATE /fp:precise /GR- /EHs-c- /wd4530)
else()
  target_compile_options(sortie PRIVATE -fno-fast-math -ffp-contract=off -fno-exceptions -fno-rtti)
endif()

install(TARGETS sortie EXPORT Sortie)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT Sortie NAMESPACE Sortie:: FILE SortieConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Sortie)
write_basic_package_version_file(SortieConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SortieConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Sortie)
