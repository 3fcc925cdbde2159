#include "fuzz/generate/Scaffolding.h"

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"

#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;

namespace assay::generate {

bool usesIndexDialect(const Draft &draft, Type type) {
  return isIndex(type) && draft.table.allows<index::IndexDialect>() &&
         (draft.mix.prefersIndexDialect || !draft.table.allows<arith::ArithDialect>());
}

bool canCompute(const Draft &draft, Type type) {
  return usesIndexDialect(draft, type) ||
         (isIntegerOrIndex(type) && draft.table.allows<arith::ArithDialect>());
}

Type pickComputableType(Draft &draft) {
  Type type = draft.table.allows<arith::ArithDialect>() ? pickType(draft, isIntegerOrIndex)
                                                        : draft.builder.getIndexType();
  return canCompute(draft, type) ? type : nullptr;
}

template <typename ArithOp, typename IndexOp>
static Value createEither(Draft &draft, Value lhs, Value rhs) {
  if (usesIndexDialect(draft, lhs.getType()))
    return draft.create<IndexOp>(lhs.getType(), lhs, rhs);
  return draft.create<ArithOp>(lhs.getType(), lhs, rhs);
}

Value compute(Draft &draft, Arithmetic operation, Value lhs, Value rhs) {
  switch (operation) {
  case Arithmetic::Add:
    return createEither<arith::AddIOp, index::AddOp>(draft, lhs, rhs);
  case Arithmetic::Sub:
    return createEither<arith::SubIOp, index::SubOp>(draft, lhs, rhs);
  case Arithmetic::And:
    return createEither<arith::AndIOp, index::AndOp>(draft, lhs, rhs);
  case Arithmetic::Or:
    return createEither<arith::OrIOp, index::OrOp>(draft, lhs, rhs);
  case Arithmetic::Xor:
    return createEither<arith::XOrIOp, index::XOrOp>(draft, lhs, rhs);
  case Arithmetic::MinS:
    return createEither<arith::MinSIOp, index::MinSOp>(draft, lhs, rhs);
  case Arithmetic::MinU:
    return createEither<arith::MinUIOp, index::MinUOp>(draft, lhs, rhs);
  case Arithmetic::MaxS:
    return createEither<arith::MaxSIOp, index::MaxSOp>(draft, lhs, rhs);
  case Arithmetic::MaxU:
    return createEither<arith::MaxUIOp, index::MaxUOp>(draft, lhs, rhs);
  }
  llvm_unreachable("unknown arithmetic");
}

Value compute(Draft &draft, Arithmetic operation, Value lhs, int64_t rhs) {
  return compute(draft, operation, lhs, makeInteger(draft, lhs.getType(), rhs));
}

Value compare(Draft &draft, Predicate predicate, Value lhs, Value rhs) {
  // The two dialects number their predicates alike.
  if (usesIndexDialect(draft, lhs.getType()))
    return draft.create<index::CmpOp>(static_cast<index::IndexCmpPredicate>(predicate), lhs, rhs);
  return draft.create<arith::CmpIOp>(predicate, lhs, rhs);
}

Value compare(Draft &draft, Predicate predicate, Value lhs, int64_t rhs) {
  return compare(draft, predicate, lhs, makeInteger(draft, lhs.getType(), rhs));
}

Predicate drawPredicate(Draft &draft) {
  return static_cast<Predicate>(draft.choices.between(0, arith::getMaxEnumValForCmpIPredicate()));
}

arith::CmpFPredicate drawFloatPredicate(Draft &draft) {
  return static_cast<arith::CmpFPredicate>(
      draft.choices.between(0, arith::getMaxEnumValForCmpFPredicate()));
}

Value pickDecider(Draft &draft, Type type) {
  return pickVariable(draft, {type, /*mayBePoison=*/draft.takesRisk()});
}

static Value makeFloatCondition(Draft &draft) {
  Type type = pickType(draft, isFloat);
  Value lhs = pickDecider(draft, type);
  Value rhs = pickOperand(draft, defined(type));
  return draft.create<arith::CmpFOp>(drawFloatPredicate(draft), lhs, rhs);
}

Value pickCondition(Draft &draft) {
  Type boolean = draft.builder.getI1Type();
  if (draft.choices.chance(draft.mix.constantRate / 4))
    return drawConstant(draft, boolean);
  bool hasCondition = llvm::any_of(
      draft.here.visible, [&](Value value) { return fits(draft, value, defined(boolean)); });
  if (hasCondition && !draft.choices.chance(45))
    return pickDecider(draft, boolean);
  if (draft.table.allows<arith::ArithDialect>() && isFloat(pickType(draft, isScalar)))
    return makeFloatCondition(draft);
  Type type = pickComputableType(draft);
  if (!type)
    return pickDecider(draft, boolean);

  Value lhs = pickDecider(draft, type);
  Value rhs = pickOperand(draft, defined(type));
  if (rhs == lhs)
    rhs = drawConstant(draft, type);
  Value condition = compare(draft, drawPredicate(draft), lhs, rhs);
  draft.reveal(condition);
  return condition;
}

Value pickSelector(Draft &draft, Type type) {
  if (draft.choices.chance(draft.mix.constantRate / 2))
    return drawConstant(draft, type);
  Value selector = pickDecider(draft, type);
  return canCompute(draft, type) && draft.choices.chance(35)
             ? compute(draft, Arithmetic::And, selector, 3)
             : selector;
}

Value makeCertainCondition(Draft &draft, bool outcome) {
  Type type = pickComputableType(draft);
  if (!type || draft.choices.chance(15))
    return makeInteger(draft, draft.builder.getI1Type(), outcome);
  auto holdsIf = [&](Predicate predicate) {
    return outcome ? predicate : arith::invertPredicate(predicate);
  };
  Value value = pickVariable(draft, defined(type));
  switch (draft.choices.below(4)) {
  case 0:
    return compare(draft, holdsIf(Predicate::ne), compute(draft, Arithmetic::Or, value, 1), 0);
  case 1:
    return compare(draft, holdsIf(Predicate::uge), value, 0);
  case 2: {
    Value mask = pickOperand(draft, defined(type));
    return compare(draft, holdsIf(Predicate::ule), compute(draft, Arithmetic::And, value, mask),
                   mask);
  }
  default: {
    Value floor = pickOperand(draft, defined(type));
    return compare(draft, holdsIf(Predicate::sge), compute(draft, Arithmetic::MaxS, value, floor),
                   floor);
  }
  }
}

Value makeForegoneCondition(Draft &draft, bool outcome) {
  Type type = draft.takesRisk() ? pickComputableType(draft) : nullptr;
  if (!type)
    return makeCertainCondition(draft, outcome);
  Value value = pickDecider(draft, type);
  return compare(draft, outcome ? Predicate::ne : Predicate::eq, value, drawConstant(draft, type));
}

} // namespace assay::generate
