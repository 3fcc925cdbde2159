// Modules of any size for the passes to work on.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::bench {

/// Globals in groups of eight, on which every rewrite of `assay-fold-globals` fires.
void buildMixedGlobals(mlir::ModuleOp module, unsigned globals);
/// Each global's initializer computes it from the global before.
void buildChainedGlobals(mlir::ModuleOp module, unsigned globals);
/// Immutable globals, each the root of a small tree of ops in a function of its own.
void buildTreesOnGlobals(mlir::ModuleOp module, unsigned globals);

/// A chain of additions on constants.
void buildConstantChain(mlir::ModuleOp module, unsigned ops);
/// A chain of additions on an immutable global.
void buildChainOnGlobal(mlir::ModuleOp module, unsigned ops);
/// A chain of additions whose second half is dead.
void buildHalfDeadChain(mlir::ModuleOp module, unsigned ops);
/// A chain of additions that only one arm of a branch uses.
void buildChainBeforeBranch(mlir::ModuleOp module, unsigned ops);

/// A row of diamonds, each with look-alike arms, an unreachable block, a dead argument and a
/// redundant one.
void buildDiamonds(mlir::ModuleOp module, unsigned blocks);
/// A row of loops. Each uses a value from the entry block, and so does the block that leaves it.
void buildLoopsWithFarUses(mlir::ModuleOp module, unsigned blocks);
/// A switch whose cases are look-alike blocks, each with a dead argument and a redundant one.
void buildWideSwitch(mlir::ModuleOp module, unsigned cases);

/// A hundred nests of `scf.if`. Each level computes
/// a value for the next, and the innermost stores it.
void buildNestedIfs(mlir::ModuleOp module, unsigned ifs);
/// Each global is a flag that guards the only store to the next.
void buildGuardedFlags(mlir::ModuleOp module, unsigned globals);
/// A row of diamonds, each with a loop in its dead arm. Each decides the condition of the next.
void buildDecidedDiamonds(mlir::ModuleOp module, unsigned blocks);

} // namespace assay::bench
