#include "fuzz/campaign/EvidenceGaps.h"

#include "llvm/ADT/STLExtras.h"

namespace assay {

std::string EvidenceGap::describe() const {
  return spell(cause).str() + (example.empty() ? "" : " (" + example + ")");
}

/// A campaign turns the prover off for most modules, so what stopped their runs says more.
static Cause obstacleOf(const RunCounts &runs) {
  const auto [count, cause] =
      std::max({std::pair(runs.inputUndefined, Cause::UndefinedInput),
                std::pair(runs.inputOutOfFuel + runs.outputOutOfFuel, Cause::OutOfFuel),
                std::pair(runs.withoutSemantics, Cause::NoSemantics),
                std::pair(runs.inconclusive, Cause::OpenChoice)});
  return count > runs.agreed ? cause : Cause::NotCompared;
}

void EvidenceGaps::add(const CheckResult &check) {
  // A proof has no cause, even if it is only of code that the transform left alone.
  const bool namesObstacle = check.cause != Cause::None && check.cause != Cause::ProverOff;
  Row &row = rows[llvm::to_underlying(namesObstacle ? check.cause : obstacleOf(check.runs))];
  if (row.modules++ == 0 && check.cause != Cause::ProverOff)
    row.example.set(check.reason);
}

std::vector<EvidenceGap> EvidenceGaps::list() const {
  std::vector<EvidenceGap> gaps;
  for (const auto &[index, row] : llvm::enumerate(rows))
    if (row.modules != 0)
      gaps.push_back({static_cast<Cause>(index), row.modules, row.example.get().str()});
  llvm::sort(gaps, [](const EvidenceGap &left, const EvidenceGap &right) {
    return std::tie(right.modules, left.cause) < std::tie(left.modules, right.cause);
  });
  return gaps;
}

} // namespace assay
