// The ops of the llvm dialect that compute on scalars.
#include "fuzz/generate/dialects/LlvmOps.h"
#include "fuzz/generate/dialects/ScalarOps.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::generate {

void addLlvmOp(Table &table, OpNames ops, TypeFilter accepts, unsigned weight, Emitter emit) {
  ops.append({"arith.andi", "llvm.mlir.constant"});
  table.add({.ops = std::move(ops),
             // An aim is for a pass that leaves the ops of a target alone.
             .precondition =
                 [=](const Draft &draft) { return !draft.mix.aim && draft.mix.hasType(accepts); },
             .weight = weight,
             .emit = std::move(emit),
             .share = table.uncommonShare});
}

template <typename Op>
static Op withLlvmFlags(Draft &draft, Op op) {
  using enum LLVM::IntegerOverflowFlags;
  if (!draft.wantsPoison())
    return op;
  draft.markPoison(op);
  if constexpr (requires { op.setOverflowFlags(nsw); })
    op.setOverflowFlags(draft.choices.among({nsw, nuw, nsw | nuw}));
  if constexpr (requires { op.setIsExact(true); })
    op.setIsExact(true);
  if constexpr (requires { op.setIsDisjoint(true); })
    op.setIsDisjoint(true);
  if constexpr (requires { op.setNonNeg(true); })
    op.setNonNeg(true);
  if constexpr (requires { op.setFastmathFlags(LLVM::FastmathFlags::nnan); })
    op.setFastmathFlags(
        draft.choices.among({LLVM::FastmathFlags::nnan, LLVM::FastmathFlags::ninf}));
  return op;
}

template <typename Op>
static Operation *createLlvmBinary(Draft &draft, Value lhs, Value rhs) {
  return withLlvmFlags(draft, draft.create<Op>(lhs, rhs));
}

template <typename... Ops>
static void addLlvmBinary(Table &table, TypeFilter accepts, Hazard hazard = Hazard::None) {
  (addLlvmOp(table, namesOf<Ops>(), accepts, 8,
             [=](Draft &draft) { emitBinary(draft, {accepts, hazard, createLlvmBinary<Ops>}); }),
   ...);
}

/// Adds an entry for ops whose operands and result have one type. `words` are their names.
static void addLlvmUniform(Table &table, TypeFilter accepts, unsigned arity, unsigned weight,
                           StringRef words) {
  const OpNames names(llvm::split(words, ' '));
  addLlvmOp(table, names, accepts, weight, [=](Draft &draft) {
    Values operands = {pickFirst(draft, accepts)};
    while (operands.size() < arity)
      operands.push_back(pickSecond(draft, operands.front()));
    draft.offer(createValue(draft, draft.choices.among(names), operands, operands[0].getType()));
  });
}

static void emitLlvmPartialUnary(Draft &draft) {
  const Value operand = pickFirst(draft, isMachineInteger);
  const StringRef name = draft.choices.among({"llvm.intr.abs", "llvm.intr.ctlz", "llvm.intr.cttz"});
  const bool isPartial = draft.wantsPoison();
  const Value result =
      createValue(draft, name, operand, operand.getType(),
                  {{name == "llvm.intr.abs" ? "is_int_min_poison" : "is_zero_poison",
                    draft.builder.getBoolAttr(isPartial)}});
  if (isPartial)
    draft.markPoison(result);
  draft.budget.spend(draft.widthOf(operand.getType()));
  draft.offer(result);
}

static void addLlvmOverflowTests(Table &table) {
  const OpNames names = {"llvm.intr.sadd.with.overflow", "llvm.intr.uadd.with.overflow",
                         "llvm.intr.ssub.with.overflow", "llvm.intr.usub.with.overflow",
                         "llvm.intr.smul.with.overflow", "llvm.intr.umul.with.overflow"};
  addLlvmOp(table, names, isMachineInteger, 16, [=](Draft &draft) {
    const Value lhs = pickFirst(draft, isMachineInteger);
    const Value rhs = pickSecond(draft, lhs);
    const Type pair = LLVM::LLVMStructType::getLiteral(lhs.getContext(),
                                                       {lhs.getType(), draft.builder.getI1Type()});
    const Value result = createValue(draft, draft.choices.among(names), {lhs, rhs}, pair);
    for (const int64_t member : {0, 1})
      draft.offer(draft.create<LLVM::ExtractValueOp>(result, member));
  });
}

static void emitLlvmSelect(Draft &draft) {
  const Value lhs = pickFirst(draft, isMachineNumber);
  const Value rhs = pickSecond(draft, lhs);
  const Value condition =
      isFloat(lhs.getType())
          ? Value(draft.create<LLVM::FCmpOp>(*LLVM::symbolizeFCmpPredicate(draft.choices.between(
                                                 0, LLVM::getMaxEnumValForFCmpPredicate())),
                                             lhs, rhs))
          : draft.create<LLVM::ICmpOp>(*LLVM::symbolizeICmpPredicate(draft.choices.between(
                                           0, LLVM::getMaxEnumValForICmpPredicate())),
                                       lhs, rhs);
  draft.reveal(condition);
  draft.offer(draft.create<LLVM::SelectOp>(condition, pickSecond(draft, lhs), rhs));
}

