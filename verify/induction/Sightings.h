#pragma once

#include "verify/induction/Invariant.h"

namespace assay::prover {

/// The moments at which one side, or both together, come to a cut.
class Sightings {
public:
  explicit Sightings(Terms &terms) : terms(terms) {}

  struct Sighting {
    Term premise;
    /// Whichever of them happens.
    BySide<llvm::SmallVector<std::pair<Term, const Arrival *>, 1>> arrivals;
  };

  void add(Sighting sighting);
  /// Those at which a relation among these places may break.
  llvm::SmallVector<const Sighting *> concerning(llvm::ArrayRef<SidePlace> places) const;
  /// None if the cut has no such place there.
  std::optional<SymbolicValue> valueAt(const Sighting &sighting, SidePlace place) const;
  /// The same for two places that hold the same terms at each.
  uint64_t fingerprint(SidePlace place) const;

private:
  Terms &terms;
  std::vector<Sighting> all;
  std::vector<uint32_t> dense;
  /// By side and object: the sparse ones that wrote it.
  BySide<llvm::DenseMap<ObjectId, llvm::SmallVector<uint32_t, 2>>> writers;
};

} // namespace assay::prover
