assay_add_library(AssayVerify FOLDERS . coverage driver induction prover smt testing
  LINKS AssayInterpreter AssaySupport)
target_link_libraries(AssayVerify PRIVATE ${ASSAY_Z3_LIBRARY})
