#include "verify/testing/WitnessShrinker.h"

#include "interpreter/machine/Value.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

namespace assay {

using core::ScalarType;
using llvm::APInt;

/// The budget for shrinking one witness, in runs. It bounds the delay that shrinking adds to a
/// report, and is ample for the few calls and values of a usual witness.
constexpr int64_t mostRuns = 1'500;
/// A run counts once more for each multiple of this fuel, but the budget always allows
/// `fewestRuns`.
constexpr uint64_t usualFuel = 16'000;
constexpr int64_t fewestRuns = 16;

/// The small values include every whole number up to this magnitude.
constexpr uint64_t smallMagnitude = 4;
constexpr std::array smallNumbers = {0.0,  1.0, -1.0, 2.0, -2.0, 3.0,
                                     -3.0, 4.0, -4.0, 0.5, -0.5, -0.0};

/// Is offered only values that are simpler than the last one it took. Returns whether it takes one.
using ValueTaker = llvm::function_ref<bool(const APInt &bits)>;

/// Offers a handful of values, from zero up, until one is taken.
static void offerSmallValues(ScalarType type, const APInt &bits, ValueTaker take) {
  for (const double number : smallNumbers) {
    if (!type.isFloat() && std::abs(number) == 0.5)
      return;
    if (const APInt small = bitsOfNumber(type, number); small == bits || take(small))
      return;
  }
}

/// Finds the least number in (`refused`, `taken`] that is taken, if all above it are.
static void bisect(APInt refused, APInt taken, ValueTaker take) {
  while ((taken - refused).ugt(1)) {
    APInt middle = llvm::APIntOps::avgFloorU(refused, taken);
    (take(middle) ? taken : refused) = std::move(middle);
  }
}

static void searchInteger(APInt bits, ValueTaker take) {
  const unsigned width = bits.getBitWidth();
  const auto offer = [&](const APInt &other) {
    const bool isPlainer = other.abs().ult(bits.abs()) || (other == -bits && !other.isNegative());
    if (!isPlainer || other.abs().ule(smallMagnitude) || !take(other))
      return false;
    bits = other;
    return true;
  };
  const auto offerMagnitude = [&](const APInt &magnitude) {
    return offer(bits.isNegative() ? -magnitude : magnitude);
  };
  if (bits.abs().ule(smallMagnitude))
    return;

  offer(-bits);
  // Overflow needs a large value of either sign, and a shift or a mask often one certain bit.
  for (unsigned bit = 0; bit < std::min(bits.abs().getActiveBits(), 64U); ++bit)
    offer(APInt::getOneBitSet(width, bit));
  for (unsigned bit = bits.abs().getActiveBits(); bit-- > 0;)
    if (const APInt magnitude = bits.abs(); magnitude[bit])
      offerMagnitude(magnitude ^ APInt::getOneBitSet(width, bit));
  // The value of the other sign that has the same low bits.
  if (const unsigned used = bits.abs().getActiveBits(); used < width)
    offerMagnitude(bits.abs() - APInt::getOneBitSet(width, used));
  // Most values that get here are not past a threshold, which one step shows.
  if (offerMagnitude(bits.abs() - 1))
    bisect(APInt(width, smallMagnitude), bits.abs(), offerMagnitude);
}

static void searchFloat(ScalarType type, APInt bits, ValueTaker take) {
  const auto number = [&] { return type.toFloat(bits).convertToDouble(); };
  const auto offerBits = [&](const APInt &other) {
    if (other != bits && !take(other))
      return false;
    bits = other;
    return true;
  };
  const auto offer = [&](double other) { return offerBits(type.nearestFloat(other)); };
  if (llvm::any_of(smallNumbers, [&](double small) { return type.nearestFloat(small) == bits; }))
    return;

  // Every whole number up to `mostWhole` is exact.
  const double mostWhole = std::ldexp(1, llvm::APFloat::semanticsPrecision(type.floatSemantics()));
  if (type.isNaN(bits) && !offer(mostWhole)) {
    offerBits(type.defaultNaN());
    return;
  }
  offer(std::abs(number()));
  const double clamped = std::clamp(number(), -mostWhole, mostWhole);
  if (offer(std::floor(clamped)) || offer(std::ceil(clamped)))
    return searchInteger(bitsOfNumber(ScalarType::integer(64), number()),
                         [&](const APInt &whole) { return offer(whole.signedRoundToDouble()); });
  if (std::isinf(number()))
    return;

  const double exponent = std::log10(std::abs(number()));
  bisect(APInt(16, 0), APInt(16, static_cast<uint64_t>(std::abs(exponent)) + 1),
         [&](const APInt &steps) {
           const double power = std::pow(10, std::copysign(steps.roundToDouble(), exponent));
           return offer(std::copysign(power, number()));
         });
  for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
    const std::string rounded = llvm::formatv("{0}", llvm::format("%.*g", digits, number()));
    if (offer(std::strtod(rounded.c_str(), nullptr)))
      return;
  }
}

