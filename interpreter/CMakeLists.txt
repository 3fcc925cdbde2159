assay_add_library(AssayInterpreter FOLDERS core machine scenario semantics)
