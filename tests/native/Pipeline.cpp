#include "tests/native/Pipeline.h"

#include "tests/native/Instrumentation.h"
#include "tests/native/workarounds/Tensors.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/BufferizationToMemRef/BufferizationToMemRef.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/IndexToLLVM/IndexToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToFuncs/MathToFuncs.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MathToLibm/MathToLibm.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Conversion/VectorToLLVM/ConvertVectorToLLVM.h"
#include "mlir/Conversion/VectorToSCF/VectorToSCF.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/Transforms/Passes.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/Vector/Transforms/LoweringPatterns.h"
#include "mlir/Dialect/Vector/Transforms/VectorRewritePatterns.h"
#include "mlir/IR/Verifier.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace assay::native {
namespace {

namespace vector = mlir::vector;
using mlir::RewritePatternSet;

void loadDialects(mlir::MLIRContext &context) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  context.appendDialectRegistry(registry);
  for (const char *name : {"affine", "arith", "bufferization", "cf", "func", "index", "linalg",
                           "llvm", "math", "memref", "scf", "tensor", "ub", "vector"})
    context.getOrLoadDialect(name);
}

template <auto toLoops>
struct LinalgToLoops : mlir::OpInterfaceRewritePattern<mlir::linalg::LinalgOp> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;

  mlir::LogicalResult matchAndRewrite(mlir::linalg::LinalgOp op,
                                      mlir::PatternRewriter &rewriter) const override {
    if (op->getNumResults() != 0 || failed(toLoops(rewriter, op)))
      return mlir::failure();
    rewriter.eraseOp(op);
    return mlir::success();
  }
};

/// The one fold that upstream's patterns count on: they would turn such a broadcast into a splat.
mlir::LogicalResult dropIdleBroadcast(vector::BroadcastOp op, mlir::PatternRewriter &rewriter) {
  if (op.getSourceType() != op.getType())
    return mlir::failure();
  rewriter.replaceOp(op, op.getSource());
  return mlir::success();
}

mlir::LogicalResult decomposePack(mlir::linalg::PackOp op, mlir::PatternRewriter &rewriter) {
  return mlir::linalg::lowerPack(rewriter, op, /*lowerPadLikeWithInsertSlice=*/false);
}

mlir::LogicalResult decomposeUnpack(mlir::linalg::UnPackOp op, mlir::PatternRewriter &rewriter) {
  return mlir::linalg::lowerUnPack(rewriter, op, /*lowerUnpadLikeWithExtractSlice=*/false);
}

mlir::LogicalResult decomposeSoftmax(mlir::linalg::SoftmaxOp op, mlir::PatternRewriter &rewriter) {
  const auto results = op.decomposeOperation(rewriter);
  if (succeeded(results))
    rewriter.replaceOp(op, *results);
  return results;
}

RewritePatternSet patternsBeforeBuffers(mlir::MLIRContext &context) {
  RewritePatternSet patterns(&context);
  mlir::linalg::populateElementwiseToLinalgConversionPatterns(patterns);
  vector::populateVectorMaskLoweringPatternsForSideEffectingOps(patterns);
  patterns.add(decomposePack);
  patterns.add(decomposeUnpack);
  patterns.add(decomposeSoftmax);
  mlir::memref::populateExpandReallocPatterns(patterns);
  return patterns;
}

/// They leave only transfers along the last dimension, which the later patterns take for granted.
RewritePatternSet patternsForTransfers(mlir::MLIRContext &context) {
  RewritePatternSet patterns(&context);
  vector::populateVectorTransferPermutationMapLoweringPatterns(patterns);
  mlir::populateVectorToSCFConversionPatterns(
      patterns, mlir::VectorTransferToSCFOptions().enableFullUnroll());
  return patterns;
}

RewritePatternSet patternsToParallelLoops(mlir::MLIRContext &context) {
  RewritePatternSet patterns(&context);
  patterns.add<LinalgToLoops<mlir::linalg::linalgOpToParallelLoops>>(&context);
  return patterns;
}

