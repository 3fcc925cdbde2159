assay_add_library(AssaySupport NO_PCH FOLDERS .)
