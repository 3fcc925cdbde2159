#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <compare>

namespace assay::reduce {

/// How large a module is, with what matters most first. Every step of a reduction lowers this, or
/// else the text, so it ends.
struct SizeMetric {
  static SizeMetric of(mlir::ModuleOp module);
  auto operator<=>(const SizeMetric &) const = default;

  uint64_t opsButConstants = 0;
  uint64_t ops = 0;
  uint64_t blocks = 0;
  /// Operands, results, block arguments and edges.
  uint64_t links = 0;
  /// Grows with the width and the number of elements of each type that occurs.
  uint64_t types = 0;
};

/// Of every value and every type attribute, and the types inside those. It may repeat one.
void forEachType(mlir::ModuleOp module, llvm::function_ref<void(mlir::Type)> visit);

} // namespace assay::reduce
