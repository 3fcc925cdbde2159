// The half of Sampler that makes tensors, vectors and memrefs.

#include "verify/testing/Sampler.h"

#include "interpreter/core/Arrangement.h"
#include "interpreter/machine/Elements.h"
#include "verify/testing/PlainValues.h"

namespace assay {

using core::LayoutPart;

/// The lengths of patterns. They are prime, so that a shift by a tile or a row shows.
constexpr std::array<size_t, 4> periods = {7, 11, 13, 17};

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

Value Sampler::sampleUniformArray(core::ScalarType element, int64_t length, int background) {
  // It is what a small scalar argument is too, so that a search finds it.
  constexpr double outlier = 3;
  const Value fill{element, bitsOfNumber(element, background)};
  Elements elements(fill);
  if (const llvm::APInt bits = bitsOfNumber(element, outlier); length > 0 && below(3) != 0)
    elements.set(length - 1, Value{element, bits == fill.bits ? ~bits : bits});
  return Value::array(std::move(elements), length);
}

Datum Sampler::supplyAtSizes(core::BoundaryType type) {
  const Datum::Form form = type.isPointer ? Datum::Form::NewObject : Datum::Form::Scalar;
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

Datum Sampler::supplyShaped(core::BoundaryType type, llvm::ArrayRef<SharedObject> shared) {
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
    return {Datum::Form::Scalar,
            sampleArray(type.scalar.element(), core::countElements(view.layout.sizes).value_or(0)),
            view};

  if (!shared.empty() && below(2) == 0) {
    const Handle handle = 1 + below(shared.size());
    View moved = view;
    moved.layout.base = below(2) == 0 ? 0 : static_cast<int64_t>(below(5)) - 2;
    moved.layout.end += moved.layout.base;
    if (shared[handle - 1].canBeSuppliedAs(type) && shared[handle - 1].canHold(moved.layout))
      return {Datum::Form::Pointer, Value::reference(handle), moved};
  }
  return {Datum::Form::NewObject, sampleArray(type.scalar.element(), view.layout.end), view};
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
