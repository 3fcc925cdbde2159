// A campaign is one run of `assay fuzz`. This header has its options, its result and its entry
// point. `Supervisor` runs the processes, and `CampaignTriage` turns failures into findings.
#pragma once

#include "fuzz/campaign/SharedCounters.h"
#include "fuzz/generate/Table.h"
#include "fuzz/loop/Oracles.h"
#include "harness/transform/IsolatedTransform.h"
#include "interpreter/Model.h"
#include "triage/finding/FindingStore.h"
#include "verify/CheckResult.h"

#include "llvm/Support/Path.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace assay {

constexpr unsigned maxJobs = 1024;

enum class CampaignMode : uint8_t {
  Fuzz,
  /// Tests the corpus and the seeds, and makes nothing new.
  Replay,
  /// Like `Replay`, and removes each corpus entry whose features smaller entries also have.
  Minimize,
};

struct CampaignOptions {
  std::string inOutputFolder(llvm::StringRef name) const {
    llvm::SmallString<128> path(outputFolder);
    llvm::sys::path::append(path, name);
    return path.str().str();
  }
  std::string corpusPath() const {
    return corpusFolder.empty() ? inOutputFolder("corpus") : corpusFolder;
  }

  std::string passes;
  /// The time limit is short, since a pass takes well under a millisecond on a generated module.
  ProcessLimits limits = {.time = std::chrono::seconds(3)};
  Model model;
  /// As in `CheckOptions`.
  bool strict = false;
  /// The dialects to generate. Empty means all.
  std::vector<std::string> dialects;
  /// As in `GeneratorOptions`.
  std::string aim;
  std::vector<generate::DialectSupport> generatorExtensions;
  /// As in `FindingSetting`.
  std::string pluginFlags;

  /// The campaign ends at the first of these three limits, or on SIGINT or SIGTERM.
  std::optional<std::chrono::milliseconds> time;
  std::optional<uint64_t> count;
  /// A `conditional` finding does not count.
  bool stopsAtFirstFinding = false;

  uint64_t seed = 0;
  unsigned jobs = 1;
  /// Gets the report, and the subfolders `findings` and `faults`.
  std::string outputFolder = "assay-out";
  /// Holds the modules that showed a new feature. If empty, the subfolder `corpus` is used.
  std::string corpusFolder;

  /// As in `TransformSpec`.
  std::string tool;
  std::string normalizer;
  /// If false, findings are blamed and saved without reduction, which is quicker.
  bool reduces = true;

  CampaignMode mode = CampaignMode::Fuzz;
  Feedback feedback;
  OracleChoice oracles;
  /// MLIR files, and folders of them, to test first and to mutate.
  std::vector<std::string> seedPaths;
  /// New modules are made of the seeds' ops alone.
  bool usesSeedsOnly = false;
  /// Findings, and folders of them, whose signatures are not to be reported.
  std::vector<std::string> knownPaths;
};

/// What became of a campaign's modules.
struct CampaignStats {
  CampaignStats &operator+=(const CampaignStats &other) {
    modules += other.modules;
    ops += other.ops;
    changed += other.changed;
    failed += other.failed;
    conditional += other.conditional;
    declined += other.declined;
    withEvidence += other.withEvidence;
    withoutEvidence += other.withoutEvidence;
    runs += other.runs;
    mutants += other.mutants;
    stored += other.stored;
    givenToProver += other.givenToProver;
    proved += other.proved;
    unusable += other.unusable;
    unverifiable += other.unverifiable;
    addedEntries += other.addedEntries;
    removedEntries += other.removedEntries;
    return *this;
  }

  uint64_t modules = 0;
  /// The total over all modules.
  uint64_t ops = 0;
  uint64_t changed = 0;
  /// Modules that were wrong, invalid, crashed or hung, including duplicates.
  uint64_t failed = 0;
  /// Modules that were `conditional`, including duplicates.
  uint64_t conditional = 0;
  /// Modules on which the pass signalled failure.
  uint64_t declined = 0;
  /// Changed modules in which some changed code was compared, and those in which none was. Both
  /// stay zero if no oracle compares behaviour.
  uint64_t withEvidence = 0;
  uint64_t withoutEvidence = 0;
  RunCounts runs;

