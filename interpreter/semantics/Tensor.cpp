#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ParallelLoop.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"

namespace assay {

namespace tensor = mlir::tensor;
using core::Reg;
using mlir::Operation;

static core::ScalarType elementOf(Lowering &lowering, Operation *op) {
  return lowering.typeOf(op->getResult(0)).element();
}

static void lowerEmpty(Lowering &lowering, Operation *op) {
  auto empty = mlir::cast<tensor::EmptyOp>(op);
  bindUninitialized(lowering, empty, empty.getDynamicSizes());
}

static void lowerSplat(Lowering &lowering, Operation *op) {
  auto splat = mlir::cast<tensor::SplatOp>(op);
  Shaped::filled(lowering, lowering.value(splat.getInput()),
                 sizesFor(lowering, splat.getType(), splat.getDynamicSizes()))
      .bindTo(splat);
}

/// `Shaped::generate` for an op whose region gives the elements, in any order.
static Shaped generateInParallel(Lowering &lowering, Operation *op, Indices sizes,
                                 llvm::function_ref<Reg(Indices)> elementAt) {
  const Positions math(lowering);
  llvm::SmallVector<InductionVariable> variables;
  for (const auto [index, size] : llvm::zip_equal(op->getRegion(0).getArguments(), sizes))
    variables.push_back(describeInductionVariable(lowering, index.getAsOpaquePointer(),
                                                  {math.constant(0), size, math.constant(1)}));
  ParallelLoop parallel(lowering, variables, SharedRoots::of(lowering, op));
  return Shaped::generate(lowering, elementOf(lowering, op), sizes, [&](Indices indices) {
    const Reg element = elementAt(indices);
    parallel.endIteration();
    return element;
  });
}

static void lowerGenerate(Lowering &lowering, Operation *op) {
  auto generate = mlir::cast<tensor::GenerateOp>(op);
  const Registers sizes = sizesFor(lowering, generate.getType(), generate.getDynamicExtents());
  generateInParallel(lowering, op, sizes, [&](Indices indices) {
    return lowering.runRegion(generate.getBody(), indicesOf(lowering, indices)).front();
  }).bindTo(generate);
}

/// A function that computes an index into a tensor from an argument takes that argument to be
/// defined. Otherwise the access could not become one to memory, however well it is kept in bounds.
static void excludePoisonArguments(Lowering &lowering, mlir::ValueRange indices) {
  if (!lowering.model().keepsPromises)
    return;
  constexpr size_t mostValues = 32;
  llvm::SmallSetVector<mlir::Value, 8> sources(llvm::from_range, indices);
  for (size_t next = 0; next < std::min(sources.size(), mostValues); ++next) {
    mlir::Value value = sources[next];
    if (Operation *source = value.getDefiningOp()) {
      if (llvm::is_contained({"affine", "arith", "index"},
                             source->getName().getDialectNamespace()) &&
          source->getNumRegions() == 0 && !mlir::isa<mlir::arith::SelectOp>(source))
        sources.insert_range(source->getOperands());
    } else if (value.getType().isIntOrIndex() && value.getParentBlock()->isEntryBlock() &&
               mlir::isa<mlir::FunctionOpInterface>(value.getParentBlock()->getParentOp())) {
      lowering.undefinedIfPoison(lowering.value(value), "an index into a tensor is poison");
    }
  }
}

static void lowerTensorExtract(Lowering &lowering, Operation *op) {
  auto extract = mlir::cast<tensor::ExtractOp>(op);
  excludePoisonArguments(lowering, extract.getIndices());
  lowering.bind(
      extract.getResult(),
      Shaped(lowering, extract.getTensor()).load(positionsOf(lowering, extract.getIndices())));
}

static void lowerTensorInsert(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<tensor::InsertOp>(op);
  excludePoisonArguments(lowering, insert.getIndices());
  const Shaped result = Shaped(lowering, insert.getDest()).writable();
  result.store(positionsOf(lowering, insert.getIndices()), lowering.value(insert.getScalar()));
  result.bindTo(insert);
}

static void lowerExtractSlice(Lowering &lowering, Operation *op) {
  auto extract = mlir::cast<tensor::ExtractSliceOp>(op);
  const Shaped source(lowering, extract.getSource());
  const Slice slice = sliceOf(lowering, extract);
  source.assumeInside(slice);
  const Shaped result = source.sliced(slice).withDims(keptDims(extract, extract.getType())).copy();
  result.spoilIf(source.isOutside(slice));
  result.bindTo(extract);
}

/// Whether a zero stride puts two elements in one place, which leaves open which of them stays.
static Reg overlapsItself(Lowering &lowering, const Slice &slice) {
  const Positions math(lowering);
  Reg overlaps = lowering.boolean(false);
  for (const auto [size, stride] : llvm::zip_equal(slice.sizes, slice.strides))
    overlaps = math.orElse(
        overlaps, math.andAlso(lowering.negate(math.isOne(size)), lowering.isZero(stride)));
  return math.andAlso(overlaps, lowering.negate(math.isEmpty(slice.sizes)));
}

template <typename InsertSliceOp>
static Shaped insertSlice(Lowering &lowering, InsertSliceOp insert, mlir::Value destination) {
  const Shaped result = Shaped(lowering, destination).writable();
  const Slice slice = sliceOf(lowering, insert);
  result.assumeInside(slice);
  result.sliced(slice)
      .withDims(keptDims(insert, insert.getSourceType()))
      .copyFrom(Shaped(lowering, insert.getSource()));
  const Reg isBad =
      Positions(lowering).orElse(result.isOutside(slice), overlapsItself(lowering, slice));
  lowering.assign(result.storage, lowering.poisonIf(isBad, result.storage));
  return result;
}

static void lowerInsertSlice(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<tensor::InsertSliceOp>(op);
  insertSlice(lowering, insert, insert.getDest()).bindTo(insert);
}

/// Updates the result of the enclosing `scf.forall`.
static void lowerParallelInsertSlice(Lowering &lowering, Operation *op) {
  auto insert = mlir::cast<tensor::ParallelInsertSliceOp>(op);
  auto loop = mlir::dyn_cast<mlir::scf::ForallOp>(op->getParentOp()->getParentOp());
  const auto shared = mlir::dyn_cast<mlir::BlockArgument>(insert.getDest());
  const mlir::Value result = loop && shared && shared.getOwner() == loop.getBody()
                                 ? loop.getResult(shared.getArgNumber() - loop.getRank())
                                 : mlir::Value();
  if (!result || !lowering.isBound(result))
    return lowering.lowerOpaque(op, "'tensor.parallel_insert_slice' in this place");
  lowering.assign(lowering.values(result),
                  insertSlice(lowering, insert, result).registersFor(insert.getDestType()));
}

static void lowerPad(Lowering &lowering, Operation *op) {
  auto pad = mlir::cast<tensor::PadOp>(op);
  if (lacksOperands(pad.getStaticLow(), pad.getLow()) ||
      lacksOperands(pad.getStaticHigh(), pad.getHigh()))
    return lowering.lowerOpaque(op, "'tensor.pad' without an operand for each dynamic amount");
  if (pad.getSourceType().getElementType() != pad.getResultType().getElementType())
    return lowering.giveUpOnMisfit(op);
  const Positions math(lowering);
  const Shaped source(lowering, pad.getSource());
  // The op's own accessors fold the operands.
  const auto amountsOf = [&](llvm::ArrayRef<int64_t> stated, mlir::ValueRange operands) {
    return positionsOf(lowering, mlir::getMixedValues(stated, operands, op->getContext()));
  };
  const Registers low = amountsOf(pad.getStaticLow(), pad.getLow());
  const Registers high = amountsOf(pad.getStaticHigh(), pad.getHigh());
  Registers sizes;
  for (const auto [before, size, after] : llvm::zip_equal(low, source.sizes(), high)) {
    for (const Reg amount : {before, after})
      lowering.undefinedIf(lowering.isNegative(amount), negativeSize);
    const Reg sum = math.add(before, size);
    sizes.push_back(math.add(sum, after));
    lowering.excludedIf(math.orElse(lowering.isNegative(sum), lowering.isNegative(sizes.back())),
                        tooManyElements);
  }
  math.checkSizes(sizes);

  generateInParallel(lowering, op, sizes, [&](Indices indices) {
    Registers inner;
    for (const auto [index, before] : llvm::zip_equal(indices, low))
      inner.push_back(lowering.apply(core::Primitive::Sub, index, before));
    const auto padding = [&] {
      return lowering.runRegion(pad.getRegion(), indicesOf(lowering, indices)).front();
    };
    return computeIf(lowering, source.isOutside(inner), padding, source.get(inner));
  }).bindTo(pad);
}

void concatenate(Lowering &lowering, Operation *op, uint64_t dim) {
  const Positions math(lowering);
  const auto parts = llvm::map_to_vector<2>(
      op->getOperands(), [&](mlir::Value operand) { return Shaped(lowering, operand); });
  Slice slice = parts[0].whole();
  for (const Shaped &part : llvm::drop_begin(parts)) {
    slice.sizes[dim] = math.add(slice.sizes[dim], part.sizes()[dim]);
    lowering.excludedIf(lowering.isNegative(slice.sizes[dim]), tooManyElements);
  }
  math.checkSizes(slice.sizes);

  const Shaped result = Shaped::filled(lowering, lowering.poison(parts[0].element), slice.sizes);
  for (const Shaped &part : parts) {
    slice.sizes[dim] = part.sizes()[dim];
    result.sliced(slice).copyFrom(part);
    slice.offsets[dim] = math.add(slice.offsets[dim], slice.sizes[dim]);
  }
  result.bindTo(op->getResult(0));
}

static void lowerReshape(Lowering &lowering, Operation *op) {
  auto reshape = mlir::cast<tensor::ReshapeOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, reshape.getSource());
  const Shaped shape(lowering, reshape.getShape());
  Registers sizes;
  for (const int64_t dim : llvm::seq(reshape.getResult().getType().getRank()))
    sizes.push_back(math.fromIndex(shape.load(math.constant(dim))));
  math.checkSizes(sizes);
  math.requireEqual(math.product(sizes), math.product(source.sizes()));
  source.reshaped(sizes).bindTo(reshape);
}

