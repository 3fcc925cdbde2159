#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Rates.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"

#include <random>

using namespace mlir;

namespace assay::generate {

bool isShapedDialect(StringRef name) {
  return llvm::is_contained(
      {"affine", "bufferization", "linalg", "math", "memref", "tensor", "tosa", "vector"}, name);
}

void addPrerequisites(SmallVectorImpl<StringRef> &dialects) {
  auto has = [&](StringRef name) { return llvm::is_contained(dialects, name); };
  if (has("tosa"))
    dialects.push_back("tensor");
  if ((has("linalg") || has("bufferization")) && !has("tensor") && !has("memref"))
    dialects.append({"memref", "tensor"});
  if (llvm::any_of(dialects, isShapedDialect))
    dialects.push_back("arith");
}

Shape drawNewShape(Choices &choices, unsigned rank) {
  Shape shape(rank, 1);
  for (int64_t &size : shape) {
    int64_t wanted = rank == 1 ? choices.among({4, 1, 2, 3, 4, 5, 6, 8})
                               : choices.among({2, 1, 2, 2, 3, 3, 4, 4, 6});
    size = std::min(wanted, maxElements / likelyElements(shape));
  }
  return shape;
}

ShapedConfig ShapedConfig::draw(Choices &choices, const Table &table, bool allowsPoison) {
  ShapedConfig config;
  SmallVector<StringRef, 8> candidates;
  for (const DialectSupport &dialect : table.dialects()) {
    if (!dialect.isShaped)
      continue;
    if (isShapedDialect(dialect.name))
      candidates.push_back(dialect.name);
    if (choices.chance(rates::shapedDialects))
      config.dialects.push_back(dialect.name);
  }
  if (llvm::none_of(config.dialects, isShapedDialect))
    config.dialects.push_back(choices.among(candidates));
  addPrerequisites(config.dialects);
  llvm::erase_if(config.dialects, [&](StringRef name) { return !table.allows(name); });

  for (auto [name, container] :
       {std::pair("tensor", Container::Tensor), std::pair("vector", Container::Vector),
        std::pair("memref", Container::MemRef)})
    if (config.uses(name))
      config.containers.push_back(container);
  for (unsigned count = choices.between(1, 3); count > 0; --count)
    config.shapes.push_back(drawNewShape(choices, choices.weighted({1, 8, 9, 3})));
  config.dynamicRate = choices.among(rates::dynamicSizes);
  config.memoryMayHoldPoison = allowsPoison && choices.chance(rates::poisonInMemory);
  return config;
}

bool ShapedConfig::allows(const Entry &entry) const {
  return llvm::all_of(entry.ops, [&](StringRef op) {
    StringRef dialect = op.split('.').first;
    return uses(dialect) || !isShapedDialect(dialect);
  });
}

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

SwarmConfig::SwarmConfig(Choices &choices, const Table &table, Builder builder)
    : constantRate(choices.among(rates::constantOperands)),
      poisonRate(choices.among(rates::poisonOps)), riskRate(choices.among(rates::risks)),
      inexactRate(choices.chance(rates::inexactModules) ? rates::inexactOps : 0),
      prefersIndexDialect(choices.chance(50)) {
  if (!table.allowsHazards)
    poisonRate = riskRate = inexactRate = 0;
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

void SwarmConfig::chooseShaped(Choices &choices, const Table &table, Builder builder) {
  shaped = ShapedConfig::draw(choices, table, /*allowsPoison=*/poisonRate != 0);
  if (shaped.uses("math") && !hasType(isFloat) && choices.chance(75))
    types.push_back(drawFloatType(choices, builder));
  if (shaped.uses("affine"))
    addNew(types, builder.getIndexType());
  for (Type type : types)
    addNew(castTypes, type);
}

void SwarmConfig::chooseTypes(Choices &choices, const Table &table, Builder builder) {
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

void SwarmConfig::chooseWeights(unsigned seed, const Table &table) {
  std::minstd_rand engine(seed);
  // The roll for `Entry::share` is not from the engine, where one more draw would change every
  // later weight. The seed's last two digits already say whether the module goes beyond scalars.
  const unsigned shareRoll = seed / 100 % 100;
  auto drawFactor = [&](ArrayRef<unsigned> factors) {
    return factors[(engine() >> 8) % factors.size()];
  };
  auto isInShare = [&](const Entry &entry) { return shareRoll + entry.share >= 100; };
  for (size_t dialect = 0; dialect < table.dialects().size(); ++dialect) {
    const DialectSupport &support = table.dialects()[dialect];
    const ArrayRef<Entry> entries = table.entriesOf(dialect);
    if ((support.isShaped && !shaped.uses(support.name)) || llvm::none_of(entries, isInShare))
      continue;
    unsigned dialectFactor = support.isShaped ? drawFactor(rates::shapedDialectFactors)
                                              : drawFactor(rates::scalarDialectFactors);
    bool isArithmetic = llvm::is_contained({"arith", "index", "math"}, support.name);
    for (const Entry &entry : entries) {
      if (!isInShare(entry) || (support.isShaped && !shaped.allows(entry)))
        continue;
      unsigned factor =
          entry.role == Role::EntryPoint ? 1 : dialectFactor * drawFactor(rates::entryFactors);
      // Never quite zero, so that no role is left without an entry.
      unsigned weight = std::max(entry.weight * factor, 1U);
      plain[llvm::to_underlying(entry.role)].add(entry, weight);
      if (isArithmetic)
        arithmetic.add(entry, weight);
    }
  }

  for (unsigned count = aim ? 0 : drawFactor(rates::favouredEntries); count > 0; --count) {
    plain[llvm::to_underlying(Role::Statement)].favour(engine() >> 8);
    constantRate = drawFactor({constantRate, constantRate, rates::favouredConstantOperands});
    riskRate /= rates::favouredRiskDivisor;
  }
}

void SwarmConfig::chooseAim(Choices &choices, const Table &table) {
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

const Entry *SwarmConfig::drawEntry(Choices &choices, Role role) const {
  if (aim &&
      choices.chance(role == Role::Statement ? aim->statementRate : rates::aimedDeclarations))
    if (const Entry *entry = aimed[llvm::to_underlying(role)].draw(choices))
      return entry;
  return plain[llvm::to_underlying(role)].draw(choices);
}

void SwarmConfig::WeightedEntries::add(const Entry &entry, unsigned weight) {
  items.push_back({weight + (items.empty() ? 0 : items.back().runningWeight), &entry});
}

void SwarmConfig::WeightedEntries::favour(size_t roll) {
  if (!items.empty())
    add(*items[roll % items.size()].entry, items.back().runningWeight / 2);
}

const Entry *SwarmConfig::WeightedEntries::draw(Choices &choices) const {
  if (items.empty())
    return nullptr;
  unsigned roll = choices.below(items.back().runningWeight);
  return llvm::partition_point(items, [&](Item each) { return each.runningWeight <= roll; })->entry;
}

Precondition needsType(TypeFilter filter) {
  return [filter](const Draft &draft) { return draft.mix.hasType(filter); };
}

} // namespace assay::generate
