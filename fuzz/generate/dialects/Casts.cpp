#include "fuzz/generate/dialects/Casts.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"

using namespace mlir;

namespace assay::generate {

using Conversion = std::pair<Type, Type>;

/// The conversions that `cast` can do from the module's types or from `i1`.
static SmallVector<Conversion, 16> conversionsOf(const Draft &draft, const Cast &cast) {
  SmallVector<Conversion, 16> conversions;
  for (Type from : draft.mix.castTypes) {
    bool isComputed = llvm::is_contained(draft.mix.types, from);
    if (!isComputed && !from.isInteger(1))
      continue;
    for (Type to : draft.mix.castTypes)
      if (cast.converts(from, to) && (isComputed || llvm::is_contained(draft.mix.types, to)))
        conversions.emplace_back(from, to);
  }
  return conversions;
}

static void emitCast(Draft &draft, const Cast &cast, ArrayRef<Cast> family) {
  auto [from, to] = draft.choices.among(conversionsOf(draft, cast));
  Value value = from.isInteger(1) ? pickCondition(draft) : pickOperand(draft, anyOf(from));
  value = cast.create(draft, value, to);

  if (draft.choices.chance(llvm::is_contained(draft.mix.types, to) ? 35 : 70)) {
    Type last = draft.choices.chance(25) ? draft.choices.among(draft.mix.castTypes) : from;
    // Prefer a third type to which the same cast applies again.
    const auto third = llvm::filter_to_vector(
        draft.mix.castTypes, [&](Type each) { return each != from && cast.converts(to, each); });
    if (!third.empty() && draft.choices.chance(30))
      last = draft.choices.among(third);
    SmallVector<const Cast *, 4> followers;
    for (const Cast &follower : family)
      if (follower.converts(to, last))
        followers.push_back(&follower);
    if (!followers.empty()) {
      draft.reveal(value);
      const Cast *follower = draft.choices.among(followers);
      value = follower->create(draft, value, last);
    }
  }
  draft.offer(value);
}

void addCasts(Table &table, ArrayRef<Cast> family) {
  for (const Cast &cast : family)
    table.add({{cast.name},
               [&cast](const Draft &draft) { return !conversionsOf(draft, cast).empty(); },
               cast.weight,
               [&cast, family](Draft &draft) { emitCast(draft, cast, family); }});
}

} // namespace assay::generate
