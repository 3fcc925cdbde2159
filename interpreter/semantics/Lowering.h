#pragma once

#include "interpreter/core/Builder.h"
#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/ModuleLowering.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

class MemoryPromises;
class ParallelLoop;

/// What an op does to memory. `PossibleRead` is for the elements of a tensor that an op passes on.
enum class Access : uint8_t { Read, PossibleRead, Write, Free };

/// Lowers one function to the core IR, by calling the rule of each op. A rule gets this builder,
/// reads the registers of its operands with `value`, emits instructions, and gives each result its
/// registers with `bind`:
///
///     lowering.bind(op->getResult(0), lowering.negate(lowering.value(op->getOperand(0))));
///
/// A shaped value may take several registers, which a `Registers` list holds consecutively.
/// `Shaped` is the easier way to work with one.
class Lowering : public core::Builder {
public:
  /// Ends the current block, for a terminator that leaves a region.
  using RegionExit = llvm::function_ref<void(mlir::Operation *terminator)>;

  Lowering(ModuleLowering &module, core::Function &function)
      : Builder(module.program(), function), moduleLowering(module), function(function) {
    keepsStructure = module.model().keepsStructure;
  }

  void lowerFunction();

  ModuleLowering &module() { return moduleLowering; }
  const Model &model() const { return moduleLowering.model(); }
  core::ScalarType indexType() const { return core::ScalarType::integer(model().indexWidth); }

  /// `typeOf`, `value` and `bind` are for a value in one register. Of a value in several, the first
  /// two give the first.
  core::ScalarType typeOf(mlir::Value value) const;
  core::Reg value(mlir::Value value) const { return bound[bindings.at(value).first]; }
  void bind(mlir::Value value, core::Reg reg);

  /// The registers of all the values, in order.
  Registers values(mlir::ValueRange values) const;
  void bind(mlir::ValueRange values, llvm::ArrayRef<core::Reg> regs);
  bool isBound(mlir::Value value) const { return bindings.contains(value); }
  /// New unassigned registers for values of these types.
  Registers variables(mlir::TypeRange types);
  /// Binds each value to new variables.
  Registers bindVariables(mlir::ValueRange values);

  /// Binds the op's result to the constant `value`.
  void bindConstant(mlir::Operation *op, mlir::Attribute value);
  /// What each element of fresh memory holds. See `Model::freshMemoryHasBits`.
  core::Reg uninitialized(core::ScalarType element);

  /// The symbol of this kind that the op's attribute names. If there is none, lowers the op as
  /// opaque and returns null, and the rule must then return.
  const core::Symbol *symbol(mlir::Operation *op, llvm::StringRef attribute,
                             core::Symbol::Kind kind);

  /// Lowers a region in place, at most once per region. Its entry arguments must be bound already.
  void inlineRegion(mlir::Region &region, RegionExit exit);
  /// Inlines a region of one block with these arguments, and gives the operands of its terminator.
  Registers runRegion(mlir::Region &region, llvm::ArrayRef<core::Reg> arguments);
  /// Inlines a region of an opaque op, whose terminators are opaque too.
  void inlineOpaqueRegion(mlir::Region &region);
  /// The rule for a terminator that hands control back to the op around it.
  void exitRegion(mlir::Operation *terminator);
  /// Ends the current block with a branch to an MLIR block.
  void jumpTo(mlir::Block *successor, mlir::ValueRange arguments) {
    jumpWith(successor, values(arguments));
  }
  void jumpWith(mlir::Block *successor, llvm::ArrayRef<core::Reg> arguments);
  void returnFromFunction(llvm::ArrayRef<core::Reg> results);
  bool isInFunctionBody(mlir::Operation *op) const {
    return op->getParentOp() == (inlinedCalls.empty() ? function.op : inlinedCalls.back().callee);
  }
  llvm::StringRef functionName() const { return function.name; }

  // These hide the methods of `core::Builder`, in order to tell the enclosing parallel loops and
  // the function's promises.
  core::Reg addressOf(core::GlobalId global);
  core::Reg load(core::Reg pointer, core::ScalarType type);
  void store(core::Reg pointer, core::Reg value);
  void deallocate(core::Reg pointer, core::ScalarType element);
  core::Reg loadGlobal(core::GlobalId global);
  void storeGlobal(core::GlobalId global, core::Reg value);
  void trap(llvm::StringRef message);
  void print(llvm::StringRef format, llvm::ArrayRef<core::Reg> values = {});
  void opaqueEvent(std::string name, core::Signature signature, llvm::StringRef what,
                   llvm::ArrayRef<core::Reg> arguments, llvm::ArrayRef<core::Reg> results);
  void call(core::FunctionId callee, llvm::ArrayRef<core::Reg> arguments,
            llvm::ArrayRef<core::Reg> results);
  void callCandidate(core::FunctionId callee, llvm::ArrayRef<core::Reg> arguments,
                     llvm::ArrayRef<core::Reg> results);

  /// Tells the enclosing parallel loops of an access to a buffer that was just emitted.
  void noteAccess(core::Reg pointer, core::Reg position, Access access);
  /// Tells them that the order of what comes next matters. `hidesAccesses` says that it may touch
  /// memory without `noteAccess`.
  void noteEvent(bool hidesAccesses);
  /// Gives the next number to an event. The function must have a parallel loop.
  core::Reg countEvent();
  /// The loops around the op that is being lowered, the outermost first.
  llvm::SmallVector<ParallelLoop *, 2> parallelLoops;

