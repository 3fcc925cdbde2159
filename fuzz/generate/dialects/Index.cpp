#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Binary.h"
#include "fuzz/generate/dialects/Casts.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;
using namespace mlir::index;

namespace assay::generate {

static void emitCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isIndex);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<CmpOp>(static_cast<IndexCmpPredicate>(drawPredicate(draft)), lhs, rhs));
}

static void emitConstant(Draft &draft) {
  TypedAttr value = drawAttribute(draft, draft.builder.getIndexType());
  draft.offer(draft.create<ConstantOp>(cast<IntegerAttr>(value)));
}

static void emitBoolConstant(Draft &draft) {
  draft.offer(draft.create<BoolConstantOp>(draft.choices.chance(50)));
}

static void emitSizeOf(Draft &draft) { draft.offer(draft.create<SizeOfOp>()); }

void addIndexEntries(Table &table) {
  addBinary<AddOp, SubOp, MulOp>(table, isIndex, 24);
  addBinary<AndOp, OrOp, XOrOp, MinSOp, MinUOp, MaxSOp, MaxUOp>(table, isIndex, 10);
  addBinary<ShlOp, ShrSOp, ShrUOp>(table, isIndex, 10, Hazard::Shift);
  addBinary<DivUOp, CeilDivUOp, RemUOp>(table, isIndex, 8, Hazard::UnsignedDivision);
  addBinary<DivSOp, CeilDivSOp, FloorDivSOp, RemSOp>(table, isIndex, 8, Hazard::SignedDivision);
  table.add({namesOf<CmpOp>(), needsType(isIndex), 26, emitCompare});
  table.add({namesOf<ConstantOp>(), needsType(isIndex), 6, emitConstant});
  table.add({namesOf<BoolConstantOp>(), needsType(isIndex), 3, emitBoolConstant});
  table.add({namesOf<SizeOfOp>(), needsType(isIndex), 3, emitSizeOf});

  static constexpr Cast casts[] = {castOf<CastSOp>(12, convertsIndex),
                                   castOf<CastUOp>(12, convertsIndex)};
  addCasts(table, casts);
}

} // namespace assay::generate
