#include "fuzz/generate/Countdown.h"

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scaffolding.h"

using namespace mlir;

namespace assay::generate {

unsigned drawTripCount(Draft &draft) {
  unsigned wanted = draft.choices.among({2, 1, 1, 2, 3, 3, 3, 3, 4, 5, 7, 9});
  return std::min(wanted, Budget::maxRepeats / draft.budget.repeats - 1);
}

Countdown::Countdown(Draft &draft) : draft(draft), outerRepeats(draft.budget.repeats) {
  if (Type type = pickComputableType(draft)) {
    if (draft.widthOf(type) < 8)
      type = draft.builder.getI8Type();
    if (!draft.mix.shaped.isScalar() && draft.choices.chance(50))
      type = draft.builder.getIndexType();
    trips = drawTripCount(draft);
    if (draft.choices.chance(55)) {
      Arithmetic clamp = draft.choices.among({Arithmetic::And, Arithmetic::MinU});
      first = compute(draft, clamp, pickVariable(draft, defined(type)), trips);
    } else {
      first = makeInteger(draft, type, trips);
    }
  } else {
    first = pickVariable(draft, defined(draft.builder.getI1Type()));
  }
  draft.budget.repeats *= trips + 1;
}

Value Countdown::addArgument() const {
  Value counter = draft.here.block->addArgument(first.getType(), draft.location);
  if (isIndex(counter.getType()))
    draft.facts.intervals[counter] = {0, trips};
  draft.reveal(counter);
  return counter;
}

Value Countdown::mayContinue(Value counter) const {
  if (isFlag())
    return counter;
  Predicate predicate = draft.choices.among({Predicate::ne, Predicate::sgt, Predicate::ugt});
  Value isPositive = compare(draft, predicate, counter, 0);
  if (!canCompute(draft, isPositive.getType()) || !draft.choices.chance(30))
    return isPositive;
  return compute(draft, Arithmetic::And, isPositive, pickCondition(draft));
}

Value Countdown::next(Value counter) const {
  if (isFlag())
    return makeInteger(draft, counter.getType(), 0);
  return draft.choices.chance(50) ? compute(draft, Arithmetic::Add, counter, -1)
                                  : compute(draft, Arithmetic::Sub, counter, 1);
}

} // namespace assay::generate
