// How far the passes trust what an op says of itself. docs/passes/trust.md gives the reasons.
#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

enum class OpKind : uint8_t {
  /// Assay's checker has semantics for the op, so the fuzzer tests all that the passes do with it.
  Checked,
  /// An op of a user's dialect, whose hooks and declarations define it.
  UserDefined,
  /// An upstream op that computes from its operands, and whose fold hook nothing has checked.
  Unchecked,
  /// An upstream op for a target or a runtime. Whatever effects it declares, it may depend on its
  /// place, its thread or a mode of the processor.
  Target,
  Unregistered,
};

OpKind kindOf(mlir::Operation *op);

/// Whether the dialect is neither upstream's nor Assay's.
bool isUserDialect(llvm::StringRef name);

/// Whether the op's fold hook and its interfaces for control flow can be believed.
inline bool isTrusted(mlir::Operation *op) { return kindOf(op) <= OpKind::UserDefined; }

/// Whether the op only decides which of its regions run, in this thread and before it ends.
bool isControlFlow(mlir::Operation *op);

/// Whether the op's dialect describes code that several threads run together.
bool isThreaded(mlir::Operation *op);
bool isThreadedDialect(llvm::StringRef name);

} // namespace assay
