// The ways to add, drop or change one attribute of an op.
#pragma once

#include "mlir/IR/Operation.h"

#include <functional>

namespace assay::bench {

struct Toggle {
  /// What has the attribute, such as "arith.addi" or "argument of a public function".
  std::string owner;
  llvm::StringRef attribute;
  /// Takes the op or a copy of it, which may not verify afterwards.
  std::function<void(mlir::Operation *)> apply;
};

/// Toggles of the attributes that the op's definition lists.
std::vector<Toggle> listInherentToggles(mlir::Operation *op);
/// For a `func.func`, toggles of what the lowering to LLVM reads from the function, its arguments
/// and its result. Empty for any other op.
std::vector<Toggle> listFunctionToggles(mlir::Operation *op);

} // namespace assay::bench
