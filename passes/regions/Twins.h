// Twins are blocks that do the same to different outside values. These are the checks and steps
// that merge one set of them; MergeBlocks.h finds the sets.
//
//       cf.cond_br %c, ^a, ^b                    cf.cond_br %c, ^a(%x), ^a(%y)
//     ^a:                                      ^a(%new: i32):
//       %0 = arith.muli %x, %x          =>       %0 = arith.muli %new, %new
//       return %0                                return %0
//     ^b:
//       %1 = arith.muli %y, %y
//       return %1
#pragma once

#include "mlir/IR/PatternMatch.h"

namespace assay {

/// Whether an op of `block` has a region with something in it.
bool holdsRegions(mlir::Block &block);

/// Whether nothing that `block` defines is used in another block.
bool keepsItsValues(mlir::Block &block);

/// A block's argument types, successors, op names and result types, and where each operand comes
/// from. An outside value that could be passed as an argument is known only by its type.
using Wiring = llvm::SmallVector<uintptr_t, 64>;
Wiring wiringOf(mlir::Block &block);

/// Whether two blocks of equal wiring agree on the attributes and properties of each op.
bool haveSameAttributes(mlir::Block &left, mlir::Block &right);

/// Whether every edge into `block` can be made to pass more values.
bool acceptsNewArguments(mlir::Block &block);

struct NewArgument {
  /// What each twin uses in its place.
  llvm::SmallVector<mlir::Value, 2> values;
  /// The operands that the argument replaces, counted through the whole block.
  llvm::SmallVector<unsigned, 2> positions;
};

/// A plan is void once any other merge has changed the terminator of one of its twins.
struct MergePlan {
  /// The first twin survives.
  llvm::SmallVector<mlir::Block *, 2> twins;
  llvm::SmallVector<NewArgument, 2> newArguments;
};

/// Operands that differ among `twins` in the same way share one new argument.
MergePlan planMerge(llvm::ArrayRef<mlir::Block *> twins);

/// Gives the first twin the new arguments and the edges of the others, which become unreachable.
void redirectToFirstTwin(mlir::RewriterBase &rewriter, const MergePlan &plan);

} // namespace assay
