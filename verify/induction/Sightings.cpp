#include "verify/induction/Sightings.h"

#include "llvm/ADT/StableHashing.h"

namespace assay::prover {

void Sightings::add(Sighting sighting) {
  const uint32_t number = all.size();
  bool isSparse = true;
  for (const Side side : bothSides)
    for (const Arrival *arrival : llvm::make_second_range(sighting.arrivals[side])) {
      isSparse &= arrival->isSparse;
      if (arrival->isSparse)
        for (const ObjectId object : arrival->state.writtenObjects())
          writers[side][object].push_back(number);
    }
  if (!isSparse)
    dense.push_back(number);
  all.push_back(std::move(sighting));
}

llvm::SmallVector<const Sightings::Sighting *>
Sightings::concerning(llvm::ArrayRef<SidePlace> places) const {
  llvm::SmallVector<const Sighting *> found;
  const auto include = [&](llvm::ArrayRef<uint32_t> numbers) {
    for (const uint32_t number : numbers)
      found.push_back(&all[number]);
  };
  include(dense);
  for (const auto &[side, place] : places)
    if (const auto written = writers[side].find(place.index);
        place.kind == Place::Kind::Object && written != writers[side].end())
      include(written->second);
  llvm::sort(found);
  found.erase(llvm::unique(found), found.end());
  return found;
}

std::optional<SymbolicValue> Sightings::valueAt(const Sighting &sighting, SidePlace place) const {
  std::optional<SymbolicValue> value;
  for (const auto &[happens, arrival] : sighting.arrivals[place.side]) {
    // An object that a loop made is no part of its invariant.
    if (place.place.kind == Place::Kind::Object && !arrival->base().at(place.place))
      continue;
    if (const std::optional<SymbolicValue> own = arrival->state.at(place.place))
      value = value ? ite(terms, happens, *own, *value) : own;
  }
  return value;
}

uint64_t Sightings::fingerprint(SidePlace place) const {
  uint64_t hash = place.place.type.key();
  for (const Sighting *sighting : concerning(place))
    if (const std::optional<SymbolicValue> value = valueAt(*sighting, place))
      hash =
          llvm::stable_hash_combine(hash, sighting - all.data(), static_cast<uint32_t>(value->bits),
                                    static_cast<uint32_t>(value->poison));
  // Clear of the keys that hash tables keep for themselves.
  return hash >> 1;
}

} // namespace assay::prover
