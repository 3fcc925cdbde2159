#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::generate {

/// Repeats one op on corner values, where a fold or a pattern tends to slip.
static void emitCorners(Draft &draft) {
  llvm::SaveAndRestore prefersCorners(draft.prefersCorners, true);
  const Entry *entry = draft.drawAnyArithmetic();
  if (!entry)
    return;
  // Sampled scenarios give corner values to arguments, but seldom to computed values.
  Values variables;
  if (draft.choices.chance(40))
    llvm::copy_if(draft.here.visible, std::back_inserter(variables), [](mlir::Value value) {
      return isScalar(value.getType()) && !value.getDefiningOp();
    });
  // In one bit, 1 is also -1 and the minimum.
  else if (draft.choices.chance(20))
    variables.push_back(pickCondition(draft));
  for (unsigned count = draft.choices.between(3, 6); count > 0; --count)
    for (mlir::Value result : computeFrom(draft, variables, [&] {
           if (entry->precondition(draft))
             entry->emit(draft);
         }))
      draft.offer(result);
}

void addArithCornerEntries(Table &table) {
  table.add({{"arith.constant"},
             [](const Draft &draft) { return !draft.prefersCorners && !draft.onlyComputes; },
             20,
             emitCorners});
}

} // namespace assay::generate
