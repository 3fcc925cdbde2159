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
  static Suspect of(const CaseResult &failure, mlir::ModuleOp input, mlir::ModuleOp output,
                    const Footprint &footprint);
  std::string pack() const;
  static Suspect unpack(llvm::StringRef message);

  /// As `signatureOf` has it.
  std::string guess;
  std::string use = {};
  /// As `listChanges` has them, and the patterns that fired, as `Blame::culprit` would.
  std::set<std::string> changes = {};
  /// Those that it may take to fail.
  Stability demands = {};
};

/// Decides which failures to reduce and blame, which costs as much as hundreds of modules. It goes
/// by counts and not by time, so that a seed repeats its campaign.
class Novelty {
public:
  /// `modules` have been tested so far.
  bool admits(const Suspect &suspect, uint64_t modules);
  /// Of the failure that was admitted last. `cause` is as a `Suspect` would list it, or empty.
  void record(bool wasNew, llvm::StringRef cause);

private:
  llvm::StringSet<> guesses;
  /// A failure in which the pass did one of these is most likely known.
  llvm::StringSet<> guiltyChanges;
  uint64_t repeats = 0;
  uint64_t modulesAtLast = 0;
};

} // namespace assay
