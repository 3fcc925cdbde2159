#include "verify/testing/Sampler.h"

#include "interpreter/core/Layout.h"
#include "interpreter/machine/Value.h"

namespace assay {

using core::LayoutPart;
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

// Double rounding goes wrong only next to a tie.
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
                               std::optional<double> background) {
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

InterfaceValue Sampler::supply(ScenarioPoint moment, unsigned, core::BoundaryType type,
                               llvm::ArrayRef<SharedObject> shared) {
  if (givenSizes && moment.step == 1 && moment.turn == 0)
    return supplyAtSizes(type);
  InterfaceValue item = supplyAny(type, shared);
  if (callbackEntries && item.form != InterfaceValue::Form::Pointer && !type.isOpaque())
    spoil(item, type);
  return item;
}

void Sampler::spoil(InterfaceValue &item, core::BoundaryType type) {
  const auto anyPosition = [&] {
    return item.value.length > 0 ? static_cast<int64_t>(below(item.value.length)) : 0;
  };
  if (mayBreak(Assumption::WritableArguments) && type.isPointer && below(2) == 0)
    item.readOnly = anyPosition();
  if (!mayBreak(Assumption::DefinedArguments) || below(4) != 0)
    return;
  const Value poison = Value::poison(type.scalar.element());
  if (!type.shape()) {
    item.value = poison;
    return;
  }
  Elements elements = *item.value.elements;
  elements.set(anyPosition(), poison);
  item.value.elements = std::make_shared<Elements>(std::move(elements));
}

std::optional<EntryId> Sampler::callBack(ScenarioPoint) {
  if (!callbackEntries || callbackEntries->empty() || below(2) == 0)
    return std::nullopt;
  return (*callbackEntries)[below(callbackEntries->size())];
}

InterfaceValue Sampler::supplyAny(core::BoundaryType type, llvm::ArrayRef<SharedObject> shared) {
  if (type.shape())
    return supplyShaped(type, shared);
  // A NaN beside moderate numbers shows how inexact code treats it.
  if (!type.isPointer && type.scalar.isFloat() && prefersSmall && below(8) == 0)
    return {InterfaceValue::Form::Scalar, {type.scalar, type.scalar.defaultNaN()}};
  if (!type.isPointer)
    return {InterfaceValue::Form::Scalar, sample(type.scalar)};
  llvm::SmallVector<Handle> aliases;
  for (const auto [index, object] : llvm::enumerate(shared))
    if (object.canBeSuppliedAs(type))
      aliases.push_back(index + 1);
  if (!aliases.empty() && below(3) != 0)
    return {InterfaceValue::Form::Pointer, Value::reference(aliases[below(aliases.size())])};
  return {InterfaceValue::Form::NewObject, sample(type.scalar)};
}

std::optional<Value> Sampler::overwrite(ScenarioPoint, Handle, const Value &current) {
  if (below(3) != 0)
    return std::nullopt;
  return current.type.isArray() ? sampleChanges(current) : sample(current.type);
}

/// The lengths of patterns. They are prime, so that a shift by a tile or a row shows.
constexpr std::array<size_t, 4> periods = {7, 11, 13, 17};

APInt bitsOfNumber(ScalarType type, double number) {
  if (!type.isFloat() && std::isinf(number))
    return number < 0 ? APInt::getSignedMinValue(type.width())
                      : APInt::getSignedMaxValue(type.width());
  return type.isFloat() ? type.nearestFloat(number)
                        : APInt(type.width(), static_cast<int64_t>(number), /*isSigned=*/true,
                                /*implicitTrunc=*/true);
}

size_t sizeCount(core::BoundaryType type) {
  constexpr unsigned narrowestCounter = 8;
  if (type.shape())
    return type.shape().getNumDynamicDims();
  return !type.isPointer && !type.isOpaque() && !type.scalar.isFloat() &&
         type.scalar.width() >= narrowestCounter;
}

Value Sampler::sampleArray(core::ScalarType element, int64_t length) {
  constexpr int64_t longestList = 256;
  // Sums of floats have an exact answer only for small whole numbers.
  const bool isWhole = element.isFloat() && below(3) == 0;
  const auto next = [&]() -> Value {
    if (isWhole)
      return {element, element.nearestFloat(static_cast<double>(below(9)) - 3)};
    return sample(element);
  };
  std::vector<Value> pattern(1, Value::zero(element));
  if (length > longestList) {
    pattern.resize(periods[below(periods.size())]);
    std::ranges::generate(pattern, next);
  }
  Elements elements(pattern);
  if (length <= longestList) {
    for (const int64_t position : llvm::seq(length))
      elements.set(position, next());
  } else {
    constexpr int64_t outliers = 8;
    for (const int64_t number : llvm::seq(outliers)) {
      elements.set(number, next());
      const auto position = static_cast<int64_t>(below(length));
      elements.set(position, next());
    }
  }
  return Value::array(std::move(elements), length);
}

// Zero would hide a factor, and under `nsz` is a choice. Tenths need all the bits of a float.
Value Sampler::sampleModerate(core::ScalarType type, bool isNegative) {
  enum Data : uint8_t { Signed, Positive, Whole, Tiny, Kinds };
  const auto data = static_cast<Data>((sizedScenarios - 1) % Kinds);
  if (!type.isFloat() && (type.width() < 4 || (data == Whole && below(2) == 0)))
    return {type, randomBits(type.width())};
  // Tiny integers can serve as indices.
  auto number = static_cast<double>(data == Tiny ? below(2) + type.isFloat() : 1 + below(7));
  if (type.isFloat() && data < Whole)
    number = static_cast<double>(1 + below(19)) / 10;
  return {type, bitsOfNumber(type, isNegative && data % 2 == 0 ? -number : number)};
}

Value Sampler::sampleModerateArray(core::ScalarType element, int64_t length) {
  // Signs alternate, so that long sums come out on both sides of zero.
  std::vector<Value> pattern(periods[below(periods.size())]);
  const uint64_t phase = below(2);
  for (const auto [index, value] : llvm::enumerate(pattern))
    value = sampleModerate(element, index % 2 == phase);
  Elements elements(pattern);
  // A maximum over a long stretch is the same for any pattern, unless some values stand out.
  if (length > static_cast<int64_t>(pattern.size()) && element.width() >= 8 &&
      sizedScenarios % 4 != 0)
    for (const int64_t position : {static_cast<int64_t>(below(length)), length - 1})
      elements.set(position,
                   Value{element, bitsOfNumber(element, static_cast<double>(8 + below(4)))});
  return Value::array(std::move(elements), length);
}

Value Sampler::sampleUniformArray(core::ScalarType element, int64_t length, double background) {
  // Small scalar arguments have this value too, so that a search for one finds it.
  constexpr double outlier = 3;
  const Value fill{element, bitsOfNumber(element, background)};
  Elements elements(fill);
  if (const llvm::APInt bits = bitsOfNumber(element, outlier); length > 0 && below(3) != 0)
    elements.set(length - 1, Value{element, bits == fill.bits ? ~bits : bits});
  return Value::array(std::move(elements), length);
}

InterfaceValue Sampler::supplyAtSizes(core::BoundaryType type) {
  const InterfaceValue::Form form =
      type.isPointer ? InterfaceValue::Form::NewObject : InterfaceValue::Form::Scalar;
  if (!type.shape() && sizeCount(type) != 0)
    return {
        form,
        {type.scalar, bitsOfNumber(type.scalar, static_cast<double>(givenSizes->consume_front()))}};
  if (!type.shape())
    return {form, sampleModerate(type.scalar, below(2) == 0)};
  const auto pick = [&](LayoutPart part, size_t) -> int64_t {
    return part == LayoutPart::Size ? givenSizes->consume_front() : static_cast<int64_t>(below(2));
  };
  const View view{type.shape(),
                  core::suppliedLayout(type.shape(), int64_t{0}, core::ConcreteArithmetic(), pick)};
  const int64_t length =
      type.isPointer ? view.layout.end : core::countElements(view.layout.sizes).value_or(0);
  return {form,
          givenBackground ? sampleUniformArray(type.scalar.element(), length, *givenBackground)
                          : sampleModerateArray(type.scalar.element(), length),
          view};
}

constexpr uint64_t largestUsualSize = 5;

uint64_t Sampler::sampleSize() {
  if (below(8) != 0)
    return 1 + below(largestUsualSize);
  // A cast may want one size and no other.
  constexpr uint64_t largestNamedSize = 4096;
  if (!integerConstants.empty() && below(2) == 0)
    if (const llvm::APInt &named = integerConstants[below(integerConstants.size())].bits;
        named.ule(largestNamedSize))
      return named.getZExtValue();
  return below(3 * largestUsualSize);
}

InterfaceValue Sampler::supplyShaped(core::BoundaryType type, llvm::ArrayRef<SharedObject> shared) {
  // Most ops want their operands' sizes to agree.
  if (!usualSize)
    usualSize = sampleSize();
  const auto pick = [&](LayoutPart part, size_t) -> int64_t {
    if (part != LayoutPart::Size)
      return below(2) == 0 ? 0 : static_cast<int64_t>(below(4));
    return static_cast<int64_t>(below(4) == 0 ? below(largestUsualSize + 1) : *usualSize);
  };
  View view{type.shape(),
            core::suppliedLayout(type.shape(), int64_t{0}, core::ConcreteArithmetic(), pick)};
  if (!type.isPointer)
    return {InterfaceValue::Form::Scalar,
            sampleArray(type.scalar.element(), core::countElements(view.layout.sizes).value_or(0)),
            view};

  if (!shared.empty() && below(2) == 0) {
    const Handle handle = 1 + below(shared.size());
    View moved = view;
    moved.layout.base = below(2) == 0 ? 0 : static_cast<int64_t>(below(5)) - 2;
    moved.layout.end += moved.layout.base;
    if (const SharedObject &other = shared[handle - 1];
        other.canBeSuppliedAs(type) && other.canHold(moved, type.scalar) &&
        (other.type == type.scalar || callbackEntries))
      return {InterfaceValue::Form::Pointer, Value::reference(handle), moved};
  }
  return {InterfaceValue::Form::NewObject, sampleArray(type.scalar.element(), view.layout.end),
          view};
}

Value Sampler::sampleChanges(const Value &array) {
  const core::ScalarType element = array.type.element();
  Elements changes(Value::poison(element));
  for (uint64_t left = array.length > 0 ? 1 + below(3) : 0; left > 0; --left) {
    const auto position = static_cast<int64_t>(below(array.length));
    changes.set(position, sample(element));
  }
  return Value::array(std::move(changes));
}

} // namespace assay
