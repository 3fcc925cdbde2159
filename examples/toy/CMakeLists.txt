cmake_minimum_required(VERSION 3.25)
project(Toy LANGUAGES CXX)

find_package(Assay REQUIRED)
add_library(Toy MODULE Toy.cpp)
target_link_libraries(Toy PRIVATE Assay::Headers)
