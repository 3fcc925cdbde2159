assay_add_unit_test(HarnessTests
  CampaignTest.cpp
  CrashSiteTest.cpp
  FindingTest.cpp
  IsolatedTransformTest.cpp
  SignatureTest.cpp
  SourceFileTest.cpp
  LINKS AssayFuzz)
