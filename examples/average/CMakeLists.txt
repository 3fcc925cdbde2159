cmake_minimum_required(VERSION 3.25)
project(Average LANGUAGES CXX)
enable_testing()

set(ASSAY_URL "" CACHE STRING "Fetch Assay from this git URL, and not from the system")
if(ASSAY_URL)
  include(FetchContent)
  FetchContent_Declare(Assay GIT_REPOSITORY ${ASSAY_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Assay)
else()
  find_package(Assay REQUIRED)
endif()

add_library(Average OBJECT Average.cpp)
target_link_libraries(Average PUBLIC Assay::Headers)
set_target_properties(Average PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(AveragePlugin MODULE Plugin.cpp)
target_link_libraries(AveragePlugin PRIVATE Average)

# The first fails, because `lower-average` is wrong. The second lets that one bug pass.
assay_add_gate(gate PATHS test LIT SEMANTICS_PLUGINS AveragePlugin)
assay_add_gate(gate-on-new PATHS test LIT SEMANTICS_PLUGINS AveragePlugin BASELINE known.json)

assay_add_fuzzer(average-fuzzer PASSES lower-average LINKS Average EXTEND average::extendAssay)

find_package(GTest REQUIRED)
add_executable(AverageTest AverageTest.cpp)
target_link_libraries(AverageTest PRIVATE Average Assay::Api GTest::gmock_main)
add_test(NAME unit COMMAND AverageTest)
