add_subdirectory(generate)

# All that works without libFuzzer.
assay_add_library(AssayTriage
  finding/FailureReport.cpp
  finding/Finding.cpp
  finding/FindingStore.cpp
  finding/OutputFolder.cpp
  finding/Provenance.cpp
  finding/Replay.cpp
  finding/ReplayReport.cpp
  finding/Reproducer.cpp
  finding/ResultFile.cpp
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
  reduce/Structure.cpp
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
  triage/LastStep.cpp
  triage/Minimize.cpp
  triage/Rerun.cpp
  triage/RewriteBlame.cpp
  triage/Steps.cpp
  triage/Symptom.cpp
  triage/ToolOutputs.cpp
  standalone/BugReport.cpp
  standalone/Demonstration.cpp
  standalone/MainFunction.cpp
  standalone/Materializer.cpp
  standalone/NumberPrinter.cpp
  standalone/UpstreamForm.cpp
  LINKS AssayGenerate AssayHarness)
set_source_files_properties(standalone/BugReport.cpp PROPERTIES
  COMPILE_DEFINITIONS ASSAY_LLVM_PREFIX="${LLVM_INSTALL_PREFIX}")

# What a campaign and a fuzz target share. Each brings its own libFuzzer.
assay_add_library(AssayLoop
  loop/Breeder.cpp
  loop/Edges.cpp
  loop/Hooks.cpp
  loop/Footprint.cpp
  loop/Oracles.cpp
  loop/PatternBan.cpp
  loop/PatternWatch.cpp
  mutate/Attributes.cpp
  mutate/Crossover.cpp
  mutate/Mutant.cpp
  mutate/Mutator.cpp
  mutate/Operands.cpp
  mutate/Statements.cpp
  LINKS AssayTriage)

assay_add_library(AssayTargets
  targets/Abort.cpp
  targets/PipelineTarget.cpp
  targets/ProverTarget.cpp
  targets/SyntaxTarget.cpp
  targets/Target.cpp
  LINKS AssayLoop)

find_library(ASSAY_LIBFUZZER
  NAMES clang_rt.fuzzer_no_main clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}
  HINTS ${ASSAY_CLANG_RUNTIME_DIR} REQUIRED)

assay_add_library(AssayFuzz
  campaign/Campaign.cpp
  campaign/CampaignReport.cpp
  campaign/Census.cpp
  campaign/Chronicle.cpp
  campaign/Corpus.cpp
  campaign/EvidenceGaps.cpp
  campaign/Examination.cpp
  campaign/Feeder.cpp
  campaign/FuzzWorker.cpp
  campaign/Guess.cpp
  campaign/LibFuzzer.cpp
  campaign/Motif.cpp
  campaign/Novelty.cpp
  campaign/Openings.cpp
  campaign/Pitfalls.cpp
  campaign/SteadyHeap.cpp
  campaign/Supervisor.cpp
  campaign/Suspect.cpp
  campaign/ToolLimits.cpp
  campaign/Triage.cpp
  report/Headline.cpp
  report/HtmlReport.cpp
  report/LineDiff.cpp
  report/Summary.cpp
  LINKS AssayLoop ${ASSAY_LIBFUZZER})
