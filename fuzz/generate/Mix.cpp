#include "fuzz/generate/Mix.h"

#include "fuzz/generate/Draft.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"

#include <random>

using namespace mlir;

namespace assay::generate {

static Type drawFloatType(Choices &choices, Builder builder) {
  switch (choices.weighted({4, 2, 2, 1})) {
  case 0:
    return builder.getF32Type();
  case 1:
    return builder.getF64Type();
  case 2:
    return builder.getF16Type();
  default:
    return builder.getBF16Type();
  }
}

static Type drawType(Choices &choices, Builder builder) {
  switch (choices.weighted({47, 22, 19, 8, 4})) {
  case 0:
    return builder.getIntegerType(choices.among({32, 32, 32, 8, 8, 8, 64, 64, 64, 16, 16, 1}));
  case 1:
    return builder.getIndexType();
  case 2:
    return drawFloatType(choices, builder);
  case 3:
    return builder.getIntegerType(choices.among({2, 3, 4, 5, 7, 9, 24, 31, 33, 63}));
  default:
    return builder.getIntegerType(choices.among({65, 128, 128, 100}));
  }
}

Mix::Mix(Choices &choices, const Table &table, Builder builder)
    : constantRate(choices.among({20, 10, 20, 30, 45})),
      poisonRate(choices.among({0, 0, 0, 0, 8, 8, 15, 25, 50})),
      riskRate(choices.among({0, 0, 0, 10, 25, 25, 50})), inexactRate(choices.chance(8) ? 30 : 0),
      prefersIndexDialect(choices.chance(50)) {
  chooseTypes(choices, table, builder);
  chooseWeights(choices, table);
}

void Mix::chooseTypes(Choices &choices, const Table &table, Builder builder) {
  auto addNew = [](SmallVectorImpl<Type> &list, Type type) {
    if (!llvm::is_contained(list, type))
      list.push_back(type);
  };
  // Without arith, nothing else can be computed with.
  if (table.allows<index::IndexDialect>() && !table.allows<arith::ArithDialect>())
    types.push_back(builder.getIndexType());
  for (size_t count = 1 + choices.weighted({3, 4, 2}); count > types.size(); --count)
    addNew(types, drawType(choices, builder));
  if (choices.chance(35))
    addNew(types, drawType(choices, builder));

  castTypes.assign(types.begin(), types.end());
  addNew(castTypes, builder.getI1Type());
  addNew(castTypes, drawType(choices, builder));
  addNew(castTypes, drawType(choices, builder));
  if (auto *found = llvm::find_if(types, isFloat); found != types.end()) {
    addNew(castTypes, drawFloatType(choices, builder));
    addNew(castTypes, builder.getIntegerType(found->getIntOrFloatBitWidth()));
  }
}

void Mix::chooseWeights(Choices &choices, const Table &table) {
  // A few bytes decide all the weights, which leaves a short input some for the ops.
  std::minstd_rand engine(choices.takeBytes(3));
  auto drawFactor = [&](ArrayRef<unsigned> factors) {
    return factors[(engine() >> 8) % factors.size()];
  };
  for (size_t dialect = 0; dialect < table.dialects().size(); ++dialect) {
    unsigned dialectFactor = drawFactor({0, 4, 4, 4, 4, 10});
    for (const Entry &entry : table.entriesOf(dialect)) {
      unsigned factor =
          entry.role == Role::EntryPoint ? 1 : dialectFactor * drawFactor({0, 2, 2, 2, 8});
      std::vector<WeightedEntry> &list = entriesByRole[llvm::to_underlying(entry.role)];
      // Never quite zero, so that no role is left without an entry.
      unsigned weight = std::max(entry.weight * factor, 1U);
      list.push_back({weight + (list.empty() ? 0 : list.back().runningWeight), &entry});
    }
  }
}

const Entry *Mix::drawEntry(Choices &choices, Role role) const {
  const std::vector<WeightedEntry> &list = entriesByRole[llvm::to_underlying(role)];
  if (list.empty())
    return nullptr;
  unsigned roll = choices.below(list.back().runningWeight);
  return llvm::partition_point(list, [&](WeightedEntry each) { return each.runningWeight <= roll; })
      ->entry;
}

Precondition needsType(TypeFilter filter) {
  return [filter](const Draft &draft) { return draft.mix.hasType(filter); };
}

} // namespace assay::generate
