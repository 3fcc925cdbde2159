#include "fuzz/generate/dialects/ShapedOps.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ScalarOps.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;
using namespace mlir::arith;

namespace assay::generate {

static Operation *createPlain(Draft &draft, StringRef name, ValueRange operands, TypeRange elements,
                              ArrayRef<NamedAttribute> attributes = {}) {
  SmallVector<Type, 2> types;
  for (Type element : elements)
    types.push_back(withElement(operands.back(), element));
  Operation *op = draft.create(name, operands, types, attributes);
  for (Value result : op->getResults())
    inheritShape(draft, result, operands.back());
  return op;
}

Operation *createElementwise(Draft &draft, StringRef name, ValueRange operands, TypeRange elements,
                             ArrayRef<NamedAttribute> attributes) {
  Operation *op = createPlain(draft, name, operands, elements, attributes);
  MLIRContext *context = op->getContext();
  Value result = op->getResult(0);
  if (auto flagged = dyn_cast<ArithIntegerOverflowFlagsInterface>(op);
      flagged && draft.wantsPoison())
    op->setAttr(flagged.getIntegerOverflowAttrName(),
                IntegerOverflowFlagsAttr::get(context, drawOverflowFlags(draft, result)));
  if (isa<DivSIOp, DivUIOp, ShRSIOp, ShRUIOp>(op) && draft.wantsPoison()) {
    op->setAttr("isExact", draft.builder.getUnitAttr());
    draft.markPoison(result);
  }
  if (auto flagged = dyn_cast<ArithFastMathInterface>(op))
    if (FastMathFlags flags = drawFastMathFlags(draft, result); flags != FastMathFlags::none)
      op->setAttr(flagged.getFastMathAttrName(), FastMathFlagsAttr::get(context, flags));
  inheritPoison(draft, op->getResults().back(), result);
  return op;
}

Value applyWithConstant(Draft &draft, StringRef name, Value value, int64_t number) {
  Value constant = makeSplatLike(draft, value, numberAttribute(draft, elementOf(value), number));
  return createPlain(draft, name, {value, constant}, elementOf(value))->getResult(0);
}

Value combineWithAnother(Draft &draft, Value value) {
  Type element = elementOf(value);
  StringRef name = isFloat(element)
                       ? draft.choices.among({"arith.addf", "arith.mulf"})
                       : draft.choices.among({"arith.addi", "arith.muli", "arith.xori"});
  return createPlain(draft, name, {value, pickAlike(draft, value, defined(element))}, element)
      ->getResult(0);
}

static Value pickSecondElementwise(Draft &draft, Value first, Hazard hazard) {
  Type element = elementOf(first);
  if (hazard == Hazard::None)
    return draft.choices.chance(draft.mix.constantRate)
               ? makeSplatLike(draft, first, drawAttribute(draft, element))
               : pickSecond(draft, first);
  if (draft.choices.chance(40))
    return makeSplatLike(
        draft, first,
        numberAttribute(draft, element,
                        draft.widthOf(element) > 4 ? draft.choices.between(1, 4) : 1));
  Value raw = pickAlike(draft, first, defined(element));
  if (hazard == Hazard::Shift)
    return applyWithConstant(draft, "arith.minui", raw, draft.widthOf(element) - 1);
  return applyWithConstant(draft, hazard == Hazard::SignedDivision ? "arith.maxsi" : "arith.ori",
                           raw, 1);
}

static bool isWideIntegerOrIndex(Type type) { return isWideInteger(type) || isIndex(type); }

static void emitShapedBinary(Draft &draft, const ShapedConstraints &wanted, StringRef name,
                             Hazard hazard) {
  Value lhs = pickShaped(draft, wanted);
  Value rhs = pickSecondElementwise(draft, lhs, hazard);
  SmallVector<Type, 2> elements = {elementOf(lhs)};
  if (name.ends_with("_extended"))
    elements.push_back(name == "arith.addui_extended" ? draft.builder.getI1Type() : elementOf(lhs));
  draft.offerResults(createElementwise(draft, name, {lhs, rhs}, elements));
}

static Value makeComparison(Draft &draft, Value lhs) {
  Value rhs = pickSecondElementwise(draft, lhs, Hazard::None);
  bool comparesFloats = isFloat(elementOf(lhs));
  int64_t predicate = comparesFloats ? llvm::to_underlying(drawFloatPredicate(draft))
                                     : llvm::to_underlying(drawPredicate(draft));
  return createElementwise(draft, comparesFloats ? "arith.cmpf" : "arith.cmpi", {lhs, rhs},
                           draft.builder.getI1Type(),
                           {{"predicate", draft.builder.getI64IntegerAttr(predicate)}})
      ->getResult(0);
}

static void emitElementwiseSelect(Draft &draft, Container container) {
  Value whenTrue = pickShaped(draft, {container});
  Value condition = draft.choices.chance(60)
                        ? makeComparison(draft, whenTrue)
                        : pickAlike(draft, whenTrue, anyOf(draft.builder.getI1Type()));
  Value whenFalse = pickSecond(draft, whenTrue);
  draft.offerResults(createElementwise(draft, "arith.select", {condition, whenTrue, whenFalse},
                                       elementOf(whenTrue)));
}

/// Casts the elements of `value`. Null if arith has no cast between the types.
static Value tryCast(Draft &draft, Value value, Type to) {
  SmallVector<StringRef, 4> names;
  for (const Cast &cast : arithCasts())
    if (cast.converts(elementOf(value), to) &&
        (draft.table.allowsHazards || !cast.name.starts_with("arith.fpto")))
      names.push_back(cast.name);
  if (names.empty())
    return nullptr;
  StringRef name = draft.choices.among(names);
  Value result = createElementwise(draft, name, value, to)->getResult(0);
  if (name.starts_with("arith.fpto"))
    draft.markPoison(result);
  return result;
}

static void emitElementwiseCasts(Draft &draft, Container container) {
  Value first = pickShaped(draft, {container});
  Value value = first;
  for (Type to : {draft.choices.among(draft.mix.castTypes), elementOf(first)}) {
    Value next = tryCast(draft, value, to);
    value = next ? next : value;
    if (next && draft.choices.chance(45))
      break;
  }
  if (value == first)
    draft.markUnused(first);
  else
    draft.offer(value);
}

void addElementwiseEntries(Table &table, Container container) {
  auto addBinaries = [&](const OpNames &names, TypeFilter accepts, unsigned weight,
                         Hazard hazard = Hazard::None) {
    table.add({names, needsType(accepts), weight, [=](Draft &draft) {
                 emitShapedBinary(draft, {.container = container, .element = accepts},
                                  draft.choices.among(names), hazard);
               }});
  };
  addBinaries(namesOf<AddIOp, SubIOp, MulIOp>(), isIntegerOrIndex, 26);
  addBinaries(namesOf<AndIOp, OrIOp, XOrIOp, MinSIOp, MinUIOp, MaxSIOp, MaxUIOp>(),
              isIntegerOrIndex, 14);
  addBinaries(namesOf<AddUIExtendedOp, MulSIExtendedOp, MulUIExtendedOp>(), isIntegerOrIndex, 4);
  addBinaries(namesOf<ShLIOp, ShRSIOp, ShRUIOp>(), isWideIntegerOrIndex, 6, Hazard::Shift);
  addBinaries(namesOf<DivUIOp, CeilDivUIOp, RemUIOp>(), isWideIntegerOrIndex, 4,
              Hazard::UnsignedDivision);
  addBinaries(namesOf<DivSIOp, CeilDivSIOp, FloorDivSIOp, RemSIOp>(), isWideIntegerOrIndex, 5,
              Hazard::SignedDivision);
  addBinaries(namesOf<AddFOp, SubFOp, MulFOp, DivFOp>(), isFloat, 26);
  addBinaries(namesOf<RemFOp, MinimumFOp, MaximumFOp, MinNumFOp, MaxNumFOp>(), isFloat, 10);

  table.add({namesOf<NegFOp>(), needsType(isFloat), 5, [=](Draft &draft) {
               Value value = pickShaped(draft, {.container = container, .element = isFloat});
               draft.offerResults(createElementwise(draft, "arith.negf", value, elementOf(value)));
             }});
  table.add({namesOf<CmpIOp, CmpFOp>(), always, 8, [=](Draft &draft) {
               draft.offer(makeComparison(draft, pickShaped(draft, {container})));
             }});
  table.add({namesOf<SelectOp>(), always, 12,
             [=](Draft &draft) { emitElementwiseSelect(draft, container); }});
  table.add({namesOf<ConstantOp>(), always, 18,
             [=](Draft &draft) { emitElementwiseCasts(draft, container); }});

  auto drawType = [container](Draft &draft) {
    Shape shape = drawShape(draft);
    return shapedType(container, shape, pickElementType(draft));
  };
  table.add({namesOf<ConstantOp>(), always, 8, [=](Draft &draft) {
               draft.offer(makeConstant(draft, drawElements(draft, drawType(draft))));
             }});
  table.add({namesOf<ub::PoisonOp>(), allowsPoison, 2,
             [=](Draft &draft) { emitPoison(draft, drawType(draft)); }});
}

static bool isCounter(const Draft &draft, Value value) {
  return isa<BlockArgument>(value) && draft.facts.isIndexBelow(value, maxElements);
}

static bool seesCounter(const Draft &draft) {
  return llvm::any_of(draft.here.visible, [&](Value value) { return isCounter(draft, value); });
}

void addLookups(Table &table, Container container, OpNames ops, Extractor extract) {
  table.add({std::move(ops), seesCounter, 30, [=](Draft &draft) {
               Value counter =
                   pickVisible(draft, [&](Value value) { return isCounter(draft, value); });
               const Shape shape = {draft.facts.intervals.at(counter).high + 1};
               const ShapedType type = shapedType(container, shape, pickElementType(draft));
               draft.offer(extract(draft, makeConstant(draft, drawElements(draft, type)), counter));
             }});
}

/// Picks a value and leaves it unused, since asking for its shape does not observe its elements.
static Value pickQueried(Draft &draft, const ShapedConstraints &wanted) {
  Value value = pickShaped(draft, wanted);
  draft.markUnused(value);
  return value;
}

void addShapeQueries(Table &table, Container container, StringRef dimOp, StringRef rankOp) {
  table.add({{dimOp}, always, 14, [=](Draft &draft) {
               Value value = pickQueried(draft, {.container = container, .minRank = 1});
               if (!draft.choices.chance(15))
                 return draft.offer(makeDim(draft, value, draft.choices.below(rankOf(value))));
               Value dim = pickIndexBelow(draft, rankOf(value));
               draft.offerResults(draft.create(dimOp, {value, dim}, dim.getType()));
             }});
  table.add({{rankOp}, always, 2, [=](Draft &draft) {
               draft.offerResults(draft.create(rankOp, pickQueried(draft, {container}),
                                               draft.builder.getIndexType()));
             }});
}

} // namespace assay::generate