/// A longer search than `offerSmallValues`. An integer goes down in magnitude. A float becomes a
/// small whole number if it can, and otherwise gets few digits and an exponent near zero.
static void searchPlainerValue(ScalarType type, const APInt &bits, ValueTaker take) {
  if (type.isFloat())
    searchFloat(type, bits, take);
  else
    searchInteger(bits, take);
}

bool isWorthShrinking(uint64_t fuel) { return fuel <= mostRuns * usualFuel; }

template <typename Item>
static std::vector<Item> withoutChunk(const std::vector<Item> &items, size_t first, size_t length) {
  std::vector<Item> rest(items.begin(), items.begin() + first);
  rest.insert(rest.end(), items.begin() + first + length, items.end());
  return rest;
}

/// All the environment's writes during these calls. The writes may matter although the calls do
/// not.
static std::vector<Write> writesDuring(llvm::ArrayRef<Call> calls) {
  std::vector<Write> writes;
  for (const Call &call : calls) {
    llvm::append_range(writes, call.writes);
    for (const Reply &reply : call.replies)
      llvm::append_range(writes, reply.writes);
  }
  return writes;
}

/// Adds each integer of `terms` to that of `sums`. Returns whether any changed.
static bool addIntegers(InterfaceValues &sums, const InterfaceValues &terms) {
  bool changed = false;
  for (auto [sum, term] : llvm::zip(sums, terms))
    if (const core::ScalarType type = sum.value.type;
        sum.form == InterfaceValue::Form::Scalar && !type.isArray() && !type.isFloat()) {
      sum.value.bits += term.value.bits;
      changed |= !term.value.bits.isZero();
    }
  return changed;
}

namespace {

class WitnessShrinker {
public:
  WitnessShrinker(Scenario &scenario, DifferentialRunner &differential, DifferenceKind kind)
      : scenario(scenario), differential(differential), kind(kind) {}

  // The long searches come last, so that they cannot use up the runs that the others need.
  void shrink() {
    do {
      dropParts();
      simplifyValues(offerSmallValues);
      if (!hasChanged)
        simplifyValues(searchPlainerValue);
    } while (std::exchange(hasChanged, false));
  }

private:
  using ValueSearch = void (*)(core::ScalarType, const APInt &, ValueTaker);

  struct Scalar {
    core::ScalarType type;
    APInt *bits;
  };

  /// Checks the scenario after a change. The caller undoes the change if this returns false.
  bool stillDiffers() {
    if (runsLeft <= 0)
      return false;
    const Comparison comparison = differential.compare(scenario);
    runsLeft -= std::min<int64_t>(1 + differential.fuelSpent() / usualFuel, mostRuns / fewestRuns);
    const bool differs = comparison.verdict == RunVerdict::Differs &&
                         comparison.difference.kind == kind && !differential.missedObject();
    hasChanged |= differs;
    return differs;
  }

  template <typename Part>
  bool tryReplacing(Part &part, std::type_identity_t<Part> other) {
    std::swap(part, other);
    if (stillDiffers())
      return true;
    part = std::move(other);
    return false;
  }

  template <typename Item>
  bool tryDropping(std::vector<Item> &items, size_t first, size_t length) {
    return tryReplacing(items, withoutChunk(items, first, length));
  }

