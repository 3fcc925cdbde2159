add_subdirectory(assay-opt)
add_subdirectory(assay)
add_subdirectory(fuzzers)
add_subdirectory(plugin)
