#include "fuzz/campaign/DeterministicHeap.h"

#include "llvm/Support/SaveAndRestore.h"

#include <dlfcn.h>
#include <malloc.h>
#include <sys/mman.h>

namespace assay {
namespace {

/// An allocator in which each size class has its own address range, and hands out its lowest free
/// block. The order in which blocks were freed, often that of a hash table, thus has no effect on
/// later addresses.
class Heap {
public:
  /// Returns null if there is no room, or if the block is larger than ops are.
  void *take(size_t bytes) {
    if (bytes == 0 || bytes > sizes * grain)
      return nullptr;
    const size_t size = (bytes - 1) / grain;
    Range &range = ranges[size];
    while (range.fullWords < range.taken.size() && ~range.taken[range.fullWords] == 0)
      ++range.fullWords;
    if (range.fullWords == range.taken.size())
      return nullptr;
    uint64_t &word = range.taken[range.fullWords];
    const size_t offset = (range.fullWords * 64 + std::countr_one(word)) * (size + 1) * grain;
    if (offset + (size + 1) * grain > range.mappedBytes && !grow(size))
      return nullptr;
    word |= word + 1;
    return addressOf(size, offset);
  }

  /// Like libc's `free`, clobbers the start of the block, and aborts on a double free.
  void release(void *address) {
    Range &range = ranges[offsetOf(address) / rangeBytes];
    const uint32_t index = static_cast<uint32_t>(offsetOf(address) % rangeBytes) / sizeOf(address);
    const uint64_t bit = uint64_t{1} << index % 64;
    if ((range.taken[index / 64] & bit) == 0)
      abort();
    range.taken[index / 64] ^= bit;
    range.fullWords = std::min<size_t>(range.fullWords, index / 64);
    memset(address, 0xA5, grain);
  }

  bool holds(const void *address) const {
    const size_t offset = offsetOf(address);
    return offset < sizes * rangeBytes &&
           offset % rangeBytes < ranges[offset / rangeBytes].mappedBytes;
  }

  static uint32_t sizeOf(const void *address) {
    return (offsetOf(address) / rangeBytes + 1) * grain;
  }

private:
  /// Far below the addresses that the kernel randomizes.
  static constexpr uintptr_t start = uintptr_t{1} << 38;
  static constexpr size_t grain = 16;
  static constexpr size_t sizes = 128;
  static constexpr size_t blocksInRange = size_t{1} << 17;
  static constexpr size_t rangeBytes = blocksInRange * sizes * grain;

  struct Range {
    size_t mappedBytes = 0;
    size_t fullWords = 0;
    std::array<uint64_t, blocksInRange / 64> taken = {};
  };

  static size_t offsetOf(const void *address) {
    return reinterpret_cast<uintptr_t>(address) - start;
  }

  static void *addressOf(size_t size, size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<void *>(start + size * rangeBytes + offset);
  }

  bool grow(size_t size) {
    constexpr size_t step = size_t{1} << 16;
    void *end = addressOf(size, ranges[size].mappedBytes);
    if (mmap(end, step, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE,
             -1, 0) != end)
      return false;
    ranges[size].mappedBytes += step;
    return true;
  }

  std::array<Range, sizes> ranges = {};
};

[[maybe_unused]] constinit Heap heap;
constinit thread_local bool ownsHeap = false;
constinit thread_local bool takesFromHeap = false;

class DeterministicTransform : public Transform {
public:
  explicit DeterministicTransform(std::unique_ptr<Transform> inner) : inner(std::move(inner)) {}

  TransformResult apply(mlir::ModuleOp input) override {
    ownsHeap = true;
    const llvm::SaveAndRestore taking(takesFromHeap, true);
    return inner->apply(input);
  }

private:
  std::unique_ptr<Transform> inner;
};

} // namespace

std::unique_ptr<Transform> withDeterministicAddresses(std::unique_ptr<Transform> transform) {
  return std::make_unique<DeterministicTransform>(std::move(transform));
}

} // namespace assay

#if !__has_feature(address_sanitizer)

using assay::Heap;
using assay::heap;

template <typename Function>
static Function *nextNamed(const char *name) {
  return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

/// libc's allocator. The first `malloc` looks all of it up, since a later `dlsym` may call `free`.
static const auto &libcAllocator() {
  static const struct {
    decltype(&malloc) allocate = nextNamed<decltype(malloc)>("malloc");
    decltype(&free) release = nextNamed<decltype(free)>("free");
    decltype(&realloc) resize = nextNamed<decltype(realloc)>("realloc");
    decltype(&malloc_usable_size) sizeOf =
        nextNamed<decltype(malloc_usable_size)>("malloc_usable_size");
  } functions;
  return functions;
}

void *malloc(size_t bytes) noexcept {
  void *block = assay::takesFromHeap ? heap.take(bytes) : nullptr;
  return block ? block : libcAllocator().allocate(bytes);
}

void free(void *block) noexcept {
  if (block && !heap.holds(block))
    libcAllocator().release(block);
  else if (block && assay::ownsHeap)
    heap.release(block);
}

void *realloc(void *block, size_t bytes) noexcept {
  if (!heap.holds(block))
    return libcAllocator().resize(block, bytes);
  void *moved = malloc(bytes);
  if (moved) {
    memcpy(moved, block, std::min<size_t>(bytes, Heap::sizeOf(block)));
    free(block);
  }
  return moved;
}

size_t malloc_usable_size(void *block) noexcept {
  return heap.holds(block) ? Heap::sizeOf(block) : libcAllocator().sizeOf(block);
}

#endif
