// mlir-opt with Assay's dialects and passes.

#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"
#include "passes/Passes.h"
#include "tools/assay-opt/CheckEach.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/CommandLine.h"

int main(int argc, char **argv) {
  mlir::registerAllPasses();
  assay::registerPasses();
  assay::registerAliases();

  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  registry.insert<assay::util::UtilDialect, assay::vm::VMDialect>();

  // NOLINTNEXTLINE(misc-const-correctness): the parser writes it.
  llvm::cl::opt<std::string> checkEach(
      "assay-check-each", llvm::cl::ValueOptional, llvm::cl::value_desc("flags"),
      llvm::cl::desc("Check that each pass keeps the module's behaviour, with these flags of "
                     "'assay check'"));
  const auto [input, output] = mlir::registerAndParseCLIOptions(
      argc, argv, "mlir-opt with Assay's dialects and passes\n", registry);
  if (checkEach.getNumOccurrences() != 0)
    return static_cast<int>(assay::optimizeAndCheck(checkEach, input, output, registry));
  return mlir::asMainReturnCode(mlir::MlirOptMain(argc, argv, input, output, registry));
}