RewritePatternSet patternsAfterBuffers(mlir::MLIRContext &context) {
  RewritePatternSet patterns(&context);
  patterns.add<LinalgToLoops<mlir::linalg::linalgOpToLoops>>(&context);
  patterns.add(dropIdleBroadcast, /*benefit=*/2);

  mlir::affine::populateAffineExpandIndexOpsPatterns(patterns);
  mlir::populateAffineToStdConversionPatterns(patterns);
  mlir::populateAffineToVectorConversionPatterns(patterns);
  mlir::math::populateExpansionPatterns(patterns, {"clampf"});
  mlir::memref::populateExpandStridedMetadataPatterns(patterns);

  vector::populateVectorMultiReductionLoweringPatterns(
      patterns, vector::VectorMultiReductionLowering::InnerReduction);
  vector::populateVectorContractLoweringPatterns(patterns, vector::VectorContractLowering::Dot);
  vector::populateVectorBitCastLoweringPatterns(patterns);
  vector::populateVectorBroadcastLoweringPatterns(patterns);
  vector::populateVectorFromElementsUnrollPatterns(patterns);
  vector::populateVectorGatherLoweringPatterns(patterns);
  vector::populateVectorInsertExtractStridedSliceTransforms(patterns);
  vector::populateVectorInterleaveLoweringPatterns(patterns);
  vector::populateVectorMaskMaterializationPatterns(patterns, /*force32BitVectorIndices=*/false);
  vector::populateVectorMaskOpLoweringPatterns(patterns);
  vector::populateVectorRankReducingFMAPattern(patterns);
  vector::populateVectorScanLoweringPatterns(patterns);
  vector::populateVectorShapeCastLoweringPatterns(patterns);
  vector::populateVectorStepLoweringPatterns(patterns);
  vector::populateVectorToElementsUnrollPatterns(patterns);
  vector::populateVectorTransposeLoweringPatterns(patterns,
                                                  vector::VectorTransposeLowering::EltWise);

  vector::populateVectorTransferLoweringPatterns(patterns, /*maxTransferRank=*/1);
  return patterns;
}

RewritePatternSet patternsToBranches(mlir::MLIRContext &context) {
  RewritePatternSet patterns(&context);
  mlir::arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  mlir::populateSCFToControlFlowConversionPatterns(patterns);
  return patterns;
}

RewritePatternSet patternsToLLVM(mlir::LLVMTypeConverter &converter) {
  RewritePatternSet patterns(&converter.getContext());
  mlir::arith::populateArithToLLVMConversionPatterns(converter, patterns);
  mlir::cf::populateAssertToLLVMConversionPattern(converter, patterns);
  mlir::cf::populateControlFlowToLLVMConversionPatterns(converter, patterns);
  mlir::index::populateIndexToLLVMConversionPatterns(converter, patterns);
  mlir::populateFinalizeMemRefToLLVMConversionPatterns(converter, patterns);
  mlir::populateFuncToLLVMConversionPatterns(converter, patterns);
  mlir::populateMathToLLVMConversionPatterns(converter, patterns, /*approximateLog1p=*/false,
                                             /*benefit=*/2);
  mlir::populateMathToLibmConversionPatterns(patterns);
  mlir::populateVectorToLLVMConversionPatterns(converter, patterns);
  mlir::ub::populateUBToLLVMConversionPatterns(converter, patterns);
  return patterns;
}

void rewrite(mlir::ModuleOp module, const mlir::FrozenRewritePatternSet &patterns) {
  // What this leaves undone, the last conversion reports.
  (void)mlir::applyPatternsGreedily(
      module, patterns,
      mlir::GreedyRewriteConfig()
          .enableFolding(false)
          .enableConstantCSE(false)
          .setRegionSimplificationLevel(mlir::GreedySimplifyRegionLevel::Disabled));
}

/// These lowerings exist only as passes. They touch no other op.
mlir::LogicalResult runPasses(mlir::ModuleOp module) {
  mlir::PassManager passes(module.getContext());
  passes.enableVerifier(false);
  passes.addPass(mlir::createConvertBufferizationToMemRefPass());
  passes.addPass(mlir::createConvertMathToFuncs());
  return passes.run(module);
}

mlir::LogicalResult convert(mlir::ModuleOp module, const mlir::ConversionTarget &target,
                            const mlir::FrozenRewritePatternSet &patterns) {
  mlir::ConversionConfig config;
  config.foldingMode = mlir::DialectConversionFoldingMode::Never;
  return mlir::applyFullConversion(module, target, patterns, config);
}

