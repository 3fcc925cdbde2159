#include "verify/testing/Shrinker.h"

#include "interpreter/machine/Elements.h"
#include "verify/testing/PlainValues.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay {

using llvm::APInt;

constexpr int64_t mostRuns = 1'500;
/// A longer run counts as many, though as no more than this share of them.
constexpr uint64_t usualFuel = 16'000;
constexpr int64_t fewestRuns = 16;

bool isWorthShrinking(uint64_t fuel) { return fuel <= mostRuns * usualFuel; }

template <typename Item>
static std::vector<Item> withoutChunk(const std::vector<Item> &items, size_t first, size_t length) {
  std::vector<Item> rest(items.begin(), items.begin() + first);
  rest.insert(rest.end(), items.begin() + first + length, items.end());
  return rest;
}

/// The calls, or those of their replies, may have nothing to do with why their writes matter.
static std::vector<Write> writesDuring(llvm::ArrayRef<Call> calls) {
  std::vector<Write> writes;
  for (const Call &call : calls) {
    llvm::append_range(writes, call.writes);
    for (const Reply &reply : call.replies)
      llvm::append_range(writes, reply.writes);
  }
  return writes;
}

/// Returns whether that changed anything.
static bool addIntegers(Data &sums, const Data &terms) {
  bool changed = false;
  for (auto [sum, term] : llvm::zip(sums, terms))
    if (const core::ScalarType type = sum.value.type;
        sum.form == Datum::Form::Scalar && !type.isArray() && !type.isFloat()) {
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

  /// Is asked after each change, which is undone if the answer is no.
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

  /// In ever shorter runs. Short ones start anywhere, since neighbours may cancel each other.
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
    }
  }

  void addValue(Value &value) {
    if (value.type.isArray())
      arrays.push_back(&value);
    else
      scalars.push_back({value.type, &value.bits});
  }

  void addValues(Data &data) {
    for (Datum &datum : data) {
      if (datum.form != Datum::Form::Pointer)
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
      if (const Value original = array.elements->at(position); runsLeft > 0 && !original.isPoison())
        search(original.type, original.bits, [&](const APInt &bits) {
          Elements elements = *array.elements;
          elements.set(position, Value{original.type, bits});
          return tryElements(array, std::move(elements));
        });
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
  // New values may make loops far longer, and such a witness is no plainer.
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
