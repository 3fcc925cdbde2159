assay_add_library(AssayVerify FOLDERS . coverage driver fingerprint induction kernel polyhedral prover smt testing
  LINKS AssayInterpreter AssaySupport)
target_link_libraries(AssayVerify PRIVATE ${ASSAY_Z3_LIBRARY} ${ASSAY_ISL_LIBRARY})
