// A module under construction: all that an entry reads and changes.
#pragma once

#include "fuzz/generate/Budget.h"
#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Facts.h"
#include "fuzz/generate/Mix.h"
#include "fuzz/generate/Symbols.h"
#include "fuzz/generate/Table.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/DenseSet.h"

#include <vector>

namespace assay::generate {

using Values = llvm::SmallVector<mlir::Value, 4>;

/// The end of a block that has no terminator yet.
struct Place {
  mlir::Block *block = nullptr;
  /// The values that later ops may choose from, oldest first.
  std::vector<mlir::Value> visible = {};
  /// Collects the places that leave the region. Null where it must stay a single block.
  std::vector<Place> *exits = nullptr;
};

class Draft {
public:
  Draft(mlir::ModuleOp module, const Table &table, llvm::ArrayRef<uint8_t> bytes,
        unsigned indexWidth);

  /// Appends an op to the current place. Its results may be poison if an operand may be.
  template <typename Op, typename... Arguments>
  Op create(Arguments &&...arguments) {
    builder.setInsertionPointToEnd(here.block);
    Op op = Op::create(builder, location, std::forward<Arguments>(arguments)...);
    record(op);
    return op;
  }

  /// The same for an op that is known only by its name.
  mlir::Operation *create(llvm::StringRef name, mlir::ValueRange operands, mlir::TypeRange results,
                          llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
  mlir::Operation *create(const mlir::OperationState &state);

  /// Runs an entry of the table whose precondition holds, if a few draws find one.
  void emit(Role role);
  /// The same among the statements that only compute.
  void emitArithmetic();
  /// One of those, whatever its weight. Null if a few draws find none whose precondition holds.
  const Entry *drawAnyArithmetic();
  /// Emits statements until there are `size` more ops, or the budget or the bytes run out.
  void fill(unsigned size);

  /// Lets later ops use `value`.
  void reveal(mlir::Value value) { here.visible.push_back(value); }
  /// Also sees to it that one does, or that the value leaves its region as a result.
  void offer(mlir::Value value);
  void offerResults(mlir::Operation *op);
  /// For values that come out of `slots`, whatever their op's operands are.
  void offer(mlir::ValueRange values, llvm::ArrayRef<Slot> slots);
  bool awaitsUse(mlir::Value value) const { return unused.contains(value); }
  /// For a visible value that has changed, such as a buffer after a store.
  void markUnused(mlir::Value value) { unused.insert(value); }
  void markUsed(mlir::Value value) { unused.erase(value); }

  bool mayBePoison(mlir::Value value) const { return poisonous.contains(value); }
  void markPoison(mlir::Value value) { poisonous.insert(value); }
  void markDefined(mlir::Value value) { poisonous.erase(value); }
  Slot slotOf(mlir::Value value) const { return {value.getType(), mayBePoison(value)}; }

  /// Whether to let the next op yield poison.
  bool wantsPoison() { return choices.chance(prefersCorners ? 35 : mix.poisonRate); }
  /// Whether to leave out a precaution. Never at start-up, where it would spoil every run.
  bool takesRisk() { return !inStartUp && choices.chance(mix.riskRate); }

  bool canAddBlocks() const { return here.exits != nullptr; }
  /// A new block at the end of the current region.
  mlir::Block *addBlock() const { return &here.block->getParent()->emplaceBlock(); }
  unsigned widthOf(mlir::Type type) const;
  mlir::StringAttr newName(char prefix);

  mlir::ModuleOp module;
  const Table &table;
  mlir::OpBuilder builder;
  const mlir::Location location;
  Choices choices;
  const Mix mix;
  Budget budget;
  Symbols symbols;
  Place here;
  Facts facts;
  bool inStartUp = false;
  /// Whether statements must be free of effects, as in the body of a parallel loop.
  bool onlyComputes = false;
  /// Whether integers are mostly the ends of their type or next to zero, and flags are common.
  bool prefersCorners = false;
  /// The body of the current function, if that is a scope for affine symbols and for the stack.
  mlir::Region *scope = nullptr;
  /// Buffers on the stack of `scope` that are only loaded and stored, and so are not visible.
  Values variables;
  /// The constants so far, which later ones repeat or lie next to.
  llvm::SmallVector<mlir::TypedAttr, 32> constants;

private:
  void record(mlir::Operation *op);
  const Entry *findUsable(llvm::function_ref<const Entry *()> drawEntry) const;

  unsigned indexWidth;
  // Only ever looked up: their order depends on addresses.
  llvm::DenseSet<mlir::Value> unused;
  llvm::DenseSet<mlir::Value> poisonous;
};

/// Makes `place` the current one for its lifetime.
class Visit {
public:
  Visit(Draft &draft, Place &place) : draft(draft), place(place) { std::swap(draft.here, place); }
  ~Visit() { std::swap(draft.here, place); }
  Visit(const Visit &) = delete;
  Visit &operator=(const Visit &) = delete;

private:
  Draft &draft;
  Place &place;
};

/// Adds an op to the end of the module, wherever the current place is.
template <typename Op, typename... Arguments>
Op createAtTopLevel(Draft &draft, Arguments &&...arguments) {
  Place top{draft.module.getBody()};
  Visit visit(draft, top);
  return draft.create<Op>(std::forward<Arguments>(arguments)...);
}

inline bool canNest(const Draft &draft) { return draft.budget.canNest(); }
inline bool canLoop(const Draft &draft) { return draft.budget.canLoop(); }
inline bool canAddBlocks(const Draft &draft) { return draft.canAddBlocks(); }

} // namespace assay::generate
