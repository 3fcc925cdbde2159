// Branches, switches and loops whose course is known.
#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/PatternMatch.h"

namespace assay {

constexpr llvm::StringLiteral knownBranches = "known branches taken";
constexpr llvm::StringLiteral needlessJumps = "needless jumps";

/// The edge that a conditional branch or a switch of `cf` or `vm` always takes, or null.
mlir::BlockOperand *findTakenEdge(mlir::Operation *terminator);

/// Replaces the terminator that `edge` belongs to by a jump along it.
void replaceByJump(mlir::RewriterBase &rewriter, mlir::BlockOperand &edge);

/// `eraseNeedlessJumps`, which also takes the branches that it leaves with only one way to go.
/// Returns whether anything changed.
bool eraseNeedlessBranches(mlir::RewriterBase &rewriter, mlir::Region &region,
                           RewriteCounts &counts);

/// Replaces an op of `scf` or `affine` that is known to run no region, or one region once, by what
/// it runs. Also erases an assertion that holds.
mlir::LogicalResult foldRegionBranch(mlir::RewriterBase &rewriter, mlir::Operation *op,
                                     IndexWidth indexWidth);

} // namespace assay
