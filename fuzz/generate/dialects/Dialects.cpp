#include "fuzz/generate/dialects/Dialects.h"

#include "dialect/UtilDialect.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

template <auto... adders>
static void addAll(Table &table) {
  (adders(table), ...);
}

template <typename Dialect, auto... adders>
static DialectSupport shaped() {
  DialectSupport support = DialectSupport::of<Dialect>(addAll<adders...>);
  support.isShaped = true;
  return support;
}

std::vector<DialectSupport> supportedDialects() {
  return {
      DialectSupport::of<arith::ArithDialect>(
          addAll<addArithIntegerEntries, addArithFloatEntries, addArithCastEntries,
                 addArithCornerEntries, addArithRangeEntries>),
      DialectSupport::of<cf::ControlFlowDialect>(addCfEntries),
      DialectSupport::of<func::FuncDialect>(addFuncEntries),
      DialectSupport::of<index::IndexDialect>(addIndexEntries),
      DialectSupport::of<ml_program::MLProgramDialect>(addMlProgramEntries),
      DialectSupport::of<scf::SCFDialect>(addAll<addScfEntries, addScfForEntries>),
      DialectSupport::of<ub::UBDialect>(addUbEntries),
      DialectSupport::of<util::UtilDialect>(addUtilEntries),
      shaped<affine::AffineDialect, addAffineEntries, addAffineLoopEntries,
             addAffineKernelEntries>(),
      shaped<bufferization::BufferizationDialect, addBufferizationEntries>(),
      shaped<linalg::LinalgDialect, addLinalgGenericEntries, addLinalgNamedEntries>(),
      shaped<math::MathDialect, addMathEntries>(),
      shaped<memref::MemRefDialect, addMemRefEntries, addMemRefVariableEntries,
             addMemRefViewEntries>(),
      shaped<scf::SCFDialect, addScfKernelEntries, addScfParallelEntries, addScfTileEntries>(),
      shaped<tensor::TensorDialect, addTensorEntries, addTensorLoopEntries,
             addTensorShapeEntries>(),
      shaped<vector::VectorDialect, addVectorEntries, addVectorMemoryEntries,
             addVectorReductionEntries, addVectorPrintEntries>(),
  };
}

} // namespace assay::generate
