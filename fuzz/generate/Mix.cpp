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
  // A few bytes decide all the weights, which leaves a short input some for the ops.
  unsigned seed = choices.takeBytes(3);
  chooseAim(choices, table);
  if (!aim && seed % 100 + table.shapedShare >= 100)
    chooseShaped(choices, table, builder);
  chooseWeights(seed, table);
}

static void addNew(SmallVectorImpl<Type> &list, Type type) {
  if (!llvm::is_contained(list, type))
    list.push_back(type);
}

void Mix::chooseShaped(Choices &choices, const Table &table, Builder builder) {
  shaped = ShapeMix::draw(choices, table, /*allowsPoison=*/poisonRate != 0);
  if (shaped.uses("math") && !hasType(isFloat) && choices.chance(75))
    types.push_back(drawFloatType(choices, builder));
  if (shaped.uses("affine"))
    addNew(types, builder.getIndexType());
  for (Type type : types)
    addNew(castTypes, type);
}

void Mix::chooseTypes(Choices &choices, const Table &table, Builder builder) {
  // Without arith, `index` is the only type to compute in.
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

void Mix::chooseWeights(unsigned seed, const Table &table) {
  std::minstd_rand engine(seed);
  // The roll for `Entry::share` is not from the engine, where one more draw would change every
  // later weight. The seed's last two digits already say whether the module goes beyond scalars.
  const unsigned shareRoll = seed / 100 % 100;
  auto drawFactor = [&](ArrayRef<unsigned> factors) {
    return factors[(engine() >> 8) % factors.size()];
  };
  for (size_t dialect = 0; dialect < table.dialects().size(); ++dialect) {
    const DialectSupport &support = table.dialects()[dialect];
    if (support.isShaped && !shaped.uses(support.name))
      continue;
    unsigned dialectFactor =
        support.isShaped ? drawFactor({6, 10, 16}) : drawFactor({0, 4, 4, 4, 4, 10});
    bool isArithmetic = llvm::is_contained({"arith", "index", "math"}, support.name);
    for (const Entry &entry : table.entriesOf(dialect)) {
      if (shareRoll + entry.share < 100 || (support.isShaped && !shaped.allows(entry)))
        continue;
      unsigned factor =
          entry.role == Role::EntryPoint ? 1 : dialectFactor * drawFactor({0, 2, 2, 2, 8});
      // Never quite zero, so that no role is left without an entry.
      unsigned weight = std::max(entry.weight * factor, 1U);
      plain[llvm::to_underlying(entry.role)].add(entry, weight);
      if (isArithmetic)
        arithmetic.add(entry, weight);
    }
  }
  // Only in a module that is full of a rare op does that op meet itself, or only constants.
  for (unsigned count = aim ? 0 : drawFactor({0, 0, 0, 1, 2}); count > 0; --count) {
    plain[llvm::to_underlying(Role::Statement)].favour(engine() >> 8);
    constantRate = drawFactor({constantRate, constantRate, 80});
    // A favoured entry that took risks at the usual rate would spoil every run.
    riskRate /= 4;
  }
}

void Mix::chooseAim(Choices &choices, const Table &table) {
  // The aims take the high rolls, so that zeros give a plain module.
  unsigned roll = 99 - choices.below(100);
  for (const auto &[candidate, entries] : table.aims()) {
    if (roll >= candidate.share) {
      roll -= candidate.share;
      continue;
    }
    aim = &candidate;
    for (const Entry &entry : entries)
      aimed[llvm::to_underlying(entry.role)].add(entry, entry.weight);
    return;
  }
}

const Entry *Mix::drawEntry(Choices &choices, Role role) const {
  constexpr unsigned declarationRate = 90;
  if (aim && choices.chance(role == Role::Statement ? aim->statementRate : declarationRate))
    if (const Entry *entry = aimed[llvm::to_underlying(role)].draw(choices))
      return entry;
  return plain[llvm::to_underlying(role)].draw(choices);
}

void Mix::Lottery::add(const Entry &entry, unsigned weight) {
  tickets.push_back({weight + (tickets.empty() ? 0 : tickets.back().runningWeight), &entry});
}

void Mix::Lottery::favour(size_t roll) {
  if (!tickets.empty())
    add(*tickets[roll % tickets.size()].entry, tickets.back().runningWeight / 2);
}

const Entry *Mix::Lottery::draw(Choices &choices) const {
  if (tickets.empty())
    return nullptr;
  unsigned roll = choices.below(tickets.back().runningWeight);
  return llvm::partition_point(tickets, [&](Ticket each) { return each.runningWeight <= roll; })
      ->entry;
}

Precondition needsType(TypeFilter filter) {
  return [filter](const Draft &draft) { return draft.mix.hasType(filter); };
}

} // namespace assay::generate
