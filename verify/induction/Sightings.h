#pragma once

#include "verify/induction/Invariant.h"

namespace assay::prover {

/// The moments at which one side, or both together, come to a cut.
class ArrivalSet {
public:
  explicit ArrivalSet(Terms &terms) : terms(terms) {}

  struct JointArrival {
    Term premise;
    /// Whichever of them happens.
    BySide<llvm::SmallVector<std::pair<Term, const CutArrival *>, 1>> arrivals;
  };

  void add(JointArrival joint);
  /// Those at which a relation among these places may break.
  llvm::SmallVector<const JointArrival *> concerning(llvm::ArrayRef<SidedVariable> vars) const;
  /// None if the cut has no such place there.
  std::optional<SymbolicValue> valueAt(const JointArrival &joint, SidedVariable var) const;
  /// The same for two places that hold the same terms at each.
  uint64_t fingerprint(SidedVariable var) const;

private:
  Terms &terms;
  std::vector<JointArrival> all;
  std::vector<uint32_t> dense;
  /// By side and object: the sparse ones that wrote it.
  BySide<llvm::DenseMap<ObjectId, llvm::SmallVector<uint32_t, 2>>> writers;
};

} // namespace assay::prover
