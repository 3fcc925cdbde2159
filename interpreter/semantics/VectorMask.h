#pragma once

#include "interpreter/semantics/Shaped.h"

namespace assay {

/// Whether a lane of an op is active, by its own mask and by that of a `vector.mask` around it.
class Lanes {
public:
  Lanes(Lowering &lowering, mlir::Operation *op, mlir::Value ownMask = {});

  core::Reg isActive(Indices lane) const;

private:
  Lowering &lowering;
  llvm::SmallVector<Shaped, 1> masks;
};

} // namespace assay
