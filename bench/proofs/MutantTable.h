#pragma once

#include "verify/CheckResult.h"

#include <map>

namespace assay::bench {

/// What has become of the mutants of each kind.
class MutantTable {
public:
  void countMutant(llvm::StringRef mutation);
  /// Counts the verdict on a mutant that runs tell from the input.
  void countDiffering(llvm::StringRef mutation, Verdict verdict);

  uint64_t mutants() const { return all.mutants; }
  uint64_t differing() const { return all.differing; }
  uint64_t count(Verdict verdict) { return all.verdicts[verdict]; }
  void print(uint64_t nextSeed);

private:
  struct Tally {
    uint64_t mutants = 0;
    uint64_t differing = 0;
    std::map<Verdict, uint64_t> verdicts;
  };

  std::map<llvm::StringRef, Tally> byMutation;
  Tally all;
};

} // namespace assay::bench
