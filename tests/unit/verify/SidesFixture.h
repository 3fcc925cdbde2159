#pragma once

#include "interpreter/semantics/ModuleLowering.h"
#include "tests/unit/verify/CheckFixture.h"
#include "verify/Sides.h"

namespace assay {

/// For tests of the parts that work on lowered modules.
class SidesFixture : public CheckFixture {
protected:
  Sides lower(mlir::ModuleOp before, mlir::ModuleOp after) const {
    Sides sides{lowerModule(before, semantics, options.model),
                lowerModule(after, semantics, options.model),
                {}};
    sides.interface = Interface::of(sides.input, options.model);
    return sides;
  }
};

} // namespace assay
