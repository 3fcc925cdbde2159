# Code for bf16 calls helpers that GCC's runtime lacks. MLIR's runtime has them but rounds
# twice, so it is linked after these.
assay_find_clang_runtime(ASSAY_COMPILER_BUILTINS builtins)

assay_add_library(AssayNative FOLDERS . workarounds
  LINKS AssayTriage MLIRExecutionEngineShared ${ASSAY_COMPILER_BUILTINS} mlir_c_runner_utils)
assay_inline_less(AssayNative)
