#include "bench/proofs/MutantTable.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::bench {

void MutantTable::countMutant(llvm::StringRef mutation) {
  ++all.mutants;
  ++byMutation[mutation].mutants;
}

void MutantTable::countDiffering(llvm::StringRef mutation, Verdict verdict) {
  for (Tally *tally : {&all, &byMutation[mutation]}) {
    ++tally->differing;
    ++tally->verdicts[verdict];
  }
}

void MutantTable::print(uint64_t nextSeed) {
  constexpr const char *columns = "{0,-14} {1,8} {2,8} {3,8} {4,8} {5,8} {6,8}\n";
  const auto printRow = [&](llvm::StringRef name, Tally &tally) {
    llvm::outs() << llvm::formatv(columns, name, tally.mutants, tally.differing,
                                  tally.verdicts[Verdict::Wrong], tally.verdicts[Verdict::Unknown],
                                  tally.verdicts[Verdict::Bounded],
                                  tally.verdicts[Verdict::Proved]);
  };
  llvm::outs() << llvm::formatv(columns, "mutation", "mutants", "differ", "wrong", "unknown",
                                "bounded", "proved");
  for (auto &[mutation, tally] : byMutation)
    printRow(mutation, tally);
  printRow("all", all);
  llvm::outs() << llvm::formatv("--seed {0} goes on from here\n", nextSeed);
}

} // namespace assay::bench