  /// Modules that were mutated, and those read from the corpus or the seeds.
  uint64_t mutants = 0;
  uint64_t stored = 0;
  uint64_t givenToProver = 0;
  uint64_t proved = 0;
  /// Not counted in `modules`: stored inputs that could not be used, and mutants on which MLIR's
  /// parser or verifier died.
  uint64_t unusable = 0;
  uint64_t unverifiable = 0;
  /// Changes to the corpus.
  uint64_t addedEntries = 0;
  uint64_t removedEntries = 0;
};

/// A worker's death outside the pass under test. It is a defect of Assay, and not a finding.
struct InternalFault {
  /// Such as "the checker died of signal 11 (Segmentation fault)".
  std::string description;
  uint64_t count = 0;
  /// From the first occurrence: the saved input, and the worker's last output.
  std::string path;
  std::string output;
};

/// The error for a finding that could not be written. It carries the finding's text, so that the
/// caller can still print it.
struct UnsavedFinding : llvm::ErrorInfo<UnsavedFinding, llvm::StringError> {
  UnsavedFinding(const std::string &cause, std::string text)
      : ErrorInfo(cause, llvm::inconvertibleErrorCode()), text(std::move(text)) {}

  // NOLINTNEXTLINE(readability-identifier-naming): LLVM looks for this name.
  static inline char ID = 0;
  std::string text;
};

struct CampaignProgress {
  double seconds = 0;
  uint64_t modules = 0;
  size_t findings = 0;
  uint64_t features = 0;
  /// The number of distinct pairs of a pattern and a kind of op on which it has fired.
  uint64_t patterns = 0;
  /// The size of the corpus, without what concurrent campaigns have added.
  uint64_t entries = 0;
};

struct OpCoverage {
  std::string name;
  /// How many modules had this op, and how many of those had fewer of it after the transform.
  uint64_t modules = 0;
  uint64_t rewritten = 0;
};

struct CampaignResult {
  /// Whether the campaign says anything about the transform. If the oracles that compare behaviour
  /// are off, it is enough that the verifier has seen a changed module.
  bool hasEvidence() const {
    return !findings.empty() || !conditionalFindings.empty() || !knownSignatures.empty() ||
           (comparesBehaviour ? stats.withEvidence : stats.changed) != 0;
  }

  uint64_t seed = 0;
  double seconds = 0;
  CampaignStats stats;
  std::vector<StoredFinding> findings;
  /// The findings whose verdict is `conditional`, which `findings` leaves out.
  std::vector<StoredFinding> conditionalFindings = {};
  /// The assumptions that were granted.
  AssumptionSet assumed = {};
  /// How many failures did not happen again when their printed module was replayed.
  uint64_t unconfirmed = 0;
  std::vector<InternalFault> faults;

  /// The pipeline or the command.
  std::string transform;
  bool ranTool = false;
  bool comparesBehaviour = true;
  /// The signatures from --known that came up, and how often.
  std::vector<NamedCount> knownSignatures;
  /// Every op that was seen or that the generator can make, sorted by name.
  std::vector<OpCoverage> ops;
  /// How often each pattern fired.
  std::vector<NamedCount> patterns;
  /// Why modules were declined.
  std::vector<NamedCount> refusals;
  /// Why changed modules gave no evidence.
  std::vector<EvidenceGap> gaps;
  /// From `RejectionModel::rejectedForms`.
  std::vector<std::string> rejectedForms;
  /// Progress at even intervals, and at the end.
  std::vector<CampaignProgress> timeline;
  std::string corpusFolder;
  std::string reportPath;
  /// Why the HTML report could not be written. Empty if it was.
  std::string reportProblem = {};
};

/// Fuzzes a transform in worker processes, and calls `onProgress` several times a second. Returns
/// an error for bad options, and if a file cannot be saved.
llvm::Expected<CampaignResult>
runCampaign(const CampaignOptions &options, const ContextFactory &contexts,
            const Semantics &semantics,
            llvm::function_ref<void(const CampaignProgress &)> onProgress);

} // namespace assay
