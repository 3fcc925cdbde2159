add_subdirectory(assay-opt)
add_subdirectory(assay)
add_subdirectory(plugin)
