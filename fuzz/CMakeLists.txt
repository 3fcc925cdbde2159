add_subdirectory(generate)

find_library(ASSAY_LIBFUZZER
  NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${ASSAY_CLANG_RUNTIME_DIR} REQUIRED)

assay_add_library(AssayFuzz
  campaign/Campaign.cpp
  campaign/CampaignReport.cpp
  campaign/Feedback.cpp
  campaign/FuzzWorker.cpp
  campaign/LibFuzzer.cpp
  campaign/SharedState.cpp
  campaign/Triage.cpp
  finding/Finding.cpp
  finding/FindingStore.cpp
  finding/OutputFolder.cpp
  finding/Replay.cpp
  finding/ReplayReport.cpp
  finding/Signature.cpp
  LINKS AssayGenerate AssayHarness ${ASSAY_LIBFUZZER})
