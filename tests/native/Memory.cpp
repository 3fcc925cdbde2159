#include "tests/native/Memory.h"

#include <bit>

namespace assay::native {

using core::ScalarType;
using llvm::APInt;

static unsigned storedBytes(ScalarType type) { return llvm::divideCeil(type.width(), 8); }

int64_t Cells::bytesFor(ScalarType type, int64_t count) {
  constexpr uint64_t largestAlignment = 16;
  const uint64_t bytes = storedBytes(type);
  return count * llvm::alignTo(bytes, std::min(std::bit_ceil(bytes), largestAlignment));
}

APInt Cells::load(int64_t position) const {
  llvm::SmallVector<uint64_t, 2> words(type.words());
  std::memcpy(words.data(), from(position).start, storedBytes(type));
  return {type.width(), words};
}

void Cells::store(int64_t position, const APInt &bits) const {
  std::memcpy(from(position).start, bits.getRawData(), storedBytes(type));
}

// The words are the address to free, the address to read, the offset, the sizes and the strides.
Descriptor Descriptor::read(const uint64_t *&words, ScalarType element, size_t rank) {
  const uint64_t *sizes = words + 3;
  const uint64_t *strides = sizes + rank;
  const uint64_t *first = std::exchange(words, strides + rank);
  return {.cells = {std::bit_cast<char *>(first[1]), element},
          .offset = static_cast<int64_t>(first[2]),
          .sizes = {sizes, strides},
          .strides = {strides, words}};
}

void Descriptor::appendTo(Words &words) const {
  words.append(2, std::bit_cast<uint64_t>(cells.start));
  words.push_back(offset);
  words.append(sizes.begin(), sizes.end());
  words.append(strides.begin(), strides.end());
}

APInt Descriptor::load(llvm::ArrayRef<int64_t> indices) const {
  int64_t position = offset;
  for (const auto [index, stride] : llvm::zip_equal(indices, strides))
    position += index * stride;
  return cells.load(position);
}

APInt readScalar(const uint64_t *&words, ScalarType type) {
  return {type.width(), llvm::ArrayRef(std::exchange(words, words + type.words()), type.words())};
}

void appendScalar(Words &words, const APInt &bits) {
  words.append(bits.getRawData(), bits.getRawData() + bits.getNumWords());
}

} // namespace assay::native
