#include "verify/induction/Sightings.h"

#include "llvm/ADT/StableHashing.h"

namespace assay::prover {

void ArrivalSet::add(JointArrival joint) {
  const uint32_t number = all.size();
  bool isSparse = true;
  for (const Side side : bothSides)
    for (const CutArrival *arrival : llvm::make_second_range(joint.arrivals[side])) {
      isSparse &= arrival->isSparse;
      if (arrival->isSparse)
        for (const ObjectId object : arrival->state.writtenObjects())
          writers[side][object].push_back(number);
    }
  if (!isSparse)
    dense.push_back(number);
  all.push_back(std::move(joint));
}

llvm::SmallVector<const ArrivalSet::JointArrival *>
ArrivalSet::concerning(llvm::ArrayRef<SidedVariable> vars) const {
  llvm::SmallVector<const JointArrival *> found;
  const auto include = [&](llvm::ArrayRef<uint32_t> numbers) {
    for (const uint32_t number : numbers)
      found.push_back(&all[number]);
  };
  include(dense);
  for (const auto &[side, var] : vars)
    if (const auto written = writers[side].find(var.index);
        var.kind == StateVariable::Kind::Object && written != writers[side].end())
      include(written->second);
  llvm::sort(found);
  found.erase(llvm::unique(found), found.end());
  return found;
}

std::optional<SymbolicValue> ArrivalSet::valueAt(const JointArrival &joint, SidedVariable var) const {
  std::optional<SymbolicValue> value;
  for (const auto &[happens, arrival] : joint.arrivals[var.side]) {
    // An object that a loop made is no part of its invariant.
    if (var.var.kind == StateVariable::Kind::Object && !arrival->base().at(var.var))
      continue;
    if (const std::optional<SymbolicValue> own = arrival->state.at(var.var))
      value = value ? ite(terms, happens, *own, *value) : own;
  }
  return value;
}

uint64_t ArrivalSet::fingerprint(SidedVariable var) const {
  uint64_t hash = var.var.type.key();
  for (const JointArrival *joint : concerning(var))
    if (const std::optional<SymbolicValue> value = valueAt(*joint, var))
      hash =
          llvm::stable_hash_combine(hash, joint - all.data(), static_cast<uint32_t>(value->bits),
                                    static_cast<uint32_t>(value->poison));
  // Clear of the keys that hash tables keep for themselves.
  return hash >> 1;
}

} // namespace assay::prover
