assay_add_unit_test(HarnessTests
  ApiTest.cpp
  CampaignTest.cpp
  CensusTest.cpp
  CrashSiteTest.cpp
  FindingTest.cpp
  IsolatedTransformTest.cpp
  JobsTest.cpp
  LineDiffTest.cpp
  PassPipelineTest.cpp
  ProcessClockTest.cpp
  SourceFileTest.cpp
  LINKS AssayApi AssayFuzz)