/// The attributes of a memref parameter. Upstream keeps them only if it passes a bare pointer, and
/// drops them if it unpacks a descriptor. Here they go to the descriptor's aligned pointer.
struct PointerAttributes {
  mlir::StringAttr function;
  unsigned position;
  mlir::DictionaryAttr attributes;
};

llvm::SmallVector<PointerAttributes> findPointerAttributes(mlir::ModuleOp module) {
  llvm::SmallVector<PointerAttributes> found;
  for (auto function : module.getOps<mlir::func::FuncOp>()) {
    unsigned position = 0;
    for (const auto [index, type] : llvm::enumerate(function.getArgumentTypes())) {
      const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
      if (memref && function.getArgAttrDict(index))
        found.push_back({function.getNameAttr(), position + 1, function.getArgAttrDict(index)});
      // The descriptor of a tensor is not unpacked.
      position += memref ? 3 + 2 * memref.getRank() : 1;
    }
  }
  return found;
}

} // namespace

Pipeline::Pipeline(mlir::MLIRContext &context, std::vector<Workaround> workarounds)
    : workarounds(std::move(workarounds)) {
  loadDialects(context);
  converter = std::make_unique<mlir::LLVMTypeConverter>(&context);
  converter->addConversion(
      [this](mlir::RankedTensorType type) { return converter->convertType(bufferTypeOf(type)); });
  converter->addConversion([](mlir::Type type) -> std::optional<mlir::Type> {
    if (type.getAbstractType().getName() != "util.ptr")
      return std::nullopt;
    return mlir::LLVM::LLVMPointerType::get(type.getContext());
  });
  beforeBuffers = patternsBeforeBuffers(context);
  transfers = patternsForTransfers(context);
  afterBuffers = patternsAfterBuffers(context);
  toParallelLoops = patternsToParallelLoops(context);
  toBranches = patternsToBranches(context);
  toLLVM = patternsToLLVM(*converter);
}

Pipeline::~Pipeline() = default;

const mlir::TypeConverter &Pipeline::types() const { return *converter; }

mlir::LogicalResult Pipeline::lower(mlir::ModuleOp module, Build build,
                                    WorkaroundNames &needed) const {
  const llvm::SmallVector<PointerAttributes> pointers = findPointerAttributes(module);
  applyWorkarounds(module, workarounds, Stage::Source, needed);
  rewrite(module, beforeBuffers);
  if (failed(bufferizeComputations(module)))
    return mlir::failure();
  applyWorkarounds(module, workarounds, Stage::Buffers, needed);
  rewrite(module, transfers);
  if (build == Build::Checked)
    rewrite(module, toParallelLoops);
  rewrite(module, afterBuffers);
  applyWorkarounds(module, workarounds, Stage::Simple, needed);
  if (build == Build::Checked) {
    reverseParallelLoops(module);
    checkIndices(module);
  }

  mlir::ConversionTarget unstructured(*module.getContext());
  unstructured.addDynamicallyLegalDialect<mlir::scf::SCFDialect>(
      [](mlir::Operation *op) { return op->hasTrait<mlir::OpTrait::IsTerminator>(); });
  unstructured.addIllegalOp<mlir::arith::CeilDivSIOp, mlir::arith::CeilDivUIOp,
                            mlir::arith::FloorDivSIOp>();
  unstructured.markUnknownOpDynamicallyLegal([](mlir::Operation *) { return true; });
  mlir::LLVMConversionTarget llvmOnly(*module.getContext());
  llvmOnly.addLegalOp<mlir::ModuleOp>();
  if (failed(runPasses(module)) || failed(convert(module, unstructured, toBranches)) ||
      failed(convert(module, llvmOnly, toLLVM)))
    return mlir::failure();

  llvm::SmallVector<mlir::UnrealizedConversionCastOp> casts;
  module.walk([&](mlir::UnrealizedConversionCastOp cast) { casts.push_back(cast); });
  mlir::reconcileUnrealizedCasts(casts);
  applyWorkarounds(module, workarounds, Stage::Lowered, needed);
  for (const auto &[function, position, attributes] : pointers)
    module.lookupSymbol<mlir::LLVM::LLVMFuncOp>(function).setArgAttrs(position, attributes);
  if (build == Build::Checked)
    checkDivisions(module);
  return mlir::verify(module);
}

} // namespace assay::native
