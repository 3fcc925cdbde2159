#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Binary.h"
#include "fuzz/generate/dialects/Dialects.h"

using namespace mlir;
using namespace mlir::arith;

namespace assay::generate {

static void emitNegation(Draft &draft) {
  draft.offer(createWithFlags<NegFOp>(draft, pickFirst(draft, isFloat)));
}

static void emitFloatCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isFloat);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(createWithFlags<CmpFOp>(draft, drawFloatPredicate(draft), lhs, rhs));
}

void addArithFloatEntries(Table &table) {
  addBinary<AddFOp, SubFOp, MulFOp, DivFOp>(table, isFloat, 36);
  addBinary<RemFOp, MinimumFOp, MaximumFOp, MinNumFOp, MaxNumFOp>(table, isFloat, 14);
  table.add({namesOf<NegFOp>(), needsType(isFloat), 28, emitNegation});
  table.add({namesOf<CmpFOp>(), needsType(isFloat), 36, emitFloatCompare});
}

} // namespace assay::generate
