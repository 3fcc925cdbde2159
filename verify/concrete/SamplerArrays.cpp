// The half of Sampler that makes tensors, vectors and memrefs.

#include "verify/concrete/Sampler.h"

#include "interpreter/core/Arrangement.h"
#include "interpreter/machine/Elements.h"

namespace assay {

using core::LayoutPart;

Value Sampler::sampleArray(core::ScalarType element, int64_t length) {
  constexpr int64_t longestList = 256;
  // Sums of floats have an exact answer only for small whole numbers.
  const bool isWhole = element.isFloat() && below(3) == 0;
  const auto next = [&]() -> Value {
    if (isWhole)
      return {element, element.nearestFloat(static_cast<double>(below(9)) - 3)};
    return sample(element);
  };
  Elements elements(length <= longestList ? Value::zero(element) : next());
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
