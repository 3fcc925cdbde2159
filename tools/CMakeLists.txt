add_subdirectory(assay-opt)
