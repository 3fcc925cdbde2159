#include "interpreter/machine/Overlay.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace assay {

llvm::SmallVector<std::pair<int64_t, Value>> changesByStore(const Elements &overlay,
                                                            int64_t position, const Value &value) {
  const core::ScalarType type = overlay.type();
  const unsigned storedWidth = value.type.widthInMemory();
  const unsigned ownWidth = type.widthInMemory();
  const llvm::APInt bytes = value.bits.zext(storedWidth);
  core::Taint taint = without(value.taint, core::Taint::ChosenNaN);
  if (value.type.isNaN(value.bits))
    taint |= core::Taint::Poison;

  llvm::SmallVector<std::pair<int64_t, Value>> changes;
  if (storedWidth >= ownWidth) {
    const unsigned parts = storedWidth / ownWidth;
    for (const unsigned part : llvm::seq(parts))
      changes.emplace_back(static_cast<uint64_t>(position) * parts + part,
                           Value{type, bytes.extractBits(type.width(), part * ownWidth), taint});
    return changes;
  }
  const int64_t parts = ownWidth / storedWidth;
  const int64_t place = llvm::divideFloorSigned(position, parts);
  const Value old = overlay.at(place);
  llvm::APInt bits = old.bits.zext(ownWidth);
  bits.insertBits(bytes, llvm::mod(position, parts) * storedWidth);
  changes.emplace_back(place, Value{type, bits.trunc(type.width()), old.taint | taint});
  return changes;
}

Elements viewBytesAs(const Value &array, core::ScalarType element, int64_t first, int64_t end) {
  // No run could go through more of a huge buffer than this.
  constexpr int64_t mostElements = 1 << 16;
  const int64_t from = array.type.element().widthInMemory();
  const int64_t to = element.widthInMemory();
  const auto convert = [&](int64_t position) {
    return from >= to ? llvm::divideFloorSigned(position, from / to)
                      : static_cast<int64_t>(static_cast<uint64_t>(position) * (to / from));
  };
  Elements elements(Value::zero(element));
  const int64_t start = convert(first);
  const int64_t count = std::min(convert(end) - start + 1, mostElements);
  for (int64_t offset = 0; offset < count; ++offset)
    for (const auto &[place, value] :
         changesByStore(elements, start + offset, array.elements->at(start + offset)))
      elements.set(place, value);
  return elements;
}

} // namespace assay
