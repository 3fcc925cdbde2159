// Named ops, whose bodies follow from their names.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/Structured.h"
#include "fuzz/generate/shaped/ShapedTypes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
namespace linalg = mlir::linalg;

namespace assay::generate {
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
  Structured plan{op.name, Maps(op.inputs + 1, draft.builder.getMultiDimIdentityMap(rank)), {}};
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

static void drawSignedness(Draft &draft, Structured &plan) {
  if (draft.choices.chance(25))
    plan.attributes.set(
        "cast", linalg::TypeFnAttr::get(draft.builder.getContext(), linalg::TypeFn::cast_unsigned));
}

static void emitFillOrCopy(Draft &draft, bool fills) {
  AffineMap identity = draft.builder.getMultiDimIdentityMap(drawShape(draft).size());
  Type element = pickElementType(draft);
  Structured plan{fills ? "linalg.fill" : "linalg.copy", {identity, identity}, {element, element}};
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

static void emitWithMaps(Draft &draft, Structured &plan) {
  Type result = pickElementType(draft, elementsOf(plan.name));
  plan.elements.assign(plan.maps.size(), drawSourceType(draft, result));
  plan.elements.back() = result;
  emitStructured(draft, plan);
}

/// A product, a convolution or a pooling, whose maps the op itself knows.
static void emitWithFixedMaps(Draft &draft, StringRef name) {
  Structured plan{name, {}, {}};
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
  Structured plan{name, std::move(maps), {}};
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

void addLinalgNamedEntries(Table &table) {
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
}

} // namespace assay::generate
