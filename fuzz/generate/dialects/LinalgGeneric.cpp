// Ops whose maps or bodies are free to choose.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Structured.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
namespace linalg = mlir::linalg;

namespace assay::generate {

/// The numbers of `count` loops, each left out with a chance of `omissionRate` percent.
static Shape drawSomeLoops(Draft &draft, unsigned count, unsigned omissionRate) {
  Shape loops = firstNumbers(count);
  llvm::erase_if(loops, [&](int64_t) { return draft.choices.chance(omissionRate); });
  return loops;
}

static Shape otherLoops(unsigned count, ArrayRef<int64_t> loops) {
  Shape others = firstNumbers(count);
  llvm::erase_if(others, [&](int64_t loop) { return llvm::is_contained(loops, loop); });
  return others;
}

/// The values that a body yields. A reduction uses an operation for which order does not matter.
static Values computeOutputs(Draft &draft, ValueRange arguments, ArrayRef<Slot> slots,
                             bool reduces) {
  Values values;
  for (auto [old, slot] : llvm::zip_equal(arguments.take_back(slots.size()), slots)) {
    if (!reduces && draft.choices.chance(25))
      draft.offer(old);
    Value value = computeElement(draft, slot);
    values.push_back(reduces ? combine(draft, drawCombiner(draft, slot.type), value, old) : value);
  }
  return values;
}

static AffineMap drawInputMap(Draft &draft, unsigned loops) {
  AffineMap map = drawProjection(draft, loops, drawSomeLoops(draft, loops, 25));
  if (map.getNumResults() == 0 || !draft.choices.chance(15))
    return map;
  // A window or a stride, as in a convolution.
  SmallVector<AffineExpr, 4> results(map.getResults());
  AffineExpr first = results.pop_back_val();
  results.push_back(first * draft.choices.between(1, 2) +
                    draft.builder.getAffineDimExpr(draft.choices.below(loops)));
  return AffineMap::get(loops, 0, results, map.getContext());
}

static void emitGeneric(Draft &draft) {
  Choices &choices = draft.choices;
  unsigned loops = drawShape(draft).size();
  Type element = pickElementType(draft);
  Shape parallel = drawSomeLoops(draft, loops, choices.chance(35) ? 50 : 0);
  bool reduces = parallel.size() < loops;
  Structured plan{
      linalg::GenericOp::getOperationName(), {}, {}, /*outputs=*/choices.chance(12) ? 2U : 1U};
  plan.takesScalars = choices.chance(50);
  // Some operand must have every loop, to give it a range.
  for (unsigned count = choices.among({1, 1, 2, 2, 3, reduces ? 1 : 0}); count > 0; --count)
    plan.maps.push_back(plan.maps.empty() ? drawProjection(draft, loops, firstNumbers(loops))
                                          : drawInputMap(draft, loops));
  for (unsigned count = plan.outputs; count > 0; --count)
    plan.maps.push_back(drawProjection(draft, loops, parallel));
  plan.elements.assign(plan.maps.size(), element);
  if (choices.chance(15))
    plan.elements.back() = pickElementType(draft);

  SmallVector<Attribute, 4> iterators;
  for (int64_t loop : firstNumbers(loops))
    iterators.push_back(linalg::IteratorTypeAttr::get(
        element.getContext(), llvm::is_contained(parallel, loop) ? utils::IteratorType::parallel
                                                                 : utils::IteratorType::reduction));
  plan.attributes.set("iterator_types", draft.builder.getArrayAttr(iterators));
  plan.attributes.set("indexing_maps", draft.builder.getAffineMapArrayAttr(plan.maps));
  plan.fillBody = [&](ValueRange arguments, ArrayRef<Slot> slots) {
    if (loops != 0 && choices.chance(35))
      offerAsElement(draft, draft.create<linalg::IndexOp>(choices.below(loops)), slots.back().type);
    return computeOutputs(draft, arguments, slots, reduces);
  };
  emitStructured(draft, plan);
}

static void emitMap(Draft &draft) {
  AffineMap identity = draft.builder.getMultiDimIdentityMap(drawShape(draft).size());
  Structured plan{
      linalg::MapOp::getOperationName(), Maps(draft.choices.between(2, 3), identity), {}};
  plan.elements.assign(plan.maps.size(), pickElementType(draft));
  plan.takesScalars = false;
  plan.needsEqualSizes = true;
  plan.fillBody = [&](ValueRange, ArrayRef<Slot> slots) {
    return Values{computeElement(draft, slots[0])};
  };
  emitStructured(draft, plan);
}

/// Plans an op with one input and one output, whose `attribute` holds `listed`.
static Structured planRearrangement(Draft &draft, StringRef name, unsigned loops,
                                    ArrayRef<int64_t> from, ArrayRef<int64_t> to,
                                    StringRef attribute, ArrayRef<int64_t> listed) {
  Type element = pickElementType(draft);
  Structured plan{
      name, {projection(draft, loops, from), projection(draft, loops, to)}, {element, element}};
  plan.attributes.set(attribute, draft.builder.getDenseI64ArrayAttr(listed));
  plan.takesScalars = false;
  plan.needsEqualSizes = true;
  return plan;
}

static void emitReduce(Draft &draft) {
  unsigned loops = drawShape(draft, 1, 3).size();
  Shape kept = drawSomeLoops(draft, loops, 50);
  if (kept.size() == loops)
    kept.pop_back();
  Structured plan =
      planRearrangement(draft, linalg::ReduceOp::getOperationName(), loops, firstNumbers(loops),
                        kept, "dimensions", otherLoops(loops, kept));
  plan.fillBody = [&](ValueRange arguments, ArrayRef<Slot> slots) {
    return Values{combine(draft, drawCombiner(draft, slots[0].type), arguments[1], arguments[0])};
  };
  emitStructured(draft, plan);
}

static void emitBroadcast(Draft &draft) {
  unsigned loops = std::min<unsigned>(drawShape(draft).size() + 1, 3);
  Shape kept = drawSomeLoops(draft, loops, 40);
  emitStructured(draft,
                 planRearrangement(draft, linalg::BroadcastOp::getOperationName(), loops, kept,
                                   firstNumbers(loops), "dimensions", otherLoops(loops, kept)));
}

static void emitLinalgTranspose(Draft &draft) {
  unsigned loops = drawShape(draft, 2, 3).size();
  for (unsigned count = draft.choices.among({1, 1, 2}); count > 0; --count) {
    Shape permutation = drawPermutation(draft, loops);
    emitStructured(draft,
                   planRearrangement(draft, linalg::TransposeOp::getOperationName(), loops,
                                     firstNumbers(loops), permutation, "permutation", permutation));
  }
}

void addLinalgGenericEntries(Table &table) {
  table.add({namesOf<linalg::GenericOp, linalg::IndexOp, linalg::YieldOp>(), canEmitStructured, 80,
             emitGeneric});
  table.add({namesOf<linalg::MapOp, linalg::YieldOp>(), canEmitStructured, 12, emitMap});
  table.add({namesOf<linalg::ReduceOp, linalg::YieldOp>(), canEmitStructured, 14, emitReduce});
  table.add(
      {namesOf<linalg::BroadcastOp, linalg::YieldOp>(), canEmitStructured, 14, emitBroadcast});
  table.add({namesOf<linalg::TransposeOp, linalg::YieldOp>(), canEmitStructured, 14,
             emitLinalgTranspose});
}

} // namespace assay::generate
