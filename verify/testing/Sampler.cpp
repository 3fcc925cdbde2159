#include "verify/testing/Sampler.h"

namespace assay {

using core::ScalarType;
using llvm::APFloat;
using llvm::APInt;

Sampler::Sampler(const Sides &sides, uint64_t seed) : interface(sides.interface), state(seed) {
  const auto add = [&](Value value) {
    if (value.type.isFloat())
      floatConstants.push_back(std::move(value));
    // The smallest are sampled often anyway.
    else if (value.bits.getSignificantBits() > 2)
      integerConstants.push_back(std::move(value));
  };
  for (const core::Program *program : {&sides.input, &sides.output}) {
    for (const core::Function &function : program->functions)
      for (const core::Reg reg : function.constants)
        if (function.frame[reg.slot].taint == core::Taint::None)
          add({reg.type, core::readBits(&function.frame[reg.slot], reg.type)});
    for (const core::Global &global : program->globals)
      if (!global.declaredType)
        add({global.type, global.constant});
    constexpr int64_t mostFromTable = 8;
    for (const core::Table &table : program->tables)
      for (const int64_t position : llvm::seq(table.at ? std::min(table.size, mostFromTable) : 0))
        add({table.element, table.at(position)});
  }
}

// SplitMix64.
uint64_t Sampler::nextRandom() {
  uint64_t mixed = state += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
  return mixed ^ (mixed >> 31);
}

APInt Sampler::randomBits(unsigned width) {
  llvm::SmallVector<uint64_t, 2> words(APInt::getNumWords(width));
  for (uint64_t &word : words)
    word = nextRandom();
  return {width, words};
}

// Rounding twice goes wrong only on these.
APInt Sampler::nextToTie(unsigned width) {
  constexpr std::array<unsigned, 6> precisions = {8, 11, 24, 24, 24, 53};
  const unsigned precision = precisions[below(precisions.size())];
  if (width < precision + 3)
    return randomBits(width);
  APInt tie = randomBits(precision + 1);
  tie.setBit(0);
  tie.setSignBit();
  const unsigned room = width - precision - 2;
  const uint64_t headroom = below(below(2) == 0 ? room : std::min(room, 4U));
  tie = tie.zext(width) << (room + 1 - headroom);
  return below(2) == 0 ? tie + 1 : tie - 1;
}

APInt Sampler::sampleInteger(unsigned width) {
  const auto number = [width](int64_t value) {
    return APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true);
  };
  const auto nearby = [&](const APInt &value) {
    const uint64_t offset = below(4);
    return offset < 2 ? value : value + number(offset == 2 ? 1 : -1);
  };
  switch (below(prefersSmall ? 3 : 10)) {
  case 0:
    return number(static_cast<int64_t>(below(3)) - 1);
  case 1:
  case 2:
    return number(static_cast<int64_t>(below(14)) - 3);
  case 3:
    return nearby(APInt::getSignedMinValue(width));
  case 4:
    return nearby(APInt::getOneBitSet(width, below(width)));
  case 5:
  case 6:
    if (!integerConstants.empty())
      return nearby(integerConstants[below(integerConstants.size())].bits.sextOrTrunc(width));
    [[fallthrough]];
  case 7: {
    const uint64_t amount = below(width);
    return randomBits(width).ashr(amount);
  }
  case 8:
    return nextToTie(width);
  default:
    return randomBits(width);
  }
}

APInt Sampler::sampleFloat(ScalarType type) {
  const llvm::fltSemantics &semantics = type.floatSemantics();
  const bool isNegative = below(2) == 0;
  switch (below(prefersSmall ? 3 : 11)) {
  case 0:
    return APFloat::getZero(semantics, isNegative).bitcastToAPInt();
  case 1:
  case 2:
    return type.nearestFloat((static_cast<double>(below(33)) - 12) / 4);
  case 3:
    return APFloat::getInf(semantics, isNegative).bitcastToAPInt();
  case 4:
    return APFloat::getQNaN(semantics, isNegative).bitcastToAPInt();
  case 5:
    return (below(2) == 0 ? APFloat::getLargest(semantics, isNegative)
                          : APFloat::getSmallest(semantics, isNegative))
        .bitcastToAPInt();
  case 6:
    if (!floatConstants.empty())
      if (const Value &constant = floatConstants[below(floatConstants.size())];
          constant.type == type)
        return constant.bits + (below(3) - 1);
    [[fallthrough]];
  case 7:
  case 8:
    return type.nearestFloat(sampleInteger(64).signedRoundToDouble());
  default:
    return randomBits(type.width());
  }
}

