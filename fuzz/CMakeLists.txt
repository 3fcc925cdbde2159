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
  campaign/Novelty.cpp
  campaign/SharedState.cpp
  campaign/Triage.cpp
  finding/FailureReport.cpp
  finding/Finding.cpp
  finding/FindingStore.cpp
  finding/OutputFolder.cpp
  finding/Replay.cpp
  finding/ReplayReport.cpp
  finding/Reproducer.cpp
  finding/ResultFile.cpp
  finding/Signature.cpp
  reduce/AttributeEdits.cpp
  reduce/Attributes.cpp
  reduce/BlockEdits.cpp
  reduce/Bulk.cpp
  reduce/FailingRun.cpp
  reduce/OpEdits.cpp
  reduce/Origins.cpp
  reduce/Reducer.cpp
  reduce/RegionEdits.cpp
  reduce/Resources.cpp
  reduce/ScriptReduction.cpp
  reduce/Search.cpp
  reduce/SignatureEdits.cpp
  reduce/SymbolEdits.cpp
  reduce/TwinEdits.cpp
  reduce/TypeEdits.cpp
  reduce/Workpiece.cpp
  triage/Blame.cpp
  triage/Change.cpp
  triage/CrashSite.cpp
  triage/DriverReplay.cpp
  triage/Failure.cpp
  triage/Inquest.cpp
  triage/Minimize.cpp
  triage/RewriteBlame.cpp
  triage/Steps.cpp
  triage/Symptom.cpp
  standalone/BugReport.cpp
  standalone/Demonstration.cpp
  standalone/MainFunction.cpp
  standalone/Materializer.cpp
  standalone/NumberPrinter.cpp
  standalone/UpstreamForm.cpp
  LINKS AssayGenerate AssayHarness ${ASSAY_LIBFUZZER})
set_source_files_properties(standalone/BugReport.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_LLVM_PREFIX="${LLVM_INSTALL_PREFIX}")
