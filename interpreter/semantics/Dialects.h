// What the files of the dialects offer to `Semantics::builtin`, and to each other.
#pragma once

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/AffineMap.h"

namespace assay {

void addAddressSemantics(Semantics &semantics);
void addAffineSemantics(Semantics &semantics);
void addArithSemantics(Semantics &semantics);
void addAtomicSemantics(Semantics &semantics);
void addBufferizationSemantics(Semantics &semantics);
void addCastSemantics(Semantics &semantics);
void addComplexSemantics(Semantics &semantics);
void addControlFlowSemantics(Semantics &semantics);
void addDmaSemantics(Semantics &semantics);
void addFuncSemantics(Semantics &semantics);
void addIndexSemantics(Semantics &semantics);
void addLinalgSemantics(Semantics &semantics);
void addLinalgCompositeSemantics(Semantics &semantics);
void addLlvmSemantics(Semantics &semantics);
void addMathSemantics(Semantics &semantics);
void addMemRefSemantics(Semantics &semantics);
void addMLProgramSemantics(Semantics &semantics);
void addPrintSemantics(Semantics &semantics);
void addScfSemantics(Semantics &semantics);
void addTensorSemantics(Semantics &semantics);
void addTosaSemantics(Semantics &semantics);
void addUBSemantics(Semantics &semantics);
void addUtilSemantics(Semantics &semantics);
void addUtilScalarSemantics(Semantics &semantics);
void addWarpSemantics(Semantics &semantics);
void addVectorSemantics(Semantics &semantics);
void addVectorMaskableSemantics(Semantics &semantics);
void addVMSemantics(Semantics &semantics);

/// Convert between the registers of values of these types and those of `crossingTypesOf`.
Registers fromEnvironment(Lowering &lowering, mlir::TypeRange types,
                          llvm::ArrayRef<core::Reg> supplied);
Registers toEnvironment(Lowering &lowering, mlir::TypeRange types,
                        llvm::ArrayRef<core::Reg> values);
/// Takes the input to keep promises such as `llvm.nonnull`. The registers start with the pointer's.
void assumePointerPromises(Lowering &lowering, llvm::ArrayRef<mlir::NamedAttribute> attributes,
                           llvm::ArrayRef<core::Reg> registers);
/// Whether every pointer that the function takes or gives points at bytes, as it must to cross.
bool passesOnlyBytes(ModuleLowering &module, mlir::Operation *function);
/// Lowers a call to a function of C's library or of MLIR's runtime, if it is one, and says so.
bool lowerRuntimeCall(Lowering &lowering, mlir::Operation *call, const core::Symbol &callee);

/// Declares a global of `util` or `vm`.
void declareIreeGlobal(ModuleLowering &module, mlir::Operation *op);

/// The subscripts of an access of the `affine` dialect.
Registers affinePositions(Lowering &lowering, mlir::AffineMap map, mlir::ValueRange operands);
/// Evaluates the map, as `affine.apply` does. The operands have the type `type`, and are the
/// dimensions and then the symbols.
Registers applyAffineMap(core::Builder &b, mlir::AffineMap map, llvm::ArrayRef<core::Reg> operands,
                         core::ScalarType type);

} // namespace assay
