// A *probe* is a module with one op by itself, which a lowering turns into the op's definition. Its
// operands are fresh arguments, so that no fold has anything to work on. Each region and each
// successor is a *hole*: a call of an external function.
//
//     func.func private @assay_region_0(i8) -> i8
//     func.func @assay_probe(%n: index, %x: i8) -> i8 {
//       %r = "toy.repeat"(%n, %x) ({
//       ^bb0(%y: i8):
//         %z = func.call @assay_region_0(%y) : (i8) -> i8
//         "toy.yield"(%z) : (i8) -> ()
//       }) : (index, i8) -> i8
//       return %r : i8
//     }
#pragma once

#include "harness/input/AnyOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"

namespace assay::definitions {

constexpr llvm::StringLiteral probeName = "assay_probe";
/// Each is followed by a number.
constexpr llvm::StringLiteral regionHole = "assay_region_";
constexpr llvm::StringLiteral successorHole = "assay_successor_";
/// Stands for the body of a function that the op names.
constexpr llvm::StringLiteral calleeHole = "assay_callee_";

/// Ends a region that has no terminator, so that its last op is not taken for one.
constexpr llvm::StringLiteral regionEnd = "assay.end";

/// Equal for two probes of one context only if they are the same.
using ProbeKey = llvm::SmallVector<const void *, 12>;
/// Is in each key that holds the address of an op, and so lasts only while the module is unchanged.
inline const void *const keyOfAddresses = calleeHole.data();

/// What goes into the probe of an op.
struct ProbePlan {
  /// The values that become the probe's arguments.
  llvm::SmallVector<mlir::Value> inputs() const;
  ProbeKey key(mlir::SymbolTableCollection &symbols) const;
  mlir::OwningOpRef<mlir::ModuleOp> build(mlir::SymbolTableCollection &symbols) const;

  mlir::Operation *op = nullptr;
  /// The operands, of `op` or in turn of these producers, whose producers go into the probe too.
  llvm::SmallPtrSet<mlir::OpOperand *, 2> absorbed = {};
  /// The probe returns nothing, which suits an op whose results are unused.
  bool dropsResults = false;
  /// The holes of regions are marked `scf.while` ops, for a lowering that copies the regions and
  /// takes a call for illegal. A lowering may move such a hole, so the regions must be pure.
  bool hasLoopsAsHoles = false;
};

/// Turns the holes that are loops into calls. Returns false if the lowering has lost one.
bool restoreHoles(mlir::ModuleOp probe, mlir::ModuleOp lowered);

/// Whether the op can be taken out of its place.
bool canProbe(mlir::Operation *op);

/// A function that returns its argument, which shows what a lowering makes of the type.
mlir::OwningOpRef<mlir::ModuleOp> buildTypeProbe(mlir::Type type, mlir::ModuleOp like);

/// Whether the op hands control back to the op around it, as far as one can tell of an op that is
/// not registered.
bool leavesRegion(mlir::Operation *op);

/// The symbols of `module` that `root` names, and those that they name in turn, unless `isLeaf`.
llvm::SetVector<mlir::Operation *>
findNamedSymbols(mlir::Operation *root, mlir::ModuleOp module, mlir::SymbolTableCollection &symbols,
                 llvm::function_ref<bool(mlir::Operation *)> isLeaf = nullptr);

} // namespace assay::definitions
