#pragma once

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

  /// Prints the module of `input` as a finding, replays that text in a process of its own, and
  /// stores it if it fails there too. `use` may be empty. Says whether it failed.
  llvm::Expected<bool> confirm(llvm::ArrayRef<uint8_t> input, llvm::StringRef use);
  /// Whether a hang on `input` would be news, and so worth the time that confirming it takes.
  bool wantsHang(llvm::ArrayRef<uint8_t> input) const;
  llvm::Error addFault(llvm::ArrayRef<uint8_t> input, const std::string &description,
                       std::string output);

  void noteEndOfWorker(llvm::ArrayRef<uint8_t> input);
  bool hasEndedAWorker(llvm::ArrayRef<uint8_t> input) const;

  const FindingStore &store() const { return findings; }
  const std::vector<Fault> &faults() const { return ownFaults; }
  /// How many failures did not happen again in their replay.
  uint64_t unconfirmed() const { return unconfirmedCount; }

private:
  struct PrintedModule {
    std::string text;
    uint64_t ops = 0;
  };

  explicit Triage(const Setup &setup) : setup(setup), findings(subfolder("findings")) {}

  std::string subfolder(llvm::StringRef name) const;
  PrintedModule printModule(llvm::ArrayRef<uint8_t> input) const;
  llvm::Expected<CaseResult> replay(const Finding &finding, llvm::StringRef module) const;

  const Setup &setup;
  FindingStore findings;
  std::vector<Fault> ownFaults;
  uint64_t unconfirmedCount = 0;
  /// By hash.
  std::unordered_set<uint64_t> fatalInputs;
};

} // namespace assay
