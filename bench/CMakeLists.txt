assay_add_executable(assay-generator-stats GeneratorStats.cpp LINKS AssayGenerate AssayHarness)
assay_add_executable(assay-pass-scaling FOLDERS passes LINKS AssayPasses)
assay_add_executable(assay-rewrite-rates RewriteRates.cpp LINKS AssayGenerate AssayPasses AssayVerify)
add_test(NAME RewriteRates COMMAND assay-rewrite-rates --count 1000)
assay_add_library(AssaySeedCampaign FOLDERS campaign LINKS AssaySupport)
assay_add_executable(assay-globals-left GlobalsLeft.cpp
  LINKS AssayGenerate AssayHarness AssayPasses AssaySeedCampaign)
add_test(NAME GlobalsLeft COMMAND assay-globals-left --count 1000)
assay_add_executable(assay-native-agreement FOLDERS native
  LINKS AssayGenerate AssayHarness AssayNative AssaySeedCampaign)
add_test(NAME NativeAgreement COMMAND assay-native-agreement --count 300)

assay_add_library(AssayProofPairs
  proofs/KernelMutation.cpp proofs/MutantTable.cpp proofs/Mutation.cpp proofs/Pairs.cpp
  LINKS AssayGenerate AssayHarness AssayPasses)
assay_add_executable(assay-proof-rates proofs/Rates.cpp LINKS AssayProofPairs)
assay_add_executable(assay-proof-mutants proofs/Mutants.cpp LINKS AssayProofPairs)
add_test(NAME ProofMutants COMMAND assay-proof-mutants --count 300)
assay_add_executable(assay-kernel-mutants proofs/KernelMutants.cpp LINKS AssayProofPairs)
assay_add_executable(assay-model-checks FOLDERS model
  LINKS AssayNative AssayProofPairs AssaySeedCampaign)
assay_inline_less(assay-model-checks)
function(assay_add_model_check name)
  add_test(NAME Model${name} COMMAND assay-model-checks --offenders false-passes/${name} ${ARGN})
endfunction()
assay_add_model_check(Mutants --count 13)
assay_add_model_check(Opaque --check opaque --count 12)
assay_add_model_check(Scaled --check scaled --count 13)
assay_add_model_check(ChangedOps --check changed-ops --count 10)
assay_add_model_check(Toggles --check toggles --count 150)
# The host's arguments overlap and its functions call back, so it must expose a model that denies it.
assay_add_model_check(MissesOverlap --assume-all --only accesses --count 40)
assay_add_model_check(MissesCallbacks --assume-all --only call --count 40)
set_tests_properties(ModelMissesOverlap ModelMissesCallbacks
  PROPERTIES PASS_REGULAR_EXPRESSION "exits 0, but at -O")
assay_add_executable(assay-solver-times SolverTimes.cpp LINKS AssayVerify)
assay_add_executable(assay-bury Bury.cpp LINKS AssayGenerate AssayHarness)

# assay-opt, with the runtime that writes out what the counters in the passes have seen.
assay_add_executable(assay-counted-opt ${PROJECT_SOURCE_DIR}/tools/assay-opt/Main.cpp
  ${PROJECT_SOURCE_DIR}/tools/assay-opt/CheckEach.cpp LINKS AssayFlags -fprofile-instr-generate)
add_test(NAME SeedCoverage COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/seed-coverage --build ${PROJECT_BINARY_DIR})
