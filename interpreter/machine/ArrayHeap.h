#pragma once

#include "interpreter/machine/Value.h"

namespace assay {

/// The arrays of one run, with copy-on-write contents and a conservative garbage collector. A
/// register holds an array's number.
class ArrayHeap {
public:
  void clear();
  uint64_t add(std::shared_ptr<const Elements> contents);
  /// Null if `array` is not the number of an array, as for the bits of a poison constant.
  const Elements *find(uint64_t array) const {
    return array - firstNumber < slots.size() ? slots[array - firstNumber].get() : nullptr;
  }
  /// Null unless the array's contents may be written in place.
  Elements *findUnshared(uint64_t array) {
    const std::shared_ptr<Elements> &contents = slots[array - firstNumber];
    return contents.use_count() == 1 ? contents.get() : nullptr;
  }
  std::shared_ptr<const Elements> share(uint64_t array) const { return slots[array - firstNumber]; }
  /// Writes one element, and returns how many words had to be copied or filled for it.
  size_t set(uint64_t array, int64_t position, const core::Word *value);

  /// Frees the arrays whose number no word holds, once the heap has grown enough to pay for a scan.
  void collect(llvm::ArrayRef<core::Word> stack, llvm::ArrayRef<core::Word> memory);
  /// The size of the heap, garbage included.
  uint64_t words() const { return weight; }

  bool operator==(const ArrayHeap &other) const;

private:
  /// The collector cannot tell an array's number from an integer, so numbers are unusual integers.
  static constexpr uint64_t firstNumber = 0x5A3C9E10;

  std::vector<std::shared_ptr<Elements>> slots;
  std::vector<uint32_t> freeSlots;
  uint64_t weight = 0;
  uint64_t weightAfterCollection = 0;
};

} // namespace assay
