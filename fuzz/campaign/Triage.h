#pragma once

#include "fuzz/campaign/Census.h"
#include "fuzz/campaign/Examination.h"
#include "fuzz/campaign/Novelty.h"

#include <map>
#include <unordered_set>

namespace assay {

/// A worker's death outside the pass: a defect of Assay, and no finding.
struct Fault {
  /// Such as "the checker died of signal 11 (Segmentation fault)".
  std::string description;
  uint64_t count = 0;
  /// Of the first time: the worker's input on disk, and its last output.
  std::string path;
  std::string output;
};

/// The error of a finding that could not be written. It holds the file, so that this is not lost.
struct UnsavedFinding : llvm::ErrorInfo<UnsavedFinding, llvm::StringError> {
  UnsavedFinding(const std::string &cause, std::string text)
      : ErrorInfo(cause, llvm::inconvertibleErrorCode()), text(std::move(text)) {}

  // NOLINTNEXTLINE(readability-identifier-naming): LLVM looks for this name.
  static inline char ID = 0;
  std::string text;
};

/// Keeps the books on what befell the workers, and the findings and faults on disk.
class Triage {
public:
  /// Takes over the findings in the folder that still fail in the same way.
  static llvm::Expected<Triage> create(const Setup &setup);

  /// False if the failure is most likely known. `modules` have been tested so far.
  bool admits(const FailureSummary &suspect, uint64_t modules);
  /// Slow, so it is meant for a fork of the supervisor.
  Examination examine(llvm::StringRef source, const FailureSummary &suspect,
                      const std::function<bool()> &shouldStop) const;
  llvm::Error record(const FailureSummary &suspect, Examination examination);
  llvm::Error addFault(llvm::StringRef input, const std::string &description, std::string output);

  void noteEndOfWorker(llvm::StringRef input);
  bool hasEndedAWorker(llvm::StringRef input) const;

  const FindingStore &store() const { return findings; }
  const std::vector<Fault> &faults() const { return ownFaults; }
  /// How many failures did not happen again in their replay.
  uint64_t unconfirmed() const { return unconfirmedCount; }
  /// The signatures of --known that examinations have met.
  std::vector<NamedCount> knownSignaturesMet() const;

private:
  explicit Triage(const Setup &setup)
      : setup(setup), findings(setup.options.inOutputFolder("findings")) {}

  /// With those of the campaign's passes that it needs. Nothing if it does not fail so.
  std::optional<Failure> replay(const Finding &finding, llvm::StringRef text) const;
  void learn(const Finding &finding, llvm::StringRef text);
  void resume(const std::string &path, const Finding &finding, llvm::StringRef text);
  /// Whether its reduction could tell anything new.
  bool isWorthReducing(const Failure &failure) const;

  const Setup &setup;
  FindingStore findings;
  Novelty novelty;
  /// How often a failure has had each signature before its reduction.
  llvm::StringMap<unsigned> reductions;
  /// With how often each was met.
  std::map<std::string, uint64_t> known;
  std::vector<Fault> ownFaults;
  uint64_t unconfirmedCount = 0;
  /// By hash.
  std::unordered_set<uint64_t> fatalInputs;
};

} // namespace assay
