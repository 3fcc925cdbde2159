assay_add_library(AssaySupport FOLDERS .)
