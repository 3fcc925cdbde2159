add_subdirectory(generate)

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-runtime-dir
  OUTPUT_VARIABLE clang_runtime_dir OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_library(ASSAY_LIBFUZZER
  NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${clang_runtime_dir} REQUIRED)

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
