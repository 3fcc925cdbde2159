assay_add_unit_test(HarnessTests
  ApiTest.cpp
  CampaignPartsTest.cpp
  CampaignTest.cpp
  CrashSiteTest.cpp
  FindingTest.cpp
  IsolatedTransformTest.cpp
  JobsTest.cpp
  SignatureTest.cpp
  SourceFileTest.cpp
  LINKS AssayApi AssayFuzz)
