// The linalg dialect. Each emitter plans a structured op, which LinalgStructured.h then builds.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/LinalgStructured.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;

namespace assay::generate {

// Ops whose maps or bodies are free to choose.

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
  StructuredPlan plan{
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
  StructuredPlan plan{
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
static StructuredPlan planRearrangement(Draft &draft, StringRef name, unsigned loops,
                                        ArrayRef<int64_t> from, ArrayRef<int64_t> to,
                                        StringRef attribute, ArrayRef<int64_t> listed) {
  Type element = pickElementType(draft);
  StructuredPlan plan{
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
  StructuredPlan plan =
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

// Named ops, whose bodies follow from their names.

namespace {

/// An op that applies to each element alike.
struct Pointwise {
  StringRef name;
  unsigned inputs;
  TypeFilter accepts;
  unsigned weight;
  /// The kind of the equivalent `linalg.elementwise`.
  linalg::ElementwiseKind kind;
  /// The op in the body, if that is from math.
  StringRef mathOp = {};
};

} // namespace

/// The element types that named bodies accept: no op takes `index`, and not all take `i1`.
static bool isNumber(Type type) { return isWideInteger(type) || isFloat(type); }

static constexpr Pointwise pointwiseOps[] = {
    {"linalg.abs", 1, isFloat, 4, linalg::ElementwiseKind::abs, "math.absf"},
    {"linalg.add", 2, isNumber, 8, linalg::ElementwiseKind::add},
    {"linalg.ceil", 1, isFloat, 4, linalg::ElementwiseKind::ceil, "math.ceil"},
    {"linalg.div", 2, isNumber, 3, linalg::ElementwiseKind::div},
    {"linalg.div_unsigned", 2, isWideInteger, 3, linalg::ElementwiseKind::div_unsigned},
    {"linalg.erf", 1, isFloat, 4, linalg::ElementwiseKind::erf, "math.erf"},
    {"linalg.exp", 1, isFloat, 4, linalg::ElementwiseKind::exp, "math.exp"},
    {"linalg.floor", 1, isFloat, 4, linalg::ElementwiseKind::floor, "math.floor"},
    {"linalg.log", 1, isFloat, 4, linalg::ElementwiseKind::log, "math.log"},
    {"linalg.max", 2, isNumber, 3, linalg::ElementwiseKind::max_signed},
    {"linalg.min", 2, isNumber, 3, linalg::ElementwiseKind::min_signed},
    {"linalg.mul", 2, isNumber, 5, linalg::ElementwiseKind::mul},
    {"linalg.negf", 1, isFloat, 4, linalg::ElementwiseKind::negf},
    {"linalg.powf", 2, isFloat, 4, linalg::ElementwiseKind::powf, "math.powf"},
    {"linalg.reciprocal", 1, isFloat, 3, linalg::ElementwiseKind::reciprocal},
    {"linalg.round", 1, isFloat, 4, linalg::ElementwiseKind::round, "math.round"},
    {"linalg.rsqrt", 1, isFloat, 4, linalg::ElementwiseKind::rsqrt, "math.rsqrt"},
    {"linalg.select", 3, isNumber, 4, linalg::ElementwiseKind::select},
    {"linalg.sqrt", 1, isFloat, 4, linalg::ElementwiseKind::sqrt, "math.sqrt"},
    {"linalg.square", 1, isFloat, 3, linalg::ElementwiseKind::square},
    {"linalg.sub", 2, isNumber, 5, linalg::ElementwiseKind::sub},
    {"linalg.tanh", 1, isFloat, 4, linalg::ElementwiseKind::tanh, "math.tanh"},
};

static void emitPointwise(Draft &draft, const Pointwise &op) {
  unsigned rank = drawShape(draft).size();
  Type element = pickElementType(draft, op.accepts);
  StructuredPlan plan{op.name, Maps(op.inputs + 1, draft.builder.getMultiDimIdentityMap(rank)), {}};
  plan.elements.assign(op.inputs + 1, element);
  if (op.kind == linalg::ElementwiseKind::select)
    plan.elements.front() = draft.builder.getI1Type();
  plan.takesScalars = false;
  plan.divides = op.name.starts_with("linalg.div") && !isFloat(element);
  if (draft.choices.chance(25)) {
    plan.name = linalg::ElementwiseOp::getOperationName();
    Shape loops = firstNumbers(rank);
    plan.maps.front() = drawProjection(
        draft, rank, ArrayRef(loops).drop_front(rank > 1 && draft.choices.chance(25)));
    plan.attributes.set("kind", linalg::ElementwiseKindAttr::get(element.getContext(), op.kind));
    plan.attributes.set("indexing_maps", draft.builder.getAffineMapArrayAttr(plan.maps));
  }
  emitStructured(draft, plan);
}

/// A type that the bodies cast to `result` without poison.
static Type drawSourceType(Draft &draft, Type result) {
  Type type = draft.choices.chance(25) ? draft.choices.among(draft.mix.castTypes) : result;
  bool widens = isFloat(type) && isFloat(result) && draft.widthOf(type) < draft.widthOf(result);
  return isIntegerOrFloat(result) && (isInteger(type) || widens) ? type : result;
}

static void drawSignedness(Draft &draft, StructuredPlan &plan) {
  if (draft.choices.chance(25))
    plan.attributes.set(
        "cast", linalg::TypeFnAttr::get(draft.builder.getContext(), linalg::TypeFn::cast_unsigned));
}

static void emitFillOrCopy(Draft &draft, bool fills) {
  AffineMap identity = draft.builder.getMultiDimIdentityMap(drawShape(draft).size());
  Type element = pickElementType(draft);
  StructuredPlan plan{
      fills ? "linalg.fill" : "linalg.copy", {identity, identity}, {element, element}};
  plan.takesScalars = fills;
  if (fills) {
    plan.maps.front() = projection(draft, identity.getNumDims(), {});
  } else {
    plan.elements.front() = drawSourceType(draft, element);
    drawSignedness(draft, plan);
  }
  emitStructured(draft, plan);
}

/// How many strides and dilations the op has.
static unsigned windowRankOf(StringRef name) {
  if (name.contains("_3d_") || name.contains("_ndhwc_"))
    return 3;
  if (name.contains("_2d_") || name.contains("_nhwc_") || name.contains("_nchw_"))
    return 2;
  return name.contains("_1d_") || name.contains("pooling") ? 1 : 0;
}

static TypeFilter elementsOf(StringRef name) {
  bool needsIntegers =
      name.ends_with("_q") || name.contains("quantized") || name.contains("unsigned");
  return needsIntegers ? isWideInteger : isNumber;
}

static void emitWithMaps(Draft &draft, StructuredPlan &plan) {
  Type result = pickElementType(draft, elementsOf(plan.name));
  plan.elements.assign(plan.maps.size(), drawSourceType(draft, result));
  plan.elements.back() = result;
  emitStructured(draft, plan);
}

/// A product, a convolution or a pooling, whose maps the op itself knows.
static void emitWithFixedMaps(Draft &draft, StringRef name) {
  StructuredPlan plan{name, {}, {}};
  if (unsigned rank = windowRankOf(name)) {
    for (StringRef attribute : {"strides", "dilations"}) {
      Shape factors(rank);
      for (int64_t &factor : factors)
        factor = draft.choices.among({1, 1, 2});
      plan.attributes.set(attribute, draft.builder.getI64TensorAttr(factors));
    }
  }
  plan.maps = defaultMapsOf(draft, name, plan.attributes);
  emitWithMaps(draft, plan);
}

static void emitWithChosenMaps(Draft &draft, StringRef name, Maps maps) {
  StructuredPlan plan{name, std::move(maps), {}};
  plan.attributes.set("indexing_maps", draft.builder.getAffineMapArrayAttr(plan.maps));
  drawSignedness(draft, plan);
  emitWithMaps(draft, plan);
}

/// A matrix product in which either factor may be transposed.
template <typename Op>
static void emitMatmul(Draft &draft) {
  Maps maps(Op::getDefaultIndexingMaps(draft.builder.getContext()));
  for (AffineMap &map : llvm::drop_end(maps)) {
    SmallVector<unsigned, 3> order = llvm::to_vector<3>(llvm::seq(map.getNumResults()));
    if (draft.choices.chance(20))
      std::swap(order.end()[-1], order.end()[-2]);
    map = map.getSubMap(order);
  }
  emitWithChosenMaps(draft, Op::getOperationName(), maps);
}

static Precondition needsElements(TypeFilter accepts) {
  return [accepts](const Draft &draft) {
    return canEmitStructured(draft) && draft.mix.hasType(accepts);
  };
}

static bool hasFixedMaps(StringRef name) {
  return llvm::any_of(ArrayRef<StringRef>{"conv_", "pooling_", "quantized_", "mmt4d", "matvec",
                                          "vecmat", "linalg.dot"},
                      [&](StringRef part) { return name.contains(part); });
}

void addLinalgEntries(Table &table) {
  table.add({namesOf<linalg::GenericOp, linalg::IndexOp, linalg::YieldOp>(), canEmitStructured, 80,
             emitGeneric});
  table.add({namesOf<linalg::MapOp, linalg::YieldOp>(), canEmitStructured, 12, emitMap});
  table.add({namesOf<linalg::ReduceOp, linalg::YieldOp>(), canEmitStructured, 14, emitReduce});
  table.add(
      {namesOf<linalg::BroadcastOp, linalg::YieldOp>(), canEmitStructured, 14, emitBroadcast});
  table.add({namesOf<linalg::TransposeOp, linalg::YieldOp>(), canEmitStructured, 14,
             emitLinalgTranspose});

  for (const Pointwise &op : pointwiseOps) {
    OpNames ops = {op.name, linalg::ElementwiseOp::getOperationName()};
    if (!op.mathOp.empty())
      ops.push_back(op.mathOp);
    table.add({ops, needsElements(op.accepts), op.weight,
               [&op](Draft &draft) { emitPointwise(draft, op); }});
  }
  table.add({namesOf<linalg::FillOp>(), canEmitStructured, 24,
             [](Draft &draft) { emitFillOrCopy(draft, /*fills=*/true); }});
  table.add({namesOf<linalg::CopyOp>(), canEmitStructured, 12,
             [](Draft &draft) { emitFillOrCopy(draft, /*fills=*/false); }});

  table.add(
      {namesOf<linalg::MatmulOp>(), needsElements(isNumber), 12, emitMatmul<linalg::MatmulOp>});
  table.add({namesOf<linalg::BatchMatmulOp>(), needsElements(isNumber), 4,
             emitMatmul<linalg::BatchMatmulOp>});
  table.add({namesOf<linalg::BatchReduceMatmulOp>(), needsElements(isNumber), 3,
             emitMatmul<linalg::BatchReduceMatmulOp>});
  table.add({namesOf<linalg::ContractOp>(), needsElements(isNumber), 8, [](Draft &draft) {
               emitWithChosenMaps(draft, linalg::ContractOp::getOperationName(),
                                  drawContraction(draft));
             }});
  OpNames all = namesOf<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
      >();
  for (StringRef name : llvm::make_filter_range(all, hasFixedMaps))
    table.add({{name}, needsElements(elementsOf(name)), 2, [name](Draft &draft) {
                 emitWithFixedMaps(draft, name);
               }});
  addLinalgCompositeEntries(table);
}

} // namespace assay::generate
