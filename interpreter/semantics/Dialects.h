// What the files of the dialects offer to `Semantics::builtin`, and to each other.
#pragma once

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/AffineMap.h"

namespace assay {

void addAffineSemantics(Semantics &semantics);
void addArithSemantics(Semantics &semantics);
void addBufferizationSemantics(Semantics &semantics);
void addControlFlowSemantics(Semantics &semantics);
void addFuncSemantics(Semantics &semantics);
void addIndexSemantics(Semantics &semantics);
void addLinalgSemantics(Semantics &semantics);
void addMathSemantics(Semantics &semantics);
void addMemRefSemantics(Semantics &semantics);
void addMLProgramSemantics(Semantics &semantics);
void addPrintSemantics(Semantics &semantics);
void addScfSemantics(Semantics &semantics);
void addTensorSemantics(Semantics &semantics);
void addUBSemantics(Semantics &semantics);
void addUtilSemantics(Semantics &semantics);
void addUtilScalarSemantics(Semantics &semantics);
void addVectorSemantics(Semantics &semantics);
void addVectorMaskableSemantics(Semantics &semantics);
void addVMSemantics(Semantics &semantics);

/// Declares a global of `util` or `vm`.
void declareIreeGlobal(ModuleLowering &module, mlir::Operation *op);

/// Evaluates the map, as `affine.apply` does. The operands have the type `type`, and are the
/// dimensions and then the symbols.
Registers applyAffineMap(core::Builder &b, mlir::AffineMap map, llvm::ArrayRef<core::Reg> operands,
                         core::ScalarType type);

} // namespace assay
