// The aim `constants`: chains that fold, and constants that are equal or only look so.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/aims/Aims.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::generate {

static void emitFoldableChain(Draft &draft) {
  Value first = drawConstant(draft, draft.choices.among(draft.mix.types));
  Values ends =
      computeFrom(draft, first, [&] { emitArithmetic(draft, draft.choices.between(2, 12)); });
  for (Value end : ends)
    draft.offer(end);
}

/// Repeats an earlier constant, perhaps of another region. The copy may stay dead.
static void emitDuplicate(Draft &draft) {
  Value constant = makeConstant(draft, draft.choices.among(draft.constants));
  if (!draft.choices.chance(30))
    draft.offer(constant);
}

static TypedAttr drawConfusable(Draft &draft) {
  if (!draft.choices.chance(55))
    return drawAttribute(draft, draft.choices.among(draft.mix.types));
  auto type = cast<FloatType>(draft.mix.hasType(isFloat) ? pickType(draft, isFloat)
                                                         : draft.builder.getF32Type());
  const llvm::fltSemantics &semantics = type.getFloatSemantics();
  return FloatAttr::get(type, draft.choices.chance(30) ? APFloat::getQNaN(semantics)
                                                       : APFloat::getZero(semantics));
}

static void emitLookAlikes(Draft &draft) {
  TypedAttr first = drawConfusable(draft);
  for (TypedAttr value : {first, drawLookAlike(draft, first)}) {
    Value constant = makeConstant(draft, value);
    // All NaNs count as equal results, so only their bits tell them apart.
    if (auto number = dyn_cast<FloatAttr>(value); number && number.getValue().isNaN())
      constant = draft.create<arith::BitcastOp>(
          draft.builder.getIntegerType(draft.widthOf(value.getType())), constant);
    draft.offer(constant);
  }
}

void addConstantsAim(Table &table) {
  OpNames arithmetic = namesOf<arith::AddIOp>();
  table.add({arithmetic, always, 4, emitFoldableChain});
  table.add(
      {arithmetic, [](const Draft &draft) { return !draft.constants.empty(); }, 4, emitDuplicate});
  table.add({arithmetic, always, 3, emitLookAlikes});
}

} // namespace assay::generate
