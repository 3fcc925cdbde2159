#include "interpreter/machine/ArrayHeap.h"

#include "llvm/ADT/BitVector.h"

namespace assay {

using core::Word;

/// The words that an empty array takes.
constexpr uint64_t overhead = llvm::divideCeil(sizeof(Elements), sizeof(Word)) + 2;

void ArrayHeap::clear() {
  slots.clear();
  freeSlots.clear();
  weight = weightAfterCollection = 0;
}

uint64_t ArrayHeap::add(std::shared_ptr<const Elements> contents) {
  weight += overhead;
  if (freeSlots.empty()) {
    freeSlots.push_back(slots.size());
    slots.emplace_back();
  }
  const uint32_t slot = freeSlots.back();
  freeSlots.pop_back();
  // `set` copies the contents first if anything else holds them.
  slots[slot] = std::const_pointer_cast<Elements>(std::move(contents));
  return firstNumber + slot;
}

size_t ArrayHeap::set(uint64_t array, int64_t position, const Word *value) {
  std::shared_ptr<Elements> &contents = slots[array - firstNumber];
  size_t before = contents->storedWords();
  if (contents.use_count() > 1) {
    contents = std::make_shared<Elements>(*contents);
    before = 0;
  }
  contents->set(position, value);
  const size_t added = contents->storedWords() - before;
  weight += added;
  return added;
}

void ArrayHeap::collect(llvm::ArrayRef<Word> stack, llvm::ArrayRef<Word> memory) {
  constexpr uint64_t slack = 1 << 14;
  if (weight < 2 * weightAfterCollection + stack.size() + memory.size() + slack)
    return;
  llvm::BitVector isHeld(slots.size());
  for (const Word &word : llvm::concat<const Word>(stack, memory))
    if (find(word.bits))
      isHeld.set(word.bits - firstNumber);
  weight = 0;
  freeSlots.clear();
  for (const auto [slot, contents] : llvm::enumerate(slots)) {
    if (isHeld[slot]) {
      weight += overhead + contents->storedWords() / contents.use_count();
    } else {
      contents.reset();
      freeSlots.push_back(slot);
    }
  }
  weightAfterCollection = weight;
}

bool ArrayHeap::operator==(const ArrayHeap &other) const {
  return llvm::equal(slots, other.slots, [](const auto &lhs, const auto &rhs) {
    return lhs == rhs || (lhs && rhs && *lhs == *rhs);
  });
}

} // namespace assay
