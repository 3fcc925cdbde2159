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
Values leftoversOf(const Draft &draft, const Place &place, size_t inherited);
/// A value that depends on both operands. Null if the allowed dialects have no op for that.
mlir::Value merge(Draft &draft, mlir::Value lhs, mlir::Value rhs);

/// Extends `slots` to carry the leftovers of `point`.
void addSlotsForLeftovers(Draft &draft, const Place &place, size_t inherited, Slots &slots);
/// A value for each slot, at the insertion point. Leftovers go first, merged if they are too many.
Values supply(Draft &draft, size_t inherited, llvm::ArrayRef<Slot> slots);

/// Builds the regions of one op, and ends every exit from them with values of the same types. Call
/// `build` for each region, then `chooseResults`, then `close`.
class Exits {
public:
  /// The values that are visible now, and the next `arguments`, are not the regions' leftovers.
  explicit Exits(Draft &draft, size_t arguments = 0)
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

private:
  Draft &draft;
  size_t inherited;
  std::vector<Place> places;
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

/// Runs `fill` with only `roots` visible, and returns its leftovers. Nothing that `fill` makes is
/// visible afterwards.
Values computeFrom(Draft &draft, llvm::ArrayRef<mlir::Value> roots, Filler fill);

/// Fills a nested region or a block of a flow graph with a few ops.
void fillSome(Draft &draft);

} // namespace assay::generate