Value Sampler::sample(ScalarType type) {
  constexpr size_t mostRecent = 8;
  if (!recent.empty() && below(6) == 0)
    if (const Value &earlier = recent[below(recent.size())]; earlier.type == type)
      return earlier;
  Value value{type, type.isFloat() ? sampleFloat(type) : sampleInteger(type.width())};
  if (recent.size() < mostRecent)
    recent.push_back(value);
  return value;
}

Scenario Sampler::draft(llvm::ArrayRef<EntryId> entries, size_t turn, unsigned mostCalls) {
  recent.clear();
  usualSize.reset();
  givenSizes.reset();
  prefersSmall = below(4) == 0;
  Scenario scenario;
  for (const auto [index, global] : llvm::enumerate(interface.externs))
    scenario.externs.push_back(
        {static_cast<uint32_t>(index),
         global.type.isArray()
             ? sampleArray(global.type.element(),
                           mlir::cast<mlir::ShapedType>(global.declaredType).getNumElements())
             : sample(global.type)});
  if (entries.empty())
    return scenario;
  scenario.calls.resize(1 + below(mostCalls));
  scenario.calls.front().entry = entries[turn % entries.size()];
  for (Call &call : llvm::drop_begin(scenario.calls))
    call.entry = entries[below(entries.size())];
  return scenario;
}

Scenario Sampler::draftAtSizes(EntryId entry, llvm::ArrayRef<int64_t> sizes,
                               std::optional<int> background) {
  Scenario scenario = draft(entry, 0, 1);
  prefersSmall = true;
  givenSizes = sizes;
  givenBackground = background;
  sizedScenarios += !background;
  return scenario;
}

Scenario Sampler::draftSequence(llvm::ArrayRef<EntryId> entries, size_t calls) {
  Scenario scenario = draft({}, 0, 0);
  prefersSmall = true;
  scenario.calls.resize(calls);
  for (Call &call : scenario.calls)
    call.entry = entries[below(entries.size())];
  return scenario;
}

std::vector<Choice> Sampler::rechoose(llvm::ArrayRef<Choice> choices) {
  std::vector<Choice> others;
  for (const Choice &choice : choices)
    others.push_back({choice.number, sampleInteger(choice.bits.getBitWidth())});
  return others;
}

Datum Sampler::supply(Moment moment, unsigned, core::BoundaryType type,
                      llvm::ArrayRef<SharedObject> shared) {
  if (givenSizes && moment.step == 1 && moment.turn == 0)
    return supplyAtSizes(type);
  if (type.shape())
    return supplyShaped(type, shared);
  // A NaN beside moderate numbers shows how inexact code treats it.
  if (!type.isPointer && type.scalar.isFloat() && prefersSmall && below(8) == 0)
    return {Datum::Form::Scalar, {type.scalar, type.scalar.defaultNaN()}};
  if (!type.isPointer)
    return {Datum::Form::Scalar, sample(type.scalar)};
  llvm::SmallVector<Handle> aliases;
  for (const auto [index, object] : llvm::enumerate(shared))
    if (object.canBeSuppliedAs(type))
      aliases.push_back(index + 1);
  if (!aliases.empty() && below(3) != 0)
    return {Datum::Form::Pointer, Value::reference(aliases[below(aliases.size())])};
  return {Datum::Form::NewObject, sample(type.scalar)};
}

std::optional<Value> Sampler::overwrite(Moment, Handle, const Value &current) {
  if (below(3) != 0)
    return std::nullopt;
  return current.type.isArray() ? sampleChanges(current) : sample(current.type);
}

} // namespace assay
