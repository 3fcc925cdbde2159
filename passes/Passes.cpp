// The pass classes, each a thin wrapper over a utility in a subfolder, and their aliases.

#include "passes/Passes.h"

#include "dialect/UtilOps.h"
#include "passes/Optimize.h"
#include "passes/common/OpFacts.h"
#include "passes/fold/Fold.h"
#include "passes/globals/FoldGlobals.h"
#include "passes/hoist/Hoist.h"
#include "passes/regions/Outline.h"
#include "passes/regions/Simplify.h"
#include "passes/sink/Sink.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/AsmState.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace assay {

#define GEN_PASS_DEF_CONSTANTFOLDPASS
#define GEN_PASS_DEF_FOLDGLOBALSPASS
#define GEN_PASS_DEF_HOISTCONSTEXPRSPASS
#define GEN_PASS_DEF_PRINTCONSTEXPRSPASS
#define GEN_PASS_DEF_SIMPLIFYREGIONSPASS
#define GEN_PASS_DEF_OUTLINEREGIONSPASS
#define GEN_PASS_DEF_SINKDEFININGOPSPASS
#define GEN_PASS_DEF_OPTIMIZEPASS
#define GEN_PASS_REGISTRATION
#include "passes/Passes.h.inc"

namespace {

struct ConstantFoldPass : impl::ConstantFoldPassBase<ConstantFoldPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!foldConstants(getOperation(), narrowestIndexWidth(getOperation(), indexWidth), counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

struct FoldGlobalsPass : impl::FoldGlobalsPassBase<FoldGlobalsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    counts.add("globals before folding", printCounts ? countGlobals(getOperation()) : 0);
    counts.add("globals after folding", 0);
    foldGlobals(getOperation(),
                {closedWorld, valueless, narrowestIndexWidth(getOperation(), indexWidth)}, counts);
    if (!printCounts)
      return;
    counts.add("globals after folding", countGlobals(getOperation()));
    counts.print(getArgument());
  }
};

struct HoistConstExprsPass : impl::HoistConstExprsPassBase<HoistConstExprsPass> {
  using Base::Base;

  void runOnOperation() override {
    const hoist::Trust purity{
        {llvm::from_range, pureOps}, {llvm::from_range, nonLeafOps}, sharesBuffers};
    RewriteCounts counts;
    hoistConstExprs(getOperation(), {purity, mostGrowth},
                    narrowestIndexWidth(getOperation(), indexWidth), counts);
    if (printCounts)
      counts.print(getArgument());
  }
};

struct PrintConstExprsPass : impl::PrintConstExprsPassBase<PrintConstExprsPass> {
  using Base::Base;

  void runOnOperation() override {
    const hoist::Trust purity{{llvm::from_range, pureOps}, {}, sharesBuffers};
    const globals::GlobalTable table(getOperation());
    hoist::FixedGlobals isFixed(table);
    std::string report = "\nFOUND CONSTANTS:\n----------------\n";
    llvm::raw_string_ostream out(report);
    getOperation().walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
      if (isFunctionOrInitializer(op)) {
        mlir::AsmState names(op, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
        printConstExprs(hoist::ConstExprs(op, table, isFixed, purity), names, out);
      }
      return llvm::isa<mlir::ModuleOp>(op) ? mlir::WalkResult::advance() : mlir::WalkResult::skip();
    });
    llvm::errs() << report;
    markAllAnalysesPreserved();
  }
};

struct SimplifyRegionsPass : impl::SimplifyRegionsPassBase<SimplifyRegionsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!simplifyRegions(getOperation(),
                         {.unreachableBlocks = unreachableBlocks,
                          .deadCode = deadCode,
                          .mergeBlocks = mergeBlocks,
                          .redundantArguments = redundantArguments},
                         counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

struct OutlineRegionsPass : impl::OutlineRegionsPassBase<OutlineRegionsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!outlineRegions(getOperation(), counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

struct SinkDefiningOpsPass : impl::SinkDefiningOpsPassBase<SinkDefiningOpsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!sinkDefiningOps(getOperation(), counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

struct OptimizePass : impl::OptimizePassBase<OptimizePass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    optimize(getOperation(),
             {closedWorld, valueless, narrowestIndexWidth(getOperation(), indexWidth)}, counts);
    if (printCounts)
      counts.print(getArgument());
  }
};

struct Alias {
  llvm::StringLiteral name;
  llvm::StringLiteral pass;
  /// The options that match the assumptions of the original pass.
  llvm::StringLiteral options;
};

constexpr std::array aliases = {
    Alias{"iree-util-fold-globals", "assay-fold-globals", "closed-world uninitialized=undefined"},
    Alias{"iree-util-hoist-into-globals", "assay-hoist-const-exprs",
          "share-buffers pure-ops=iree_unregistered.const_expr "
          "non-leaf-ops=iree_unregistered.non_leaf_const_expr"},
    Alias{"iree-vm-sink-defining-ops", "assay-sink-defining-ops", ""},
    Alias{"test-constant-fold", "assay-constant-fold", ""},
};

} // namespace

void registerAliases() {
  for (const Alias &alias : aliases)
    mlir::registerPassPipeline(
        alias.name, ("Runs " + alias.pass + " " + alias.options).str(),
        [&alias](mlir::OpPassManager &manager, llvm::StringRef options, auto onError) {
          const std::string all = (alias.options + " " + options).str();
          return mlir::PassInfo::lookup(alias.pass)
              ->addToPipeline(manager, llvm::StringRef(all).trim(), onError);
        },
        [](llvm::function_ref<void(const mlir::detail::PassOptions &)>) {});
}

void registerPasses() { registerAssayPasses(); }

} // namespace assay