/// Leaves the type of an integer, and comes back.
static void emitLlvmRoundTrip(Draft &draft) {
  Value value = pickFirst(draft, isMachineInteger);
  const Type type = value.getType();
  const unsigned width = draft.widthOf(type);
  const auto widen = [&](Type to) -> Value {
    if (draft.choices.chance(50))
      return draft.create<LLVM::SExtOp>(to, value);
    return withLlvmFlags(draft, draft.create<LLVM::ZExtOp>(to, value));
  };
  const auto narrow = [&](Type to) -> Value {
    return withLlvmFlags(draft, draft.create<LLVM::TruncOp>(to, value));
  };
  if (draft.choices.chance(50)) {
    value = narrow(draft.builder.getIntegerType(draft.choices.among({width / 2, 1U, width - 1})));
    return draft.offer(widen(type));
  }
  value = widen(draft.builder.getIntegerType(2 * width));
  value = draft.create<LLVM::MulOp>(value, value);
  value = draft.create<LLVM::LShrOp>(value, makeLlvmInteger(draft, 2 * width, width / 2));
  draft.offer(narrow(type));
}

/// Each half of a 64-bit integer is exactly a double, so the way back gives no poison.
static void emitLlvmFloatRoundTrip(Draft &draft) {
  Value value = pickFirst(draft, isMachineInteger);
  const Type type = value.getType();
  const Type f32 = draft.builder.getF32Type();
  const Type f64 = draft.builder.getF64Type();
  const bool isSigned = draft.choices.chance(50);
  value = createValue(draft, isSigned ? "llvm.sitofp" : "llvm.uitofp", value, f64);
  if (draft.choices.chance(50))
    value = draft.create<LLVM::FPExtOp>(f64, draft.create<LLVM::FPTruncOp>(f32, value).getRes());
  if (draft.choices.chance(30))
    return draft.offer(draft.create<LLVM::BitcastOp>(draft.builder.getI64Type(), value));
  value = draft.create<LLVM::FMulOp>(value, makeConstant(draft, FloatAttr::get(f64, 0.75)));
  draft.offer(createValue(draft, isSigned ? "llvm.fptosi" : "llvm.fptoui", value, type));
}

static void emitLlvmIndexCast(Draft &draft) {
  const Value index = pickFirst(draft, isIndex);
  const Type integer = draft.builder.getIntegerType(draft.widthOf(index.getType()));
  Value value = draft.create<UnrealizedConversionCastOp>(integer, index).getResult(0);
  value = draft.create<LLVM::XOrOp>(value, pickOperand(draft, anyOf(integer)));
  draft.offerResults(draft.create<UnrealizedConversionCastOp>(index.getType(), value));
}

void addLlvmScalarEntries(Table &table) {
  using namespace LLVM;
  addLlvmBinary<AddOp, SubOp, MulOp, AndOp, OrOp, XOrOp>(table, isMachineInteger);
  addLlvmBinary<ShlOp, LShrOp, AShrOp>(table, isMachineInteger, Hazard::Shift);
  addLlvmBinary<UDivOp, URemOp>(table, isMachineInteger, Hazard::UnsignedDivision);
  addLlvmBinary<SDivOp, SRemOp>(table, isMachineInteger, Hazard::SignedDivision);
  addLlvmBinary<FAddOp, FSubOp, FMulOp, FDivOp, FRemOp>(table, isMachineFloat);
  addLlvmUniform(table, isMachineInteger, 1, 8, "llvm.intr.ctpop llvm.intr.bitreverse");
  addLlvmUniform(
      table, [](Type type) { return isMachineInteger(type) && !type.isInteger(8); }, 1, 6,
      "llvm.intr.bswap");
  addLlvmUniform(table, isMachineInteger, 2, 30,
                 "llvm.intr.smin llvm.intr.smax llvm.intr.umin llvm.intr.umax llvm.intr.sadd.sat "
                 "llvm.intr.uadd.sat llvm.intr.ssub.sat llvm.intr.usub.sat llvm.intr.scmp "
                 "llvm.intr.ucmp llvm.intr.expect");
  addLlvmUniform(table, isMachineInteger, 3, 8, "llvm.intr.fshl llvm.intr.fshr");
  addLlvmUniform(table, isMachineFloat, 1, 40,
                 "llvm.fneg llvm.intr.fabs llvm.intr.sqrt llvm.intr.ceil llvm.intr.floor "
                 "llvm.intr.trunc llvm.intr.round llvm.intr.roundeven llvm.intr.rint "
                 "llvm.intr.nearbyint");
  addLlvmUniform(table, isMachineFloat, 2, 24,
                 "llvm.intr.copysign llvm.intr.minimum llvm.intr.maximum llvm.intr.minnum "
                 "llvm.intr.maxnum");
  addLlvmUniform(table, isMachineFloat, 3, 8, "llvm.intr.fma llvm.intr.fmuladd");
  addLlvmOp(table, namesOf<AbsOp, CountLeadingZerosOp, CountTrailingZerosOp>(), isMachineInteger,
            12, emitLlvmPartialUnary);
  addLlvmOverflowTests(table);
  addLlvmOp(table, namesOf<IsFPClass>(), isMachineFloat, 8, [](Draft &draft) {
    const Value operand = pickFirst(draft, isMachineFloat);
    draft.offer(draft.create<IsFPClass>(draft.builder.getI1Type(), operand,
                                        draft.choices.between(1, llvm::fcAllFlags)));
  });
  addLlvmOp(table, namesOf<ICmpOp, FCmpOp, LLVM::SelectOp>(), isMachineNumber, 24, emitLlvmSelect);
  addLlvmOp(table, namesOf<SExtOp, ZExtOp, TruncOp>(), isMachineInteger, 16, emitLlvmRoundTrip);
  addLlvmOp(table,
            namesOf<LLVM::SIToFPOp, LLVM::UIToFPOp, LLVM::FPToSIOp, LLVM::FPToUIOp, FPExtOp,
                    FPTruncOp, LLVM::BitcastOp>(),
            isMachineInteger, 12, emitLlvmFloatRoundTrip);
  addLlvmOp(table, namesOf<UnrealizedConversionCastOp>(), isIndex, 10, emitLlvmIndexCast);
}

} // namespace assay::generate
