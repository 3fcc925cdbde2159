assay_add_executable(assay-generator-stats GeneratorStats.cpp LINKS AssayGenerate AssayHarness)
assay_add_executable(assay-pass-scaling FOLDERS passes LINKS AssayPasses)
assay_add_executable(assay-rewrite-rates RewriteRates.cpp LINKS AssayGenerate AssayPasses AssayVerify)
add_test(NAME RewriteRates COMMAND assay-rewrite-rates --count 1000)
assay_add_executable(assay-native-agreement FOLDERS native LINKS AssayGenerate AssayHarness AssayNative)
add_test(NAME NativeAgreement COMMAND assay-native-agreement --count 300)

assay_add_library(AssayProofPairs proofs/Pairs.cpp LINKS AssayGenerate AssayHarness AssayPasses)
assay_add_executable(assay-proof-rates proofs/Rates.cpp LINKS AssayProofPairs)
assay_add_executable(assay-proof-mutants proofs/Mutants.cpp proofs/Mutation.cpp LINKS AssayProofPairs)
add_test(NAME ProofMutants COMMAND assay-proof-mutants --count 300)
assay_add_executable(assay-solver-times SolverTimes.cpp LINKS AssayVerify)
assay_add_executable(assay-bury Bury.cpp LINKS AssayGenerate AssayHarness)

# assay-opt, with the runtime that writes out what the counters in the passes have seen.
assay_add_executable(assay-counted-opt ${PROJECT_SOURCE_DIR}/tools/assay-opt/Main.cpp
  LINKS AssayPasses -fprofile-instr-generate)
add_test(NAME SeedCoverage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/seed-coverage --build ${PROJECT_BINARY_DIR})
