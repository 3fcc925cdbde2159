#pragma once

#include "tests/unit/verify/CheckFixture.h"
#include "verify/driver/KernelProver.h"

namespace assay {

class KernelFixture : public CheckFixture {
protected:
  KernelFixture() { options.explains = true; }

  /// What the methods for kernels make of the only function, with no run to catch a false proof:
  /// the method that proved it, or "no" and the reason.
  std::string prove(const std::string &pattern, llvm::StringRef before, llvm::StringRef after) {
    const ModulePair pair{modules.parse(fill(pattern, before)), modules.parse(fill(pattern, after)),
                          semantics, true};
    Sides sides = lowerSides(pair, options.model);
    matchInterface(sides, options);
    KernelProver prover(pair, options);
    const KernelResult &result = prover.prove(sides.interface, 0, KernelProver::Effort::Full);
    return result.kind == KernelResult::Kind::Proved ? result.explanation.front()
                                                     : "no: " + result.failure;
  }
};

} // namespace assay
