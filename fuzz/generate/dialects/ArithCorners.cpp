// One op again and again, on the constants at which a hand-written fold tends to slip.
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::generate {

static void emitCorners(Draft &draft) {
  llvm::SaveAndRestore prefersCorners(draft.prefersCorners, true);
  const Entry *entry = draft.mix.drawAnyArithmetic(draft.choices);
  for (unsigned count = draft.choices.between(3, 6); count > 0; --count)
    for (mlir::Value result : computeFrom(draft, {}, [&] {
           if (entry->precondition(draft))
             entry->emit(draft);
         }))
      draft.offer(result);
}

void addArithCornerEntries(Table &table) {
  table.add({{"arith.constant"},
             [](const Draft &draft) { return !draft.prefersCorners && !draft.onlyComputes; },
             14,
             emitCorners});
}

} // namespace assay::generate
