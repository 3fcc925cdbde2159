// The index dialect.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ScalarOps.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace assay::generate {

static void emitIndexCompare(Draft &draft) {
  Value lhs = pickFirst(draft, isIndex);
  Value rhs = pickSecond(draft, lhs);
  draft.offer(draft.create<index::CmpOp>(
      static_cast<index::IndexCmpPredicate>(drawPredicate(draft)), lhs, rhs));
}

static void emitIndexConstant(Draft &draft) {
  TypedAttr value = drawAttribute(draft, draft.builder.getIndexType());
  draft.offer(draft.create<index::ConstantOp>(cast<IntegerAttr>(value)));
}

static void emitBoolConstant(Draft &draft) {
  draft.offer(draft.create<index::BoolConstantOp>(draft.choices.chance(50)));
}

static void emitSizeOf(Draft &draft) { draft.offer(draft.create<index::SizeOfOp>()); }

void addIndexEntries(Table &table) {
  addBinary<index::AddOp, index::SubOp, index::MulOp>(table, isIndex, 24);
  addBinary<index::AndOp, index::OrOp, index::XOrOp, index::MinSOp, index::MinUOp, index::MaxSOp,
            index::MaxUOp>(table, isIndex, 10);
  addBinary<index::ShlOp, index::ShrSOp, index::ShrUOp>(table, isIndex, 10, Hazard::Shift);
  addBinary<index::DivUOp, index::CeilDivUOp, index::RemUOp>(table, isIndex, 8,
                                                             Hazard::UnsignedDivision);
  addBinary<index::DivSOp, index::CeilDivSOp, index::FloorDivSOp, index::RemSOp>(
      table, isIndex, 8, Hazard::SignedDivision);
  table.add({namesOf<index::CmpOp>(), needsType(isIndex), 26, emitIndexCompare});
  table.add({namesOf<index::ConstantOp>(), needsType(isIndex), 6, emitIndexConstant});
  table.add({namesOf<index::BoolConstantOp>(), needsType(isIndex), 3, emitBoolConstant});
  table.add({namesOf<index::SizeOfOp>(), needsType(isIndex), 3, emitSizeOf});

  static constexpr Cast casts[] = {castOf<index::CastSOp>(12, convertsIndex),
                                   castOf<index::CastUOp>(12, convertsIndex)};
  addCasts(table, casts);
}

} // namespace assay::generate