  bool tryDropping(std::vector<Call> &calls, size_t first, size_t length) {
    std::vector<Call> rest = withoutChunk(calls, first, length);
    if (tryReplacing(calls, rest))
      return true;
    if (first == rest.size())
      return false;
    Call &next = rest[first];
    const std::vector<Write> writes = writesDuring(llvm::ArrayRef(calls).slice(first, length));
    next.writes.insert(next.writes.begin(), writes.begin(), writes.end());
    if (!writes.empty() && tryReplacing(calls, rest))
      return true;
    // `add(2); add(3)` may do what `add(5)` does.
    return length == 1 && next.entry == calls[first].entry &&
           addIntegers(next.arguments, calls[first].arguments) && tryReplacing(calls, rest);
  }

  /// Drops ever shorter chunks. Short chunks start anywhere, since neighbours may cancel each
  /// other.
  template <typename Item>
  void dropItems(std::vector<Item> &items) {
    constexpr size_t shortChunk = 3;
    for (size_t length = items.size(); length > 0;
         length = length > shortChunk ? std::max(length / 2, shortChunk) : length - 1)
      for (size_t end = items.size(); end >= length && runsLeft > 0;) {
        const bool isDropped = tryDropping(items, end - length, length);
        end -= isDropped || length > shortChunk ? length : 1;
      }
  }

  /// Also lists the values in the parts that stay.
  void dropParts() {
    scalars.clear();
    arrays.clear();
    dropItems(scenario.calls);
    dropItems(scenario.choices);
    dropItems(scenario.externs);
    for (Choice &choice : scenario.choices)
      scalars.push_back({core::ScalarType::integer(choice.bits.getBitWidth()), &choice.bits});
    for (ExternValue &initial : scenario.externs)
      addValue(initial.value);
    shrinkReplies(scenario.startUpReplies);
    for (Call &call : scenario.calls) {
      shrinkWrites(call.writes);
      addValues(call.arguments);
      shrinkReplies(call.replies);
    }
    for (Value *array : arrays)
      clearArray(*array);
  }

  void shrinkWrites(std::vector<Write> &writes) {
    dropItems(writes);
    for (Write &write : writes)
      addValue(write.value);
  }

  void shrinkReplies(std::vector<Reply> &replies) {
    dropItems(replies);
    for (Reply &reply : replies) {
      shrinkWrites(reply.writes);
      addValues(reply.results);
      dropItems(reply.callbacks);
      for (Callback &callback : reply.callbacks)
        addValues(callback.arguments);
    }
  }

  void addValue(Value &value) {
    if (value.type.isArray())
      arrays.push_back(&value);
    else if (!value.isPoison() || tryReplacing(value, Value::zero(value.type)))
      scalars.push_back({value.type, &value.bits});
  }

  void addValues(InterfaceValues &data) {
    for (InterfaceValue &datum : data) {
      if (datum.readOnly)
        tryReplacing(datum.readOnly, std::nullopt);
      if (datum.form != InterfaceValue::Form::Pointer)
        addValue(datum.value);
      else if (datum.view && datum.view->layout.base != 0)
        moveToStart(datum.view->layout);
    }
  }

  void moveToStart(core::ConcreteLayout &layout) {
    core::ConcreteLayout moved = layout;
    moved.end -= std::exchange(moved.base, 0);
    tryReplacing(layout, std::move(moved));
  }

  bool tryElements(Value &array, Elements elements) {
    return !(elements == *array.elements) &&
           tryReplacing(array.elements, std::make_shared<Elements>(std::move(elements)));
  }

  /// Tries 0 everywhere, 1 everywhere, and counting from 1 up to the length of the pattern.
  bool tryPlainPatterns(Value &array) {
    const core::ScalarType type = array.elements->type();
    const size_t period = array.elements->pattern().size();
    std::vector<Value> counting;
    for (const size_t number : llvm::seq(period + 1))
      counting.push_back({type, bitsOfNumber(type, static_cast<double>(number))});
    const llvm::ArrayRef<Value> plain = counting;
    constexpr int64_t longList = 16;
    const bool isLong = period > 1 || array.length > longList;
    for (const llvm::ArrayRef<Value> pattern :
         {plain.take_front(), plain.slice(1, 1), plain.slice(1)}) {
      if (Elements(pattern) == *array.elements || tryElements(array, Elements(pattern)))
        return true;
      if (!isLong)
        break;
    }
    return false;
  }

