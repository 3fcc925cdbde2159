// The module under construction, and all that the generator knows about it.
#pragma once

#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/SwarmConfig.h"
#include "fuzz/generate/Table.h"
#include "fuzz/generate/Types.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

#include <deque>
#include <vector>

namespace assay::generate {

/// Bounds the size of a module and the time that it takes to run.
struct Budget {
  static constexpr unsigned maxDepth = 3;
  static constexpr unsigned maxRepeats = 48;
  /// Once `work` reaches this limit, no more loops or calls of existing functions are made.
  static constexpr unsigned maxWork = 2500;

  /// Ops made so far, and the count at which the current function should end.
  unsigned ops = 0;
  unsigned opLimit = 0;
  /// How many regions, flow graphs and new callees enclose the insertion point.
  unsigned depth = 0;
  /// How often an op at the insertion point can run in one call of a public function.
  unsigned repeats = 1;
  /// How many ops would run if each public function were called once and took every path.
  unsigned work = 0;

  bool canNest() const { return depth < maxDepth && ops + 4 < opLimit; }
  bool canLoop() const { return canNest() && 2 * repeats <= maxRepeats && work < maxWork; }
  /// Whether `cost` more ops may run at the insertion point.
  bool canAfford(unsigned cost) const { return work + repeats * cost < maxWork; }
  void spend(unsigned cost) { work += repeats * cost; }
};

/// A range of integers, with both ends included.
struct Interval {
  int64_t low;
  int64_t high;
};

/// The allocation behind a memref. The default is writable, and lives for ever.
struct Buffer {
  /// Identifies the allocation. Zero stands for any allocation.
  unsigned allocation = 0;
  /// Whether the memref must not go into a slot, because it is freed, on the stack or read-only.
  bool isPinned = false;
  bool isReadOnly = false;
};

/// What the generator knows of values beyond their types. A value that comes out of a slot has no
/// facts. Never iterate over the maps: their order depends on addresses.
struct Facts {
  /// The sizes of a shaped value at run time, dynamic where they are not known.
  Shape shapeOf(mlir::Value value) const {
    auto found = shapes.find(value);
    return found != shapes.end() ? found->second
                                 : Shape(llvm::cast<mlir::ShapedType>(value.getType()).getShape());
  }
  bool isIndexBelow(mlir::Value value, int64_t bound) const {
    auto found = intervals.find(value);
    return found != intervals.end() && found->second.low >= 0 && found->second.high < bound;
  }
  bool isPinned(mlir::Value value) const { return buffers.lookup(value).isPinned; }
  Buffer newBuffer() { return {++allocations}; }

  llvm::DenseMap<mlir::Value, Shape> shapes;
  llvm::DenseMap<mlir::Value, Buffer> buffers;
  /// The ranges of `index` values that are not poison.
  llvm::DenseMap<mlir::Value, Interval> intervals;
  /// The valid dimensions and symbols, besides constants and the values at the top of their scope.
  llvm::DenseSet<mlir::Value> affineDims;
  llvm::DenseSet<mlir::Value> affineSymbols;
  unsigned allocations = 0;
};

struct FunctionKind;

struct Function {
  const FunctionKind *kind;
  mlir::StringAttr name;
  bool isPublic = false;
  Slots parameters = {};
  Slots results = {};
  /// How many ops one call can run.
  unsigned cost = 0;

  mlir::FunctionType type() const {
    return mlir::FunctionType::get(name.getContext(), typesOf(parameters), typesOf(results));
  }
};

struct GlobalKind;

struct Global {
  const GlobalKind *kind;
  mlir::StringAttr name;
  Slot slot = {};
  bool isPublic = false;
  bool isMutable = false;
  /// May be null.
  mlir::TypedAttr initialValue = {};
  /// May be null. Only `util.global` has an inlining policy.
  mlir::Attribute inliningPolicy = {};
};

/// A `memref.global`.
struct GlobalBuffer {
  mlir::StringAttr name;
  mlir::MemRefType type;
  Buffer buffer;
};

/// A type without constants, such as a pointer. Its values occur only once `Symbols` lists it.
struct HandleType {
  mlir::Type type;
  /// Whether public and external functions may take and return the type.
  bool mayLeaveModule;
  /// Makes a value of the type from nothing.
  std::function<mlir::Value(Draft &)> make;
  /// Does something observable with a value of the type.
  void (*use)(Draft &, mlir::Value);
};

/// The module's symbols. Only complete functions and initialized globals are listed, so code can
/// neither recurse by accident nor, at start-up, reach a global that is defined further down.
struct Symbols {
  std::deque<Function> functions;
  std::deque<Global> globals;
  std::vector<GlobalBuffer> buffers;
  std::vector<HandleType> handleTypes;
  /// The first of `globals` that `exposeGlobals` has not seen yet.
  size_t firstUnexposedGlobal = 0;
  unsigned nameCount = 0;

