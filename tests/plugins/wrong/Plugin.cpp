#include "tests/plugins/wrong/WrongPasses.h"

#include "dialect/UtilDialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

namespace assay::wrong {
namespace {

class WrongPass : public mlir::PassWrapper<WrongPass, mlir::OperationPass<mlir::ModuleOp>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(WrongPass)

  WrongPass(llvm::StringRef name, llvm::StringRef omission, std::function<void(mlir::ModuleOp)> run)
      : argument("wrong-" + name.str()), omission(omission), body(std::move(run)) {}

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

void addAllPasses() {
  addFoldingPasses();
  addGlobalsPasses();
  addHoistingPasses();
  addRegionsPasses();
  addSinkingPasses();
}

} // namespace

void addPass(llvm::StringLiteral name, llvm::StringLiteral omission,
             std::function<void(mlir::ModuleOp)> run) {
  mlir::registerPass([name, omission, run = std::move(run)] {
    return std::make_unique<WrongPass>(name, omission, run);
  });
}

} // namespace assay::wrong

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "WrongPasses", "1", assay::wrong::addAllPasses};
}
