#include "fuzz/campaign/SharedState.h"

#include "llvm/Support/Errno.h"

#include <sys/mman.h>

namespace assay {

llvm::Expected<SharedState::Owner> SharedState::create() {
  void *memory = mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, /*fd=*/-1, /*offset=*/0);
  if (memory == MAP_FAILED)
    return llvm::createStringError("cannot map shared memory: " + llvm::sys::StrError());
  return Owner(new (memory) SharedState());
}

void SharedState::Unmap::operator()(SharedState *state) const {
  munmap(state, sizeof(SharedState));
}

} // namespace assay
