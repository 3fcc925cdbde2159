// Each dialect's entries. module/Catalog.cpp lists the dialects.
#pragma once

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/SymbolOps.h"

namespace assay::generate {

void addAffineEntries(Table &table);
void addArithEntries(Table &table);
void addBufferizationEntries(Table &table);
void addCfEntries(Table &table);
void addComplexEntries(Table &table);
void addFuncEntries(Table &table);
void addIndexEntries(Table &table);
void addLinalgEntries(Table &table);
void addLlvmEntries(Table &table);
void addUtilScalarEntries(Table &table);
void addVMEntries(Table &table);
void addMathEntries(Table &table);
void addMemRefEntries(Table &table);
void addMlProgramEntries(Table &table);
void addScfEntries(Table &table);
void addShapedScfEntries(Table &table);
void addTensorEntries(Table &table);
void addTosaEntries(Table &table);
void addUbEntries(Table &table);
void addUtilEntries(Table &table);
void addVectorEntries(Table &table);

// Parts of the above that have a file of their own, or that an aim adds too.
void addAccessGuardEntries(Table &table);
void addAffineDependenceEntries(Table &table);
void addAffineKernelEntries(Table &table);
void addArithRangeEntries(Table &table);
void addDivisionGuardEntries(Table &table);
void addLinalgCompositeEntries(Table &table);
void addRawBufferEntries(Table &table);
void addScfDependenceEntries(Table &table);
void addScfKernelEntries(Table &table);
void addVectorMemoryEntries(Table &table);

// What one dialect's file offers to the aims and to other dialects.

extern const FunctionKind funcFunctions;
extern const FunctionKind utilFunctions;
extern const GlobalKind mlProgramGlobals;
extern const GlobalKind utilGlobals;

/// A `util.initializer` that runs `fill`. The insertion point must be at the top level.
void emitInitializer(Draft &draft, Filler fill);
void emitPoison(Draft &draft, mlir::Type type);
void emitExecuteRegion(Draft &draft, Filler fill);
/// An `scf.for` with random bounds, whose body runs `fill`. Needs `canLoop`.
void emitFor(Draft &draft, Filler fill);

/// A new mask, or any vector of `i1` without poison.
mlir::Value pickMask(Draft &draft, llvm::ArrayRef<int64_t> shape);
/// Sometimes wraps `op`, the last op made, in a `vector.mask`. Returns the op that has the results.
mlir::Operation *maybeMask(Draft &draft, mlir::Operation *op);

} // namespace assay::generate
