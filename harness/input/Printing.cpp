#include "harness/input/Printing.h"

namespace assay {

std::string printModule(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module->print(out, flags);
  return text;
}

uint64_t countOps(mlir::ModuleOp module) {
  uint64_t count = 0;
  module.getBody()->walk([&](mlir::Operation *) { ++count; });
  return count;
}

} // namespace assay
