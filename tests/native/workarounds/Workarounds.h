#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

#include <set>

namespace assay::native {

enum class Stage : uint8_t {
  /// The ops are as the module has them.
  Source,
  /// Tensors have just become buffers.
  Buffers,
  /// `linalg`, `affine` and the larger vector ops are gone. Control flow is still structured.
  Simple,
  /// Only the `llvm` dialect is left.
  Lowered,
};

/// One bug or gap in MLIR's or LLVM's lowering. docs/native.md lists them.
struct Workaround {
  llvm::StringLiteral name;
  llvm::StringLiteral reason;
  Stage stage;
  /// Rewrites `op` to ops that upstream gets right, and says whether it did. The insertion point is
  /// before `op`.
  bool (*apply)(mlir::RewriterBase &rewriter, mlir::Operation *op);
};

using WorkaroundNames = std::set<llvm::StringRef>;

std::vector<Workaround> workarounds();

/// Tries each of the stage in turn on every op, and adds those that changed one to `applied`.
void applyWorkarounds(mlir::ModuleOp module, llvm::ArrayRef<Workaround> chosen, Stage stage,
                      WorkaroundNames &applied);

} // namespace assay::native
