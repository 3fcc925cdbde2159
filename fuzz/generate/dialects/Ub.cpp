// The ub dialect.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace assay::generate {

void emitPoison(Draft &draft, Type type) {
  auto op = draft.create<ub::PoisonOp>(type, ub::PoisonAttr::get(type.getContext()));
  draft.offer(op->getResults(), anyOf(type));
}

void addUbEntries(Table &table) {
  table.add({namesOf<ub::PoisonOp>(), allowsPoison, 6,
             [](Draft &draft) { emitPoison(draft, pickType(draft, isScalar)); }});
  table.add({namesOf<ub::UnreachableOp>(), canAddBlocks, 4,
             [](Draft &draft) { emitDeadEnd(draft, [&] { draft.create<ub::UnreachableOp>(); }); }});
}

} // namespace assay::generate
