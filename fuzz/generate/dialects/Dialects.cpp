#include "fuzz/generate/dialects/Dialects.h"

#include "dialect/UtilDialect.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

using namespace mlir;

namespace assay::generate {

template <auto... adders>
static void addAll(Table &table) {
  (adders(table), ...);
}

std::vector<DialectSupport> supportedDialects() {
  return {
      DialectSupport::of<arith::ArithDialect>(
          addAll<addArithIntegerEntries, addArithFloatEntries, addArithCastEntries>),
      DialectSupport::of<cf::ControlFlowDialect>(addCfEntries),
      DialectSupport::of<func::FuncDialect>(addFuncEntries),
      DialectSupport::of<index::IndexDialect>(addIndexEntries),
      DialectSupport::of<ml_program::MLProgramDialect>(addMlProgramEntries),
      DialectSupport::of<scf::SCFDialect>(addAll<addScfEntries, addScfForEntries>),
      DialectSupport::of<ub::UBDialect>(addUbEntries),
      DialectSupport::of<util::UtilDialect>(addUtilEntries),
  };
}

} // namespace assay::generate
