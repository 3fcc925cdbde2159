// Every structured op of `linalg` is read as `linalg.generic` is: by its maps and its body.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ParallelLoop.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"

namespace assay {

using core::Reg;
using mlir::AffineMap;
using mlir::Operation;

constexpr llvm::StringLiteral structuredOps =
    "abs add batch_matmul batch_matvec batch_mmt4d batch_reduce_matmul batch_vecmat broadcast "
    "ceil contract conv_1d conv_1d_ncw_fcw conv_1d_nwc_wcf conv_2d conv_2d_nchw_fchw "
    "conv_2d_nchw_fchw_q conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q "
    "conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q "
    "conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q conv_3d conv_3d_ncdhw_fcdhw conv_3d_ndhwc_dhwcf "
    "conv_3d_ndhwc_dhwcf_q copy depthwise_conv_1d_ncw_cw depthwise_conv_1d_nwc_wc "
    "depthwise_conv_1d_nwc_wcm depthwise_conv_2d_nchw_chw depthwise_conv_2d_nhwc_hwc "
    "depthwise_conv_2d_nhwc_hwc_q depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q "
    "depthwise_conv_3d_ncdhw_cdhw depthwise_conv_3d_ndhwc_dhwc depthwise_conv_3d_ndhwc_dhwcm "
    "div div_unsigned dot elementwise erf exp fill fill_rng_2d floor generic log map matmul matvec "
    "max min "
    "mmt4d mul negf pooling_nchw_max pooling_nchw_sum pooling_ncw_max pooling_ncw_sum "
    "pooling_ndhwc_max pooling_ndhwc_min pooling_ndhwc_sum pooling_nhwc_max "
    "pooling_nhwc_max_unsigned pooling_nhwc_min pooling_nhwc_min_unsigned pooling_nhwc_sum "
    "pooling_nwc_max pooling_nwc_max_unsigned pooling_nwc_min pooling_nwc_min_unsigned "
    "pooling_nwc_sum powf quantized_batch_matmul quantized_matmul reciprocal reduce round rsqrt "
    "select sqrt square sub tanh transpose vecmat";

namespace {

struct Operand {
  mlir::Value value;
  AffineMap map;
  /// None for a scalar.
  std::optional<Shaped> shaped;
};

} // namespace

/// The size of each loop, taken from the operand dimensions that it alone indexes.
static Registers loopSizes(Lowering &lowering, llvm::ArrayRef<Operand> operands, unsigned loops) {
  const Positions math(lowering);
  llvm::SmallVector<std::optional<Reg>> sizes(loops);
  for (const Operand &operand : operands)
    for (const auto [dim, result] : llvm::enumerate(operand.map.getResults()))
      if (const auto loop = mlir::dyn_cast<mlir::AffineDimExpr>(result)) {
        std::optional<Reg> &size = sizes[loop.getPosition()];
        const Reg own = operand.shaped->sizes()[dim];
        if (size)
          math.requireEqual(*size, own);
        if (!size || lowering.knownBits(own))
          size = own;
      }
  return llvm::map_to_vector<4>(sizes, [](std::optional<Reg> size) { return *size; });
}

/// Lowers the body for one point of the iteration space.
static void lowerPoint(Lowering &lowering, Operation *op, llvm::ArrayRef<Operand> operands,
                       llvm::ArrayRef<Operand> outputs, Indices point) {
  const auto indicesFor = [&](const Operand &operand) {
    Registers indices = applyAffineMap(lowering, operand.map, point, core::positionType);
    // An index such as a convolution's may be out of bounds. The verifier checks only static
    // shapes.
    if (!operand.map.isProjectedPermutation())
      lowering.undefinedIf(operand.shaped->isOutside(indices),
                           "an operand is too small for the others");
    return indices;
  };
  mlir::Region &body = op->getRegion(0);
  Registers arguments;
  for (const auto [argument, operand] : llvm::zip_first(body.getArguments(), operands)) {
    if (!operand.shaped)
      arguments.append(lowering.values(operand.value));
    else if (argument.use_empty())
      arguments.push_back(lowering.poison(lowering.typeOf(argument)));
    else
      arguments.push_back(operand.shaped->get(indicesFor(operand)));
  }
  lowering.setIteration(op, point);
  const Registers yielded = lowering.runRegion(body, arguments);
  for (const auto [output, value] : llvm::zip_equal(outputs, yielded)) {
    const Registers indices = indicesFor(output);
    output.shaped->set(indices, value);
    if (!output.shaped->isBuffer())
      lowering.parallelLoops.back()->noteTensorWrite(*output.shaped, indices);
  }
}

static void lowerLoops(Lowering &lowering, mlir::linalg::LinalgOp op,
                       llvm::ArrayRef<Operand> operands, llvm::ArrayRef<Operand> outputs) {
  const Positions math(lowering);
  const Registers sizes = loopSizes(lowering, operands, op.getNumLoops());
  const auto kinds = op.getIteratorTypesArray();
  const auto isParallel = [&](size_t dim) {
    return kinds[dim] == mlir::utils::IteratorType::parallel;
  };
  llvm::SmallVector<InductionVariable> variables;
  Footprint dims;
  for (const auto [dim, size] : llvm::enumerate(sizes)) {
    const InductionVariable own = describeInductionVariable(
        lowering, mlir::getAffineDimExpr(dim, op->getContext()).getAsOpaquePointer(),
        {math.constant(0), size, math.constant(1)});
    if (isParallel(dim))
      variables.push_back(own);
    dims.push_back(isParallel(dim) ? Subscript{{{own.variable, 1}}} : rangeOf(own));
  }
  SharedRoots memory = SharedRoots::of(lowering, op, dims);
  for (const Operand &output : outputs)
    if (!output.shaped->isBuffer())
      memory.roots.push_back(
          {.storage = output.shaped->storage, .writes = {footprintOf(output.map, dims)}});
  ParallelLoop parallel(lowering, variables, std::move(memory));

  // The leading parallel loops count their iterations as the loop that they lower to does.
  size_t leading = 0;
  while (leading < sizes.size() && isParallel(leading))
    ++leading;
  forEachIndex(lowering, Indices(sizes).take_front(leading), [&](Indices outer) {
    forEachIndex(lowering, Indices(sizes).drop_front(leading), [&](Indices inner) {
      Registers point(outer);
      point.append(inner.begin(), inner.end());
      for (const size_t dim : llvm::seq(leading, sizes.size()))
        if (isParallel(dim))
          parallel.addInnerLoop(point[dim], sizes[dim]);
      lowerPoint(lowering, op, operands, outputs, point);
    });
    parallel.endIteration();
  });
}

static void lowerStructured(Lowering &lowering, Operation *op) {
  auto structured = mlir::cast<mlir::linalg::LinalgOp>(op);
  const llvm::SmallVector<AffineMap> maps = structured.getIndexingMapsArray();
  if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::VectorType>) ||
      llvm::any_of(maps, [](AffineMap map) { return map.getNumSymbols() != 0; }))
    return lowering.lowerOpaque(op, quotedName(op) + " in this form");

  const size_t inputs = structured.getNumDpsInputs();
  llvm::SmallVector<Operand, 3> operands;
  for (const auto [value, map] : llvm::zip_equal(op->getOperands(), maps)) {
    std::optional<Shaped> shaped;
    if (mlir::isa<mlir::ShapedType>(value.getType()))
      shaped =
          operands.size() < inputs ? Shaped(lowering, value) : Shaped(lowering, value).writable();
    operands.push_back({value, map, shaped});
  }
  const auto outputs = llvm::ArrayRef(operands).drop_front(inputs);
  lowerLoops(lowering, structured, operands, outputs);

  mlir::ResultRange results = op->getResults();
  for (const Operand &output : outputs)
    if (!output.shaped->isBuffer()) {
      output.shaped->bindTo(results.front());
      results = results.drop_front();
    }
}

static void lowerIndex(Lowering &lowering, Operation *op) {
  const Registers point = lowering.iteration(op->getParentOp());
  if (point.empty())
    return lowering.lowerOpaque(op, "'linalg.index' in this place");
  lowering.bind(op->getResults(),
                indicesOf(lowering, point[op->getAttrOfType<mlir::IntegerAttr>("dim").getInt()]));
}

void addLinalgSemantics(Semantics &semantics) {
  // The indexing maps and the body already express all of these attributes.
  const KnownAttributes known{"indexing_maps", "iterator_types", "linalg.memoized_indexing_maps",
                              "cast",          "kind",           "dimensions",
                              "permutation",   "strides",        "dilations",
                              "doc",           "library_call"};
  for (const llvm::StringRef name : llvm::split(structuredOps, ' ')) {
    semantics.addBulk(("linalg." + name).str(), known, lowerStructured);
    semantics.allowLanes(("linalg." + name).str());
  }
  semantics.add("linalg.index", {"dim"}, lowerIndex);
  semantics.addForAnyType("linalg.yield", {}, &Lowering::exitRegion);
}

} // namespace assay
