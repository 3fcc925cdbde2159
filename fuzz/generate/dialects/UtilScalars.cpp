// The ops of the util dialect that compute on numbers, or state something of them.
#include "dialect/UtilOps.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::generate {

/// An integer type with room for the masks below.
static bool isByteOrWider(Type type) {
  return isIndex(type) || (isInteger(type) && type.getIntOrFloatBitWidth() >= 8);
}

static Values pickAlikeIntegers(Draft &draft, unsigned count) {
  Values values = {pickFirst(draft, isIntegerOrIndex)};
  while (values.size() < count)
    values.push_back(pickSecond(draft, values.front()));
  return values;
}

static void emitAlign(Draft &draft) {
  const Value value = pickFirst(draft, isByteOrWider);
  const Value alignment = makeInteger(draft, value.getType(), int64_t{1} << draft.choices.below(7));
  draft.offer(draft.create<util::AlignOp>(value, alignment));
}

static void emitSizeOfType(Draft &draft) {
  draft.offer(draft.create<util::SizeOfOp>(pickType(draft, isScalar)));
}

template <typename Op>
static void emitRangeBound(Draft &draft) {
  const Values values = pickAlikeIntegers(draft, draft.choices.between(1, 3));
  draft.offer(draft.create<Op>(values.front().getType(), values));
}

static void emitRangeExtents(Draft &draft) {
  const Values values = pickAlikeIntegers(draft, 2 * draft.choices.between(1, 2));
  const Type type = values.front().getType();
  draft.offerResults(draft.create(util::RangeExtentsOp::getOperationName(), values, {type, type}));
}

static void emitValueSwitch(Draft &draft) {
  const Value index = pickSelector(draft, draft.builder.getIndexType());
  const Values values = pickAlikeIntegers(draft, draft.choices.between(1, 4));
  draft.offer(draft.create<util::SwitchOp>(index, values.front(), ArrayRef(values).drop_front()));
}

template <typename Op>
static void emitIdentityTest(Draft &draft) {
  const Values values = pickAlikeIntegers(draft, 2);
  draft.offer(draft.create<Op>(values[0], values[1]));
}

/// A value among 0, 4, ..., 60, unless the module wants poison, which a false hint gives.
static Value makeHinted(Draft &draft, bool &isTrue) {
  const Value value = pickFirst(draft, isByteOrWider);
  isTrue = !draft.wantsPoison();
  return isTrue ? compute(draft, Arithmetic::And, value, 60) : value;
}

static void offerHinted(Draft &draft, Value result, bool isTrue) {
  if (!isTrue)
    draft.markPoison(result);
  draft.offer(result);
}

static void emitAssumption(Draft &draft) {
  bool isTrue = false;
  const Value value = makeHinted(draft, isTrue);
  MLIRContext *context = draft.builder.getContext();
  SmallVector<Attribute> rows = {util::IntAssumptionAttr::get(context, std::nullopt, 60, 4)};
  if (draft.choices.chance(40))
    rows = {util::IntAssumptionAttr::get(context, 0, 16, std::nullopt),
            util::IntAssumptionAttr::get(context, 20, std::nullopt, 2)};
  const ArrayAttr lists = draft.builder.getArrayAttr(draft.builder.getArrayAttr(rows));
  offerHinted(draft, draft.create<util::AssumeIntOp>(value.getType(), value, lists).getResult(0),
              isTrue);
}

static void emitNarrowing(Draft &draft) {
  bool isTrue = false;
  const Value value = makeHinted(draft, isTrue);
  const Type narrow = draft.builder.getIntegerType(7, /*isSigned=*/draft.choices.chance(50));
  offerHinted(draft, draft.create<util::NumericOptionalNarrowOp>(value, narrow, nullptr, nullptr),
              isTrue);
}

static void emitConversion(Draft &draft) {
  const Value input = pickFirst(draft, isIntegerOrIndex);
  auto conversion =
      draft.create<util::HoistableConversionOp>(input.getType(), "flip", "flip", input);
  Place body{&conversion.getBody().emplaceBlock()};
  {
    const Visit visit(draft, body);
    const Value argument = draft.here.block->addArgument(input.getType(), draft.location);
    draft.create<util::ReturnOp>(compute(draft, Arithmetic::Xor, argument, -1));
  }
  draft.offerResults(conversion);
}

static void emitStatusCheck(Draft &draft) {
  const Value fails = makeLikelyCondition(draft, false);
  draft.create<util::StatusCheckOkOp>(
      draft.create<arith::ExtUIOp>(draft.builder.getI32Type(), fails), nullptr);
}

static void emitNullTest(Draft &draft) {
  const Type type = util::PtrType::get(pickType(draft, isScalar));
  const Value null = draft.create<util::NullOp>(type);
  const Value pointer = pickVisible(draft, [&](Value value) { return value.getType() == type; });
  draft.offer(draft.create<util::CmpEQOp>(pointer ? pointer : null, null));
}

void addUtilScalarEntries(Table &table) {
  const auto add = [&](OpNames ops, Precondition precondition, Emitter emit) {
    ops.push_back(arith::AndIOp::getOperationName());
    table.add({std::move(ops), std::move(precondition), 12, std::move(emit), Role::Statement,
               rates::utilScalarModules});
  };
  const Precondition hasInteger = needsType(isIntegerOrIndex);
  add(namesOf<util::AlignOp>(), needsType(isByteOrWider), emitAlign);
  add(namesOf<util::SizeOfOp>(), needsType(isIndex), emitSizeOfType);
  add(namesOf<util::RangeMinOp>(), hasInteger, emitRangeBound<util::RangeMinOp>);
  add(namesOf<util::RangeMaxOp>(), hasInteger, emitRangeBound<util::RangeMaxOp>);
  add(namesOf<util::RangeExtentsOp>(), hasInteger, emitRangeExtents);
  add(namesOf<util::SwitchOp>(), needsType(isIndex), emitValueSwitch);
  add(namesOf<util::CmpEQOp>(), hasInteger, emitIdentityTest<util::CmpEQOp>);
  add(namesOf<util::CmpNEOp>(), hasInteger, emitIdentityTest<util::CmpNEOp>);
  add(namesOf<util::AssumeIntOp>(), needsType(isByteOrWider), emitAssumption);
  add(namesOf<util::NumericOptionalNarrowOp>(), needsType(isByteOrWider), emitNarrowing);
  add(namesOf<util::HoistableConversionOp>(), hasInteger, emitConversion);
  add(namesOf<util::StatusCheckOkOp>(), always, emitStatusCheck);
  add(namesOf<util::NullOp, util::CmpEQOp>(), always, emitNullTest);
}

} // namespace assay::generate
