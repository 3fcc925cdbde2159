#pragma once

#include "interpreter/machine/Elements.h"

namespace assay {

/// The arrays of one run. A register holds an array's number, and arrays share their contents
/// until one is written.
class ArrayHeap {
public:
  void clear();
  uint64_t add(std::shared_ptr<const Elements> contents);
  /// Null for the bits of a poison constant.
  const Elements *find(uint64_t array) const {
    return array - firstNumber < slots.size() ? slots[array - firstNumber].get() : nullptr;
  }
  std::shared_ptr<const Elements> share(uint64_t array) const { return slots[array - firstNumber]; }
  /// Returns how many words it had to copy or fill for that.
  size_t set(uint64_t array, int64_t position, const core::Word *value);

  /// Once enough has been added to pay for it, drops the arrays whose number no word holds.
  void collect(llvm::ArrayRef<core::Word> stack, llvm::ArrayRef<core::Word> memory);
  /// Garbage included.
  uint64_t words() const { return weight; }

  bool operator==(const ArrayHeap &other) const;

private:
  /// Collection cannot tell a number from an integer, so numbers look like few integers.
  static constexpr uint64_t firstNumber = 0x5A3C9E10;

  std::vector<std::shared_ptr<Elements>> slots;
  std::vector<uint32_t> freeSlots;
  uint64_t weight = 0;
  uint64_t weightAfterCollection = 0;
};

} // namespace assay
