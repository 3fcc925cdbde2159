#pragma once

#include "interpreter/core/Builder.h"
#include "interpreter/semantics/ModuleLowering.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

using Registers = llvm::SmallVector<core::Reg, 4>;

/// Lowers one function. It is the builder that op rules see, and it knows MLIR's values, blocks
/// and symbols. A rule runs only if all the op's operand and result types have registers.
class Lowering : public core::Builder {
public:
  /// Ends the current block, for a terminator that leaves a region.
  using RegionExit = llvm::function_ref<void(mlir::Operation *terminator)>;

  Lowering(ModuleLowering &module, core::Function &function)
      : Builder(module.program(), function), moduleLowering(module), function(function) {}

  void lowerFunction();

  ModuleLowering &module() { return moduleLowering; }
  const Model &model() const { return moduleLowering.model(); }

  core::ScalarType typeOf(mlir::Value value) const { return typeOf(value.getType()); }
  core::Reg value(mlir::Value value) const { return registers.at(value); }
  Registers values(mlir::ValueRange values) const;
  void bind(mlir::Value value, core::Reg reg);
  void bind(mlir::ValueRange values, llvm::ArrayRef<core::Reg> regs);
  /// Binds each value to a new variable.
  Registers bindVariables(mlir::ValueRange values);

  /// Binds the op's result to an integer or float attribute.
  void bindConstant(mlir::Operation *op, mlir::Attribute value);

  /// The symbol of this kind that the op's attribute names. If there is none, it calls `giveUp`.
  const core::Symbol *symbol(mlir::Operation *op, llvm::StringRef attribute,
                             core::Symbol::Kind kind);

  /// Lowers a region in place. Its entry arguments must be bound already.
  void inlineRegion(mlir::Region &region, RegionExit exit);
  /// The rule for a terminator that hands control back to the op around it.
  void exitRegion(mlir::Operation *terminator) { regionExit(terminator); }
  void jumpTo(mlir::Block *successor, mlir::ValueRange arguments);

  /// Declares that `op` has no semantics after all. `what` follows "no semantics for".
  void giveUp(mlir::Operation *op, const llvm::Twine &what);

private:
  core::ScalarType typeOf(mlir::Type type) const;
  void lowerExternal();
  void lowerBlock(mlir::Block &block);
  void lowerOp(mlir::Operation *op);
  /// Returns null, having given up, unless the op and all its attributes have semantics.
  const Semantics::Entry *findEntry(mlir::Operation *op);

  ModuleLowering &moduleLowering;
  core::Function &function;
  llvm::SmallDenseMap<mlir::Value, core::Reg, 128> registers;
  llvm::SmallDenseMap<mlir::Block *, core::BlockId, 8> blockIds;
  /// Blocks that have been jumped to and not yet lowered, those of the innermost region last.
  llvm::SmallVector<mlir::Block *> pendingBlocks;
  RegionExit regionExit;
};

} // namespace assay
