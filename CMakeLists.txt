cmake_minimum_required(VERSION 3.25)
# MLIR's CMake package probes for C libraries, so C must be enabled too.
project(Assay VERSION 0.1.0 LANGUAGES C CXX)

option(ASSAY_BUILD_TESTS "Build the tests and the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ASSAY_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(ASSAY_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(ASSAY_UNITY_BUILD "Compile each folder as one translation unit" ON)
option(ASSAY_COUNT_BRANCHES "Give the fuzzer feedback from inside Assay's passes" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "Assay is built with clang, for its libFuzzer and its branch counters. Set "
    "CMAKE_CXX_COMPILER=clang++-22, or use an installed Assay, which works with any compiler.")
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  # Another project builds `assay` and what it links, and needs them fast whatever its build type.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL TRUE)
  add_compile_options($<$<CONFIG:>:-O2>)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)
include(cmake/Fuzzers.cmake)
include(cmake/Gates.cmake)

# Each folder links only to those above it.
add_subdirectory(support)
add_subdirectory(dialect)
add_subdirectory(passes)
add_subdirectory(interpreter)
add_subdirectory(verify)
add_subdirectory(harness)
add_subdirectory(triage)
add_subdirectory(fuzz)
add_subdirectory(assay)
add_subdirectory(tools)
assay_inline_less(AssayApi AssayDialect AssayFlags AssayFuzz AssayHarness AssayMain AssayTriage)

include(cmake/PublicTargets.cmake)
if(ASSAY_INSTALL)
  include(cmake/Install.cmake)
endif()

if(ASSAY_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
