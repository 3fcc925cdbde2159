assay_add_unit_test(RegionsTests
  CapturesTest.cpp
  GeneratedRegionsTest.cpp
  LINKS AssayGenerate AssayPasses AssayVerify)
