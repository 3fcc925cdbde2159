#pragma once

#include "fuzz/campaign/Novelty.h"
#include "fuzz/campaign/Setup.h"
#include "fuzz/finding/Finding.h"
#include "fuzz/finding/FindingStore.h"

#include <unordered_set>

namespace assay {

/// A worker's death outside the pass: a defect of Assay, and no finding.
struct Fault {
  /// Such as "the checker died of signal 11 (Segmentation fault)".
  std::string description;
  uint64_t count = 0;
  /// Of the first time: the generator's input on disk, and the worker's last output.
  std::string path;
  std::string output;
};

/// Turns what befell the workers into findings and faults on disk.
class Triage {
public:
  static llvm::Expected<Triage> create(const Setup &setup);

  /// Unless the failure is most likely known: prints the module of `input`, replays that text in a
  /// process of its own, and reduces, blames and stores it. `modules` have been tested so far.
  llvm::Error examine(llvm::ArrayRef<uint8_t> input, const Suspect &suspect, uint64_t modules,
                      const std::function<bool()> &shouldStop);
  llvm::Error addFault(llvm::ArrayRef<uint8_t> input, const std::string &description,
                       std::string output);

  void noteEndOfWorker(llvm::ArrayRef<uint8_t> input);
  bool hasEndedAWorker(llvm::ArrayRef<uint8_t> input) const;

  const FindingStore &store() const { return findings; }
  const std::vector<Fault> &faults() const { return ownFaults; }
  /// How many failures did not happen again in their replay.
  uint64_t unconfirmed() const { return unconfirmedCount; }

private:
  explicit Triage(const Setup &setup);

  std::string subfolder(llvm::StringRef name) const;
  /// Whether its reduction could tell anything new.
  bool isWorthReducing(const Failure &failure);

  const Setup &setup;
  FindingSetting setting;
  FindingStore findings;
  Novelty novelty;
  /// How often a failure has had each signature before its reduction.
  llvm::StringMap<unsigned> reductions;
  std::vector<Fault> ownFaults;
  uint64_t unconfirmedCount = 0;
  /// By hash.
  std::unordered_set<uint64_t> fatalInputs;
};

} // namespace assay
