// Affine arithmetic. Overflow excludes the use, and a divisor that is not positive is undefined.
#pragma once

#include "interpreter/semantics/Positions.h"

#include "mlir/IR/AffineMap.h"

namespace assay {

core::Reg affineAdd(core::Builder &b, core::Reg lhs, core::Reg rhs);
core::Reg affineMultiply(core::Builder &b, core::Reg lhs, core::Reg rhs);
void checkAffineDivisor(core::Builder &b, core::Reg divisor);
/// `kind` is `Mod`, `FloorDiv` or `CeilDiv`.
core::Reg affineDivide(core::Builder &b, mlir::AffineExprKind kind, core::Reg lhs, core::Reg rhs);

/// The operands, which have this type, are the dimensions and then the symbols.
Registers applyAffineMap(core::Builder &b, mlir::AffineMap map, llvm::ArrayRef<core::Reg> operands,
                         core::ScalarType type);

} // namespace assay
