#include "triage/blame/DriverReplay.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Transforms/FoldUtils.h"
#include "mlir/Transforms/RegionUtils.h"

namespace assay {
namespace {

using mlir::Operation;
using enum Blame::Rewrite;

struct Erasures : mlir::RewriterBase::Listener {
  void notifyOperationErased(Operation *op) override { ops.insert(op); }

  llvm::DenseSet<Operation *> ops;
};

struct Simplification {
  llvm::StringLiteral name;
  mlir::LogicalResult (*run)(mlir::RewriterBase &, llvm::MutableArrayRef<mlir::Region>);
};

// The last one repeats the others, but by then they have nothing left to do.
constexpr std::array<Simplification, 3> simplifications = {{
    {"unreachable blocks", mlir::eraseUnreachableBlocks},
    {"dead code", mlir::runRegionDCE},
    {"block merging",
     [](mlir::RewriterBase &rewriter, llvm::MutableArrayRef<mlir::Region> regions) {
       return mlir::simplifyRegions(rewriter, regions, /*mergeBlocks=*/true);
     }},
}};

} // namespace

void replayDriver(mlir::ModuleOp module, llvm::function_ref<bool(const Blame &)> beforeStep) {
  constexpr unsigned mostRounds = 10;
  mlir::MLIRContext *context = module.getContext();
  mlir::IRRewriter plain(context);
  // In unreachable blocks an op may use its own result, which folds do not expect.
  if (!beforeStep({.rewrite = Regions, .name = simplifications[0].name.str()}))
    return;
  (void)simplifications[0].run(plain, module->getRegions());

  bool hasChanged = true;
  for (unsigned round = 0; round < mostRounds && std::exchange(hasChanged, false); ++round) {
    Erasures erased;
    mlir::IRRewriter rewriter(context, &erased);
    mlir::OperationFolder folder(context, &erased);
    llvm::SmallVector<Operation *> ops;
    module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) { ops.push_back(op); });
    for (Operation *op : ops) {
      if (erased.ops.contains(op) || op->hasTrait<mlir::OpTrait::ConstantLike>())
        continue;
      const bool isDead = mlir::isOpTriviallyDead(op);
      if (!beforeStep(
              {.rewrite = isDead ? DeadOp : Fold, .op = op->getName().getStringRef().str()}))
        return;
      if (isDead)
        rewriter.eraseOp(op);
      hasChanged |= isDead || mlir::succeeded(folder.tryToFold(op));
    }
  }

  for (const Simplification &simplification : simplifications) {
    if (!beforeStep({.rewrite = Regions, .name = simplification.name.str()}))
      return;
    (void)simplification.run(plain, module->getRegions());
  }
}

} // namespace assay
