#pragma once

#include "support/Deadline.h"
#include "verify/driver/ModuleCheck.h"
#include "verify/kernel/Kernel.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// The methods for kernels, on a lowering of their own that is made on first use. It remembers
/// each result, since one check may ask under several abstractions.
class KernelProver {
public:
  enum class Effort : uint8_t {
    /// A short symbolic run, and then dataflow analysis.
    Quick,
    /// Also dataflow analysis with the solver, and a symbolic run of full length.
    Full,
  };

  KernelProver(const ModulePair &modules, const CheckOptions &options)
      : modules(modules), options(options) {}

  const KernelResult &prove(const Interface &interface, EntryId entry, Effort effort);

private:
  struct Attempts {
    KernelResult result;
    bool wantsLongerRun = false;
    bool wantsSolver = false;
  };

  KernelResult analyzeDataflow(const Kernel &kernel, bool usesSolver);
  Attempts tryQuickly(const Kernel &kernel);

  const ModulePair &modules;
  const CheckOptions &options;
  std::optional<Sides> sides;
  /// By the entry's name.
  llvm::StringMap<Attempts> attempts;
  /// What is left for all kernels together.
  uint64_t fuel = 0;
  Deadline::duration time = {};
};

} // namespace assay