  /// Records the current indices of a loop nest, for ops in its body such as `linalg.index`.
  /// `iteration` is empty for an op without such a record.
  void setIteration(mlir::Operation *nest, llvm::ArrayRef<core::Reg> point) {
    iterations[nest].assign(point);
  }
  Registers iteration(mlir::Operation *nest) const { return iterations.lookup(nest); }

  /// The variables that stand for a local in memory, by its allocation and the offset in that.
  llvm::DenseMap<std::pair<mlir::Operation *, int64_t>, Registers> stackSlots;

  /// Lowers the op by its rule, or as opaque if no rule covers it.
  void lowerOp(mlir::Operation *op);
  /// Whether the op's rule covers its attributes and types.
  bool hasSemantics(mlir::Operation *op) { return whyOpaque(op).empty(); }
  /// For a rule that finds that it does not cover its op after all: lowers the op as opaque. The
  /// rule must not have emitted any effect yet. `what` completes the message "no semantics for".
  void lowerOpaque(mlir::Operation *op, const llvm::Twine &what);
  /// Shows values to the environment, in an opaque event that belongs to no op of its own.
  void observe(mlir::Operation *op, mlir::ValueRange observed, const llvm::Twine &occasion);
  /// Ends the block at code that cannot even be treated as opaque. Nothing is proved of a scenario
  /// that reaches it.
  void giveUp(mlir::Operation *op, const llvm::Twine &what);
  /// Gives up on an op whose types contradict each other in a way that its verifier misses.
  void giveUpOnMisfit(mlir::Operation *op) {
    giveUp(op, quotedName(op) + " with types that do not fit together");
  }

private:
  friend class GhostCode;

  /// A call in a parallel loop, which is inlined so that the loop sees its accesses.
  struct InlinedCall {
    mlir::Operation *callee;
    llvm::ArrayRef<core::Reg> results;
    core::BlockId done;
  };

  /// A region at whose end stack buffers are freed.
  struct Scope {
    core::Reg token;
    /// An opaque op in the scope that allocates on the stack, or null.
    mlir::Operation *opaqueAllocation;
  };

  /// What the innermost region being lowered does when control leaves it.
  struct RegionContext {
    RegionExit exit;
    /// Set if the region is an allocation scope.
    std::optional<Scope> scope = std::nullopt;
    /// Set in an opaque op, where a block may simply end.
    std::optional<core::BlockId> end = std::nullopt;
  };

  void lowerExternal();
  void lowerRegion(mlir::Region &region, RegionContext inner);
  void lowerBlock(mlir::Block &block);
  /// The function's arguments must be bound already.
  void lowerBodyOf(mlir::Operation *op);
  void noteWholeAccess(core::Reg pointer, Access access);
  bool canInline(const core::Function &callee);
  /// Returns whether it has inlined the call.
  bool inlineOrNoteCall(core::FunctionId id, llvm::ArrayRef<core::Reg> arguments,
                        llvm::ArrayRef<core::Reg> results);
  void findAllocationScopes(mlir::Operation *root);
  std::optional<Scope> openScope(mlir::Region &region);
  void closeScope(const std::optional<Scope> &scope);
  /// Describes the op or attribute that no rule knows. Empty if there is none.
  std::string whyUnknown(mlir::Operation *op);
  /// Like `whyUnknown`, for an op in a function, whose types the rule must cover too.
  std::string whyOpaque(mlir::Operation *op);

  ModuleLowering &moduleLowering;
  core::Function &function;
  /// Ranges in `bound`.
  llvm::SmallDenseMap<mlir::Value, core::RegisterList, 128> bindings;
  llvm::SmallVector<core::Reg, 128> bound;
  llvm::DenseMap<mlir::Operation *, Registers> iterations;
  /// The scopes that hold an allocation, each with its `opaqueAllocation`.
  llvm::SmallDenseMap<mlir::Region *, mlir::Operation *> allocationScopes;
  std::optional<Scope> functionScope;
  llvm::SmallDenseMap<mlir::Block *, core::BlockId, 8> blockIds;
  /// Blocks that have been jumped to and not yet lowered, those of the innermost region last.
  llvm::SmallVector<mlir::Block *> pendingBlocks;
  RegionContext context;
  /// Null unless the function's attributes say something of its accesses.
  MemoryPromises *promises = nullptr;
  /// Counts the events of a function that has a parallel loop.
  std::optional<core::Reg> eventCount;
  llvm::SmallVector<InlinedCall, 0> inlinedCalls;
  unsigned inlinedCallCount = 0;
  llvm::DenseMap<core::FunctionId, bool> calleesThatOnlyCompute;
};

/// While it exists, the emitted code belongs to no op of the function, and so never counts as code
/// that a pass changed.
class GhostCode {
public:
  explicit GhostCode(Lowering &lowering) : op(lowering.source()), lowering(lowering) {
    lowering.setSource(lowering.function.op->getParentOp());
  }
  GhostCode(const GhostCode &) = delete;
  GhostCode &operator=(const GhostCode &) = delete;
  ~GhostCode() { lowering.setSource(op); }

  /// The op that was being lowered.
  mlir::Operation *const op;

private:
  Lowering &lowering;
};

} // namespace assay
