// mlir-opt with Assay's dialects and passes.

#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"
#include "passes/Passes.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::registerAllPasses();
  assay::registerPasses();
  assay::registerAliases();

  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  registry.insert<assay::util::UtilDialect, assay::vm::VMDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "mlir-opt with Assay's dialects and passes\n", registry));
}
