#include "harness/input/InputLimits.h"

#include <algorithm>
#include <sys/resource.h>

namespace assay {

void reserveStackFor(const InputLimits &limits) {
  constexpr rlim_t bytesPerLevel = rlim_t{8} << 10;
  rlimit stack{};
  if (getrlimit(RLIMIT_STACK, &stack) != 0)
    return;
  stack.rlim_cur = std::clamp(limits.depth * bytesPerLevel, stack.rlim_cur, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

} // namespace assay
