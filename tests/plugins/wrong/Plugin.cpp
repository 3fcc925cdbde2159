#include "tests/plugins/wrong/WrongPasses.h"

#include "dialect/UtilDialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringExtras.h"

namespace assay::wrong {
namespace {

class WrongPass : public mlir::PassWrapper<WrongPass, mlir::OperationPass<mlir::ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WrongPass)

  WrongPass(std::string argument, llvm::StringRef omission, std::function<void(mlir::ModuleOp)> run)
      : argument(std::move(argument)), omission(omission), body(std::move(run)) {}

  llvm::StringRef getArgument() const override { return argument; }
  llvm::StringRef getDescription() const override { return omission; }
  void getDependentDialects(mlir::DialectRegistry &registry) const override {
    registry.insert<mlir::arith::ArithDialect, mlir::func::FuncDialect, util::UtilDialect>();
  }

private:
  void runOnOperation() override { body(getOperation()); }

  std::string argument;
  llvm::StringRef omission;
  std::function<void(mlir::ModuleOp)> body;
};

llvm::StringMap<std::function<void(mlir::ModuleOp)>> bodies;

/// Registers one pass with several faults. Its description lists them for bench/count-signatures.
void addMixture(llvm::StringLiteral name, llvm::StringLiteral faults) {
  mlir::registerPass([name, faults] {
    return std::make_unique<WrongPass>(
        "mixed-" + name.str(), faults, [faults](mlir::ModuleOp module) {
          for (const llvm::StringRef fault : llvm::split(faults, ' '))
            bodies.at(fault)(module);
        });
  });
}

void addAllPasses() {
  addFoldingPasses();
  addGlobalsPasses();
  addHoistingPasses();
  addLoopsPasses();
  addPromisesPasses();
  addRegionsPasses();
  addSinkingPasses();
  addMixture("families", "wrong-store-back wrong-merge-ignores-flags wrong-sink-load");
  addMixture("globals", "wrong-store-to-public wrong-inline-address-taken wrong-copy-read-early");
  addMixture(
      "rare-and-common",
      "wrong-indirect-call-unseen wrong-fold-equal-floats wrong-dce-drops-forwarded-arguments");
}

} // namespace

void addPass(llvm::StringLiteral name, llvm::StringLiteral omission,
             std::function<void(mlir::ModuleOp)> run) {
  const std::string argument = "wrong-" + name.str();
  bodies[argument] = run;
  mlir::registerPass([argument, omission, run = std::move(run)] {
    return std::make_unique<WrongPass>(argument, omission, run);
  });
}

} // namespace assay::wrong

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "WrongPasses", "1", assay::wrong::addAllPasses};
}
