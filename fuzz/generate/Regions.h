// Regions are built before their op, and their results chosen last: whatever is still unused where
// control leaves a region, its leftovers, becomes a result. So nearly all that is computed counts.
#pragma once

#include "fuzz/generate/Draft.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::generate {

using Filler = llvm::function_ref<void()>;

enum class Blocks : uint8_t { One, Many };

/// Adds an argument to the current block for each slot, and offers it.
void addArguments(Draft &draft, llvm::ArrayRef<Slot> slots);

/// The unused values of `place` after the first `inherited`, newest first.
Values leftoversOf(const Draft &draft, const Place &place, size_t inherited);
/// A value that depends on both; null if no op for that is allowed.
mlir::Value merge(Draft &draft, mlir::Value lhs, mlir::Value rhs);

/// Extends `slots` to carry the leftovers of `place`.
void addSlotsForLeftovers(Draft &draft, const Place &place, size_t inherited, Slots &slots);
/// A value for each slot at the current place. Leftovers go first, merged if they are too many.
Values supply(Draft &draft, size_t inherited, llvm::ArrayRef<Slot> slots);

/// The places from which control leaves the regions of one op, all with the same types.
class Exits {
public:
  /// The values that are visible now, and the next `arguments`, are not the regions' leftovers.
  explicit Exits(Draft &draft, size_t arguments = 0)
      : draft(draft), inherited(draft.here.visible.size() + arguments) {}

  /// Runs `fill` in a new entry block of `region`, and notes where it leaves off.
  void build(mlir::Region &region, Blocks blocks, Filler fill);
  /// `slots`, then enough more for the leftovers, then now and then one for any value.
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
  /// The first values of `carried`.
  Values operands;
};

/// Runs `fill` with only `roots` visible, and gives the values that it leaves unused. Later ops can
/// choose none of what it makes.
Values computeFrom(Draft &draft, llvm::ArrayRef<mlir::Value> roots, Filler fill);

/// Fills a nested region or a block of a flow graph with a few ops.
void fillSome(Draft &draft);

} // namespace assay::generate
