assay_add_unit_test(ProverTests
  AgreementTest.cpp
  EncodedCall.cpp
  GeneratedAgreementTest.cpp
  OpSamples.cpp
  TermsTest.cpp
  LINKS AssayGenerate AssayVerify)

assay_add_unit_test(CheckTests
  CheckModulesTest.cpp
  CheckValuesTest.cpp
  LINKS AssayDialect AssayVerify)
