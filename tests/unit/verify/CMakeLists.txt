assay_add_unit_test(ProverTests
  AgreementTest.cpp
  EncodedCall.cpp
  GeneratedAgreementTest.cpp
  OpSamples.cpp
  SnapshotTest.cpp
  TermsTest.cpp
  LINKS AssayGenerate AssayVerify)

assay_add_unit_test(CheckTests
  BlockTracesTest.cpp
  CheckCoverageTest.cpp
  CheckInexactTest.cpp
  CheckLongRunsTest.cpp
  CheckMemoryTest.cpp
  CheckMisfitsTest.cpp
  CheckModulesTest.cpp
  CheckOpaqueStateTest.cpp
  CheckOpaqueTest.cpp
  CheckShapedTest.cpp
  CheckValuesTest.cpp
  InductionLoopsTest.cpp
  InductionModulesTest.cpp
  LargeModulesTest.cpp
  WitnessTest.cpp
  LINKS AssayDialect AssayVerify)
