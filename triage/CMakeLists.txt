assay_add_library(AssayTriage FOLDERS blame bugreport finding reduce signature
  LINKS AssayHarness)
target_compile_definitions(AssayTriage PRIVATE ASSAY_LLVM_PREFIX="${LLVM_INSTALL_PREFIX}")
