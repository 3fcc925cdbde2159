assay_add_library(AssayInterpreter Assumption.cpp
  FOLDERS core machine scenario semantics semantics/llvm semantics/tosa)