static void lowerTensorExpandShape(Lowering &lowering, Operation *op) {
  auto expand = mlir::cast<tensor::ExpandShapeOp>(op);
  const Shaped source(lowering, expand.getSrc());
  source.reshaped(expandedSizes(lowering, expand, source.sizes())).bindTo(expand);
}

static void lowerTensorCollapseShape(Lowering &lowering, Operation *op) {
  auto collapse = mlir::cast<tensor::CollapseShapeOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, collapse.getSrc());
  Registers sizes;
  for (const mlir::ReassociationIndices &group : collapse.getReassociationIndices())
    sizes.push_back(math.product(source.sizes().slice(group.front(), group.size())));
  if (sizes.empty())
    math.requireEqual(math.product(source.sizes()), math.constant(1));
  source.reshaped(sizes).bindTo(collapse);
}

void addTensorSemantics(Semantics &semantics) {
  semantics.addShaped("tensor.empty", {}, lowerEmpty);
  semantics.addShaped("tensor.splat", {}, lowerSplat);
  semantics.addShaped("tensor.from_elements", {}, lowerFromElements);
  semantics.addBulk("tensor.generate", {}, lowerGenerate);
  semantics.addForAnyType("tensor.yield", {}, &Lowering::exitRegion);
  semantics.addShaped("tensor.extract", {}, lowerTensorExtract);
  semantics.addShaped("tensor.insert", {}, lowerTensorInsert);
  semantics.addShaped("tensor.dim", {}, lowerDim);
  semantics.addShaped("tensor.rank", {}, lowerRank);

  const KnownAttributes slice{"static_offsets", "static_sizes", "static_strides"};
  semantics.addBulk("tensor.extract_slice", slice, lowerExtractSlice);
  semantics.addBulk("tensor.insert_slice", slice, lowerInsertSlice);
  semantics.addBulk("tensor.parallel_insert_slice", slice, lowerParallelInsertSlice);
  semantics.addBulk("tensor.pad", {"static_low", "static_high", "nofold"}, lowerPad);
  semantics.addBulk("tensor.concat", {"dim"}, [](Lowering &lowering, Operation *op) {
    concatenate(lowering, op, mlir::cast<tensor::ConcatOp>(op).getDim());
  });

  semantics.addShaped("tensor.cast", {}, [](Lowering &lowering, Operation *op) {
    Shaped(lowering, op->getOperand(0)).bindTo(op->getResult(0));
  });
  semantics.addBulk("tensor.bitcast", {}, [](Lowering &lowering, Operation *op) {
    lowerElementwise(lowering, op, [](core::Builder &b, const ScalarOp &element) {
      return b.reinterpret(element.lhs(), element.resultType);
    });
  });
  semantics.addShaped("tensor.reshape", {}, lowerReshape);
  semantics.addShaped("tensor.expand_shape", {"reassociation", "static_output_shape"},
                      lowerTensorExpandShape);
  semantics.addShaped("tensor.collapse_shape", {"reassociation"}, lowerTensorCollapseShape);
  semantics.allowLanes("tensor.empty tensor.from_elements tensor.extract tensor.insert tensor.dim "
                       "tensor.rank tensor.extract_slice tensor.insert_slice tensor.cast "
                       "tensor.expand_shape tensor.collapse_shape");
}

} // namespace assay
