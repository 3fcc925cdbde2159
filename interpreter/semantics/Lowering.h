#pragma once

#include "interpreter/core/Builder.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Positions.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

/// Lowers one function. It is the builder that op rules see, and it knows MLIR's values, blocks
/// and symbols. A shaped value may take several registers, which lists hold in a row.
class Lowering : public core::Builder {
public:
  /// Ends the current block, for a terminator that leaves a region.
  using RegionExit = llvm::function_ref<void(mlir::Operation *terminator)>;

  Lowering(ModuleLowering &module, core::Function &function)
      : Builder(module.program(), function), moduleLowering(module), function(function) {}

  void lowerFunction();

  ModuleLowering &module() { return moduleLowering; }
  const Model &model() const { return moduleLowering.model(); }
  core::ScalarType indexType() const { return core::ScalarType::integer(model().indexWidth); }

  /// These three are about a value's only register, or the first.
  core::ScalarType typeOf(mlir::Value value) const;
  core::Reg value(mlir::Value value) const { return bound[bindings.at(value).first]; }
  void bind(mlir::Value value, core::Reg reg);

  Registers values(mlir::ValueRange values) const;
  void bind(mlir::ValueRange values, llvm::ArrayRef<core::Reg> regs);
  bool isBound(mlir::Value value) const { return bindings.contains(value); }
  Registers variables(mlir::TypeRange types);
  /// Binds each value to new variables.
  Registers bindVariables(mlir::ValueRange values);

  /// Binds the op's result to an attribute.
  void bindConstant(mlir::Operation *op, mlir::Attribute value);

  /// The symbol of this kind that the op's attribute names. If there is none, it lowers the op as
  /// an opaque one.
  const core::Symbol *symbol(mlir::Operation *op, llvm::StringRef attribute,
                             core::Symbol::Kind kind);

  /// Lowers a region in place, which can be done once. Its entry arguments must be bound already.
  void inlineRegion(mlir::Region &region, RegionExit exit);
  /// The same for a region of one block. Gives the operands of its terminator.
  Registers runRegion(mlir::Region &region, llvm::ArrayRef<core::Reg> arguments);
  /// The same for a region of an opaque op, whose terminators are opaque too.
  void inlineOpaqueRegion(mlir::Region &region);
  /// The rule for a terminator that hands control back to the op around it.
  void exitRegion(mlir::Operation *terminator);
  void jumpTo(mlir::Block *successor, mlir::ValueRange arguments) {
    jumpWith(successor, values(arguments));
  }
  void jumpWith(mlir::Block *successor, llvm::ArrayRef<core::Reg> arguments);
  void returnFromFunction(llvm::ArrayRef<core::Reg> results);
  bool isInFunctionBody(mlir::Operation *op) const { return op->getParentOp() == function.op; }

  /// Lets the ops in the body of a loop nest ask where it is. Empty for any other op.
  void setIteration(mlir::Operation *nest, llvm::ArrayRef<core::Reg> point) {
    iterations[nest].assign(point);
  }
  Registers iteration(mlir::Operation *nest) const { return iterations.lookup(nest); }

  void lowerOp(mlir::Operation *op);
  /// Whether the op's rule covers its attributes and types.
  bool hasSemantics(mlir::Operation *op) { return findObstacle(op).empty(); }
  /// Lowers an op that has no semantics after all, in place of its rule, before that has emitted
  /// anything with an effect. `what` follows "no semantics for".
  void lowerOpaque(mlir::Operation *op, const llvm::Twine &what);
  /// Ends the block, for what not even the prover can go past.
  void giveUp(mlir::Operation *op, const llvm::Twine &what);
  /// The same for an op whose types contradict each other in a way that its verifier misses.
  void giveUpOnMisfit(mlir::Operation *op) {
    giveUp(op, quotedName(op) + " with types that do not fit together");
  }

private:
  struct Scope {
    core::Reg token;
    /// An opaque op in it that allocates on the stack, if there is one.
    mlir::Operation *opaqueAllocation;
  };

  /// What the innermost region being lowered does when control leaves it.
  struct RegionContext {
    RegionExit exit;
    /// Set if stack buffers end with it.
    std::optional<Scope> scope = std::nullopt;
    /// Set in an opaque op, where a block may simply end.
    std::optional<core::BlockId> end = std::nullopt;
  };

  void lowerExternal();
  void lowerRegion(mlir::Region &region, RegionContext inner);
  void lowerBlock(mlir::Block &block);
  void findAllocationScopes();
  std::optional<Scope> openScope(mlir::Region &region);
  void closeScope(const std::optional<Scope> &scope);
  /// An opaque event that belongs to no op of its own.
  void observe(mlir::Operation *op, mlir::ValueRange observed, const llvm::Twine &occasion);
  /// Why the op as such has no semantics, or nothing.
  std::string findUnknown(mlir::Operation *op);
  /// The same for an op in a function, with its types.
  std::string findObstacle(mlir::Operation *op);

  ModuleLowering &moduleLowering;
  core::Function &function;
  /// Runs in `bound`.
  llvm::SmallDenseMap<mlir::Value, core::RegisterList, 128> bindings;
  llvm::SmallVector<core::Reg, 128> bound;
  llvm::DenseMap<mlir::Operation *, Registers> iterations;
  /// With each one's `opaqueAllocation`.
  llvm::SmallDenseMap<mlir::Region *, mlir::Operation *> allocationScopes;
  std::optional<Scope> functionScope;
  llvm::SmallDenseMap<mlir::Block *, core::BlockId, 8> blockIds;
  /// Blocks that have been jumped to and not yet lowered, those of the innermost region last.
  llvm::SmallVector<mlir::Block *> pendingBlocks;
  RegionContext context;
};

} // namespace assay
