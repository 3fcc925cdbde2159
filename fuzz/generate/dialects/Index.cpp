#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/dialects/Binary.h"
#include "fuzz/generate/dialects/Casts.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace assay::generate {

static void emitIndexCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isIndex);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<mlir::index::CmpOp>(
      static_cast<mlir::index::IndexCmpPredicate>(drawPredicate(draft)), lhs, rhs));
}

static void emitIndexConstant(Draft &draft) {
  TypedAttr value = drawAttribute(draft, draft.builder.getIndexType());
  draft.offer(draft.create<mlir::index::ConstantOp>(cast<IntegerAttr>(value)));
}

static void emitBoolConstant(Draft &draft) {
  draft.offer(draft.create<mlir::index::BoolConstantOp>(draft.choices.chance(50)));
}

static void emitSizeOf(Draft &draft) { draft.offer(draft.create<mlir::index::SizeOfOp>()); }

void addIndexEntries(Table &table) {
  addBinary<mlir::index::AddOp, mlir::index::SubOp, mlir::index::MulOp>(table, isIndex, 24);
  addBinary<mlir::index::AndOp, mlir::index::OrOp, mlir::index::XOrOp, mlir::index::MinSOp,
            mlir::index::MinUOp, mlir::index::MaxSOp, mlir::index::MaxUOp>(table, isIndex, 10);
  addBinary<mlir::index::ShlOp, mlir::index::ShrSOp, mlir::index::ShrUOp>(table, isIndex, 10,
                                                                          Hazard::Shift);
  addBinary<mlir::index::DivUOp, mlir::index::CeilDivUOp, mlir::index::RemUOp>(
      table, isIndex, 8, Hazard::UnsignedDivision);
  addBinary<mlir::index::DivSOp, mlir::index::CeilDivSOp, mlir::index::FloorDivSOp,
            mlir::index::RemSOp>(table, isIndex, 8, Hazard::SignedDivision);
  table.add({namesOf<mlir::index::CmpOp>(), needsType(isIndex), 26, emitIndexCompare});
  table.add({namesOf<mlir::index::ConstantOp>(), needsType(isIndex), 6, emitIndexConstant});
  table.add({namesOf<mlir::index::BoolConstantOp>(), needsType(isIndex), 3, emitBoolConstant});
  table.add({namesOf<mlir::index::SizeOfOp>(), needsType(isIndex), 3, emitSizeOf});

  static constexpr Cast casts[] = {castOf<mlir::index::CastSOp>(12, convertsIndex),
                                   castOf<mlir::index::CastUOp>(12, convertsIndex)};
  addCasts(table, casts);
}

} // namespace assay::generate
