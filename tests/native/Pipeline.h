#pragma once

#include "tests/native/Build.h"
#include "tests/native/workarounds/Workarounds.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

#include <memory>

namespace mlir {
class LLVMTypeConverter;
class TypeConverter;
} // namespace mlir

namespace assay::native {

/// Upstream's lowerings to the LLVM dialect. It runs their patterns and not their passes, which
/// also fold and merge blocks, and do both wrongly at times.
class Pipeline {
public:
  Pipeline(mlir::MLIRContext &context, std::vector<Workaround> workarounds);
  ~Pipeline();

  const mlir::TypeConverter &types() const;
  /// Lowers a flattened module. On failure it emits a diagnostic.
  mlir::LogicalResult lower(mlir::ModuleOp module, Build build, WorkaroundNames &needed) const;

private:
  std::vector<Workaround> workarounds;
  std::unique_ptr<mlir::LLVMTypeConverter> converter;
  mlir::FrozenRewritePatternSet beforeBuffers;
  mlir::FrozenRewritePatternSet transfers;
  mlir::FrozenRewritePatternSet afterBuffers;
  mlir::FrozenRewritePatternSet toParallelLoops;
  mlir::FrozenRewritePatternSet toBranches;
  mlir::FrozenRewritePatternSet toLLVM;
};

} // namespace assay::native