  /// Puts the background back in ever shorter stretches.
  void clearArray(Value &array) {
    if (!array.elements->pattern().front().isPoison() && tryPlainPatterns(array))
      return;
    const std::vector<int64_t> positions = array.elements->changedPositions();
    for (size_t stretch = positions.size() / 2; stretch > 1; stretch /= 4)
      for (size_t first = 0; first < positions.size() && runsLeft > 0; first += stretch) {
        Elements elements = *array.elements;
        for (const int64_t position :
             llvm::ArrayRef(positions).drop_front(first).take_front(stretch))
          elements.set(position, elements.backgroundAt(position));
        tryElements(array, std::move(elements));
      }
  }

  void simplifyValues(ValueSearch search) {
    for (const Scalar scalar : scalars) {
      if (runsLeft <= 0)
        return;
      // A difference may need two values to be equal.
      const auto equals = llvm::filter_to_vector(scalars, [&](Scalar other) {
        return other.type == scalar.type && *other.bits == *scalar.bits;
      });
      if (equals.size() > 1 && equals.front().bits == scalar.bits)
        simplifyTogether(equals, search);
      simplifyTogether(scalar, search);
    }
    for (Value *array : arrays)
      simplifyElements(*array, search);
  }

  void simplifyTogether(llvm::ArrayRef<Scalar> equals, ValueSearch search) {
    const auto set = [&](const APInt &bits) {
      for (const Scalar scalar : equals)
        *scalar.bits = bits;
    };
    const Scalar first = equals.front();
    search(first.type, APInt(*first.bits), [&](const APInt &bits) {
      const APInt old = *first.bits;
      set(bits);
      if (stillDiffers())
        return true;
      set(old);
      return false;
    });
  }

  void simplifyElements(Value &array, ValueSearch search) {
    for (const int64_t position : array.elements->changedPositions())
      if (const Value original = array.elements->at(position); runsLeft > 0) {
        const auto take = [&](const APInt &bits) {
          Elements elements = *array.elements;
          elements.set(position, Value{original.type, bits});
          return tryElements(array, std::move(elements));
        };
        if (original.isPoison())
          take(original.bits);
        else
          search(original.type, original.bits, take);
      }
  }

  Scenario &scenario;
  DifferentialRunner &differential;
  DifferenceKind kind;
  std::vector<Scalar> scalars;
  std::vector<Value *> arrays;
  int64_t runsLeft = mostRuns;
  bool hasChanged = false;
};

} // namespace

void shrinkWitness(Scenario &scenario, DifferentialRunner &differential) {
  const Comparison comparison = differential.compare(scenario);
  if (comparison.verdict != RunVerdict::Differs)
    return;
  scenario.calls.resize(comparison.difference.step);
  WitnessShrinker(scenario, differential, comparison.difference.kind).shrink();
}

bool findShorterWitness(Scenario &scenario, DifferentialRunner &differential, Sampler &sampler) {
  constexpr unsigned mostSamples = 64;
  constexpr uint64_t spareFuel = 1'000;
  if (scenario.calls.size() < 2)
    return false;
  const Comparison original = differential.compare(scenario);
  if (original.verdict != RunVerdict::Differs)
    return false;
  // New values may make loops far longer, and such a witness is no simpler.
  const uint64_t fuel = differential.fuel();
  const llvm::scope_exit restoreFuel([&] { differential.setFuel(fuel); });
  differential.setFuel(std::min(fuel, differential.fuelSpent() + spareFuel));

  for (unsigned sample = 0; sample < mostSamples; ++sample) {
    Scenario shorter = sampler.draft({}, 0, 0);
    for (const auto [index, call] : llvm::enumerate(scenario.calls))
      if (index != sample % (scenario.calls.size() - 1))
        shorter.calls.emplace_back().entry = call.entry;
    const Comparison comparison = differential.compare(shorter, sampler);
    if (comparison.verdict == RunVerdict::Differs &&
        comparison.difference.kind == original.difference.kind &&
        comparison.difference.step == scenario.calls.size() - 1) {
      scenario = std::move(shorter);
      return true;
    }
  }
  return false;
}

} // namespace assay
