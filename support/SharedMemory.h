#pragma once

#include "llvm/Support/ErrorHandling.h"

#include <new>
#include <sys/mman.h>

namespace assay {

/// An object in memory that this process shares with its later forks. A supervisor can read from it
/// how far a worker got before it died. `T` must not own other memory.
template <typename T>
class Shared {
public:
  Shared() {
    void *memory =
        mmap(nullptr, sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
      llvm::report_bad_alloc_error("cannot map shared memory");
    object = new (memory) T();
  }
  Shared(const Shared &) = delete;
  Shared &operator=(const Shared &) = delete;
  ~Shared() { munmap(object, sizeof(T)); }

  T &operator*() const { return *object; }
  T *operator->() const { return object; }

private:
  T *object;
};

} // namespace assay
