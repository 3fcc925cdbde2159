assay_add_unit_test(HarnessTests
  CampaignPartsTest.cpp
  CampaignTest.cpp
  CrashSiteTest.cpp
  FindingTest.cpp
  IsolatedTransformTest.cpp
  SignatureTest.cpp
  SourceFileTest.cpp
  LINKS AssayFuzz)
