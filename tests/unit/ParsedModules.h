#pragma once

#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"

#include <vector>

namespace assay {

/// A context with MLIR's dialects and `util`, and the modules parsed in it.
class ParsedModules {
public:
  ParsedModules() {
    mlir::registerAllDialects(context);
    context.loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect,
                        mlir::func::FuncDialect, mlir::index::IndexDialect,
                        mlir::ml_program::MLProgramDialect, mlir::scf::SCFDialect,
                        mlir::ub::UBDialect, util::UtilDialect, vm::VMDialect>();
    context.allowUnregisteredDialects();
  }

  mlir::ModuleOp parse(llvm::StringRef text) {
    modules.push_back(mlir::parseSourceString<mlir::ModuleOp>(text, &context, "test.mlir"));
    if (!modules.back())
      llvm::reportFatalUsageError("a test's module does not parse:\n" + text);
    return *modules.back();
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};

private:
  std::vector<mlir::OwningOpRef<mlir::ModuleOp>> modules;
};

} // namespace assay
