// Regions are built before their op, and their results are chosen last. The values that are still
// unused where control leaves a region are its *leftovers*, and become its results. Nearly every
// computed value can therefore be observed.
#pragma once

#include "fuzz/generate/Draft.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::generate {

/// Emits the contents of a region or block at the insertion point.
using Filler = llvm::function_ref<void()>;

enum class Blocks : uint8_t { One, Many };

/// Adds an argument to the current block for each slot, and offers it.
void addArguments(Draft &draft, llvm::ArrayRef<Slot> slots);

/// The unused visible values of `point` after the first `inherited`, newest first.
Values leftoversOf(const Draft &draft, const Place &point, size_t inherited);
/// A value that depends on both operands. Null if the allowed dialects have no op for that.
mlir::Value merge(Draft &draft, mlir::Value lhs, mlir::Value rhs);

/// Extends `slots` to carry the leftovers of `point`.
void addSlotsForLeftovers(Draft &draft, const Place &point, size_t inherited, Slots &slots);
/// A value for each slot, at the insertion point. Leftovers go first, merged if they are too many.
Values pickForSlots(Draft &draft, size_t inherited, llvm::ArrayRef<Slot> slots);

/// Builds the regions of one op, and ends every exit from them with values of the same types. Call
/// `build` for each region, then `chooseResults`, then `close`.
class RegionExits {
public:
  /// The values that are visible now, and the next `arguments`, are not the regions' leftovers.
  explicit RegionExits(Draft &draft, size_t arguments = 0)
      : draft(draft), inherited(draft.here.visible.size() + arguments) {}

  /// Runs `fill` in a new entry block of `region`, and records where control leaves it.
  void build(mlir::Region &region, Blocks blocks, Filler fill);
  /// Returns `slots`, followed by enough slots for the leftovers, and sometimes by one more.
  Slots chooseResults(Slots slots = {});
  /// Runs `terminate` at each exit, with values for `slots`.
  void close(llvm::ArrayRef<Slot> slots, llvm::function_ref<void(Values)> terminate);

  template <typename Terminator>
  void closeWith(llvm::ArrayRef<Slot> slots) {
    close(slots, [&](const Values &values) { draft.create<Terminator>(values); });
  }
  /// `chooseResults` and then `closeWith`. Returns the results.
  template <typename Terminator>
  Slots yieldLeftovers() {
    Slots results = chooseResults();
    closeWith<Terminator>(results);
    return results;
  }

private:
  Draft &draft;
  size_t inherited;
  std::vector<Place> points;
};

/// The region of a counted loop, whose arguments are the counter and then what it carries.
struct LoopBody {
  LoopBody(Draft &draft, mlir::Type counter, unsigned trips, Filler fill,
           llvm::function_ref<void(Values)> terminate);

  mlir::Region region;
  Slots carried;
  /// The initial values of `carried`.
  Values operands;
};

/// Runs `fill` with only `roots` visible, and returns its leftovers without revealing them.
Values computeFrom(Draft &draft, llvm::ArrayRef<mlir::Value> roots, Filler fill);

/// Fills a nested region or a block of a flow graph with a few ops.
void fillSome(Draft &draft);
/// Emits `count` statements of arith, index or math.
void emitArithmetic(Draft &draft, unsigned count);

// Two-way branches, for emitters that do not care which dialect the branch is from.

/// Emits an `scf.if`, and offers the leftovers of its arms as its results.
void emitIf(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Like `emitIf`, for any op with a `then` and an `else` region. `create` makes the op from its
/// result types and whether it needs the `else` region.
template <typename Yield>
void emitTwoArms(Draft &draft, Filler whenTrue, Filler whenFalse, auto create) {
  mlir::Region thenRegion;
  mlir::Region elseRegion;
  RegionExits exits(draft);
  exits.build(thenRegion, Blocks::One, whenTrue);
  exits.build(elseRegion, Blocks::One, whenFalse);
  const Slots results = exits.chooseResults();
  const bool needsElse = !results.empty() || !elseRegion.front().empty();
  exits.closeWith<Yield>(results);

  auto op = create(typesOf(results), needsElse);
  op.getThenRegion().takeBody(thenRegion);
  if (needsElse)
    op.getElseRegion().takeBody(elseRegion);
  draft.offer(op.getResults(), results);
}

bool canBranch(const Draft &draft);
/// Emits an `scf.if` or a diamond of `cf` blocks. Needs `canBranch`.
void emitBranch(Draft &draft, mlir::Value condition, Filler whenTrue, Filler whenFalse);

/// Adds a block that `terminate` ends, and that is seldom or never entered. Needs `canAddBlocks`.
void emitDeadEnd(Draft &draft, Filler terminate);

// Loops that end.

/// A trip count for a new loop that fits the budget, given the loops around it. Needs `canLoop`.
unsigned drawTripCount(Draft &draft);

/// Bounds any loop, `cf` cycle or recursion with a counter that the cycle carries: each iteration
/// needs the counter to be above zero, and decrements it. While a `TripCounter` lives, the budget
/// counts new ops as repeated.
class TripCounter {
public:
  /// Emits the counter's initial value at the insertion point. Needs `canLoop`.
  explicit TripCounter(Draft &draft);
  ~TripCounter() { draft.budget.repeats = outerRepeats; }
  TripCounter(const TripCounter &) = delete;
  TripCounter &operator=(const TripCounter &) = delete;

  mlir::Value start() const { return first; }
  /// Adds a counter to the arguments of the current block.
  mlir::Value addArgument() const;
  /// An `i1` that is false once `counter` has run out, and maybe sooner.
  mlir::Value mayContinue(mlir::Value counter) const;
  mlir::Value next(mlir::Value counter) const;

private:
  /// Without a dialect to count in, the counter is an `i1` that is true in the first iteration.
  bool isFlag() const { return first.getType().isInteger(1); }

  Draft &draft;
  unsigned outerRepeats;
  mlir::Value first;
  unsigned trips = 1;
};

struct LoopBounds {
  mlir::Value lower;
  mlir::Value upper;
  mlir::Value step;
};

/// Emits an `scf.for` that has at most `maxTrips` iterations and carries random values.
void createFor(Draft &draft, LoopBounds bounds, bool isUnsigned, unsigned maxTrips, Filler fill);
/// A signed loop from zero, which has at most `maxTrips` iterations. Needs `canLoop`.
void emitForBelow(Draft &draft, mlir::Value upper, int64_t step, unsigned maxTrips,
                  llvm::function_ref<void(mlir::Value counter)> fill);

/// Runs `fill` only where `condition` holds: behind a branch, or in a loop that is otherwise empty.
/// Needs `canBranch`.
void emitGuarded(Draft &draft, mlir::Value condition, Filler fill);

} // namespace assay::generate
