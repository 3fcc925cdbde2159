#pragma once

#include "fuzz/loop/Footprint.h"
#include "harness/CaseResult.h"
#include "harness/transform/Stability.h"

#include "llvm/ADT/StringSet.h"

#include <set>
#include <string>

namespace assay {

/// What a worker can tell of a failure at little cost.
struct Suspect {
  /// `output` may be null.
  static Suspect of(const CaseResult &failure, mlir::ModuleOp input, mlir::ModuleOp output);
  std::string pack() const;
  static Suspect unpack(llvm::StringRef message);

  /// As `signatureOf` has it.
  std::string guess;
  std::string use = {};
  /// As `listChanges` has them.
  std::set<std::string> changes = {};
  /// Those that it may take to fail.
  Stability demands = {};
  /// It does not fail without the patterns that findings blame.
  bool isExplained = false;
};

/// As `Blame::culprit` has it.
std::string culpritOf(const FiredPattern &pattern);

/// Decides which failures to reduce and blame, which costs as much as hundreds of modules. It goes
/// by counts and not by time, so that a seed repeats its campaign.
class Novelty {
public:
  /// `modules` have been tested so far.
  bool admits(const Suspect &suspect, uint64_t modules);
  /// Of the failure that was admitted last. `cause` is a change, a pattern's culprit, or empty.
  void record(bool wasNew, llvm::StringRef cause);

private:
  llvm::StringSet<> guesses;
  /// A failure in which the pass did one of these is most likely known.
  llvm::StringSet<> guiltyChanges;
  uint64_t repeats = 0;
  uint64_t modulesAtLast = 0;
  uint64_t modulesAtLastExplained = 0;
};

} // namespace assay