  const HandleType *findHandleType(mlir::Type type) const {
    auto found = llvm::find_if(handleTypes, [&](auto &each) { return each.type == type; });
    return found == handleTypes.end() ? nullptr : &*found;
  }
  /// Does nothing if the type is listed already.
  void addHandleType(HandleType handle) {
    if (!findHandleType(handle.type))
      handleTypes.push_back(std::move(handle));
  }
};

using Values = llvm::SmallVector<mlir::Value, 4>;

/// The end of a block that has no terminator yet, with the values that ops there may use.
struct Place {
  mlir::Block *block = nullptr;
  /// The values that later ops may choose as operands, oldest first. All dominate this point.
  std::vector<mlir::Value> visible = {};
  /// Collects the points where control leaves the region. Null if it must stay a single block.
  std::vector<Place> *exits = nullptr;
};

/// A module under construction. An emitter takes decisions from `choices`, picks operands with
/// Operands.h, appends ops with `create`, and hands their results to later ops with `offer`:
///
///   Value lhs = pickFirst(draft, isInteger);
///   Value rhs = pickSecond(draft, lhs);
///   draft.offer(draft.create<arith::XOrIOp>(lhs, rhs));
///
/// The draft tracks which values are visible, which are still unused, and which may be poison. An
/// emitter must call `markPoison` on a result that can be poison when the operands are not.
class Draft {
public:
  Draft(mlir::ModuleOp module, const Table &table, llvm::ArrayRef<uint8_t> bytes,
        unsigned indexWidth);

  /// Appends an op at `here`. Its results are marked as poison if an operand may be poison.
  template <typename Op, typename... Arguments>
  Op create(Arguments &&...arguments) {
    builder.setInsertionPointToEnd(here.block);
    Op op = Op::create(builder, location, std::forward<Arguments>(arguments)...);
    record(op);
    return op;
  }

  /// Like `create<Op>`, for an op that is known only by its name.
  mlir::Operation *create(llvm::StringRef name, mlir::ValueRange operands, mlir::TypeRange results,
                          llvm::ArrayRef<mlir::NamedAttribute> attributes = {});
  mlir::Operation *create(const mlir::OperationState &state);

  /// Runs a random entry of `role` whose precondition holds. Does nothing if a few draws find none.
  void emit(Role role);
  /// Like `emit`, among the statements of arith, index and math.
  void emitArithmetic();
  /// A statement of arith, index or math, drawn regardless of weight. Null if a few draws find none
  /// whose precondition holds.
  const Entry *drawAnyArithmetic();
  /// Emits statements until there are `size` more ops, or the budget or the bytes run out.
  void fill(unsigned size);

  /// Makes `value` visible: later ops may use it.
  void reveal(mlir::Value value) { here.visible.push_back(value); }
  /// Makes `value` visible and marks it unused, so that a later op prefers it or it becomes a
  /// result of its region. This keeps generated code from being dead.
  void offer(mlir::Value value);
  void offerResults(mlir::Operation *op);
  /// Offers block arguments or results that come out of `slots`. The slots decide which may be
  /// poison, whatever the op's operands are.
  void offer(mlir::ValueRange values, llvm::ArrayRef<Slot> slots);
  bool awaitsUse(mlir::Value value) const { return unused.contains(value); }
  /// Asks for another use of a visible value that has changed, such as a buffer after a store.
  void markUnused(mlir::Value value) { unused.insert(value); }
  void markUsed(mlir::Value value) { unused.erase(value); }

