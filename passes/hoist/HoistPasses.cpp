#include "dialect/UtilOps.h"
#include "passes/OpFacts.h"
#include "passes/Passes.h"
#include "passes/hoist/Hoist.h"

#include "mlir/IR/AsmState.h"

namespace assay {

#define GEN_PASS_DEF_HOISTCONSTEXPRSPASS
#define GEN_PASS_DEF_PRINTCONSTEXPRSPASS
#include "passes/Passes.h.inc"

namespace {

struct HoistConstExprsPass : impl::HoistConstExprsPassBase<HoistConstExprsPass> {
  using Base::Base;

  void runOnOperation() override {
    const hoist::Trust trust{
        {llvm::from_range, pureOps}, {llvm::from_range, nonLeafOps}, sharesBuffers};
    RewriteCounts counts;
    hoistConstExprs(getOperation(), {trust, mostGrowth}, indexWidth, counts);
    if (printCounts)
      counts.print(getArgument());
  }
};

struct PrintConstExprsPass : impl::PrintConstExprsPassBase<PrintConstExprsPass> {
  using Base::Base;

  void runOnOperation() override {
    const hoist::Trust trust{{llvm::from_range, pureOps}, {}, sharesBuffers};
    const globals::GlobalTable table(getOperation());
    hoist::FixedGlobals isFixed(table);
    std::string report = "\nFOUND CONSTANTS:\n----------------\n";
    llvm::raw_string_ostream out(report);
    getOperation().walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
      if (isFunctionOrInitializer(op)) {
        mlir::AsmState names(op, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
        printConstExprs(hoist::ConstExprs(op, table, isFixed, trust), names, out);
      }
      return llvm::isa<mlir::ModuleOp>(op) ? mlir::WalkResult::advance() : mlir::WalkResult::skip();
    });
    llvm::errs() << report;
    markAllAnalysesPreserved();
  }
};

} // namespace
} // namespace assay