  bool mayBePoison(mlir::Value value) const { return poisonous.contains(value); }
  void markPoison(mlir::Value value) { poisonous.insert(value); }
  void markDefined(mlir::Value value) { poisonous.erase(value); }
  Slot slotOf(mlir::Value value) const { return {value.getType(), mayBePoison(value)}; }

  /// Decides whether the next op may yield poison.
  bool wantsPoison() {
    return table.allowsHazards &&
           choices.chance(prefersCorners ? rates::poisonAtCorners : mix.poisonRate);
  }
  /// Decides whether to leave out a precaution against undefined behaviour. Never true at start-up,
  /// where undefined behaviour would spoil every run.
  bool takesRisk() { return !inStartUp && choices.chance(mix.riskRate); }

  bool canAddBlocks() const { return here.exits != nullptr; }
  /// A new block at the end of the current region.
  mlir::Block *addBlock() const { return &here.block->getParent()->emplaceBlock(); }
  /// The bits of a scalar type. `index` has the width that the generator's options give it.
  unsigned widthOf(mlir::Type type) const;
  /// A symbol name that the module does not have yet.
  mlir::StringAttr newName(char prefix);

  mlir::ModuleOp module;
  const Table &table;
  mlir::OpBuilder builder;
  const mlir::Location location;
  Choices choices;
  /// The types, weights and rates that this module drew.
  const SwarmConfig mix;
  Budget budget;
  Symbols symbols;
  /// Where `create` appends ops.
  Place here;
  Facts facts;
  /// Whether the code being made runs in an initializer.
  bool inStartUp = false;
  /// Whether statements must be free of effects, as in the body of a parallel loop.
  bool onlyComputes = false;
  /// Whether integer constants are mostly corner values, and flags are common.
  bool prefersCorners = false;
  /// The body of the current function, if that is a scope for affine symbols and for the stack.
  mlir::Region *scope = nullptr;
  /// Buffers on the stack of `scope` that are only loaded and stored, and so are not visible.
  Values variables;
  /// The constants so far. Later constants often repeat one of them or lie next to it.
  llvm::SmallVector<mlir::TypedAttr, 32> constants;

private:
  void record(mlir::Operation *op);
  const Entry *findUsable(llvm::function_ref<const Entry *()> drawEntry) const;

  unsigned indexWidth;
  // Never iterate over these sets: their order depends on addresses.
  llvm::DenseSet<mlir::Value> unused;
  llvm::DenseSet<mlir::Value> poisonous;
};

/// Swaps `point` with `draft.here` for the guard's lifetime, so `point` keeps what is added to it.
class Visit {
public:
  Visit(Draft &draft, Place &point) : draft(draft), point(point) { std::swap(draft.here, point); }
  ~Visit() { std::swap(draft.here, point); }
  Visit(const Visit &) = delete;
  Visit &operator=(const Visit &) = delete;

private:
  Draft &draft;
  Place &point;
};

/// Adds an op to the end of the module, wherever the insertion point is.
template <typename Op, typename... Arguments>
Op createAtTopLevel(Draft &draft, Arguments &&...arguments) {
  Place top{draft.module.getBody()};
  Visit guard(draft, top);
  return draft.create<Op>(std::forward<Arguments>(arguments)...);
}

/// Appends an op that is known only by its name and has one result, and returns that result.
inline mlir::Value createValue(Draft &draft, llvm::StringRef name, mlir::ValueRange operands,
                               mlir::Type type,
                               llvm::ArrayRef<mlir::NamedAttribute> attributes = {}) {
  return draft.create(name, operands, type, attributes)->getResult(0);
}

/// Preconditions of entries that add a region, a loop, a block or poison.
inline bool canNest(const Draft &draft) { return draft.budget.canNest(); }
inline bool canLoop(const Draft &draft) { return draft.budget.canLoop(); }
inline bool canAddBlocks(const Draft &draft) { return draft.canAddBlocks(); }
inline bool allowsPoison(const Draft &draft) { return draft.mix.poisonRate != 0; }

} // namespace assay::generate
