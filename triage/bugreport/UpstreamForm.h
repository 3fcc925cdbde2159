// Converts `util`, which upstream MLIR cannot read, and `ml_program`, which it cannot lower.
#pragma once

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

/// Replaces the `util` and `ml_program` ops of function bodies with upstream ops. A subclass
/// decides how globals are stored: bug reports use memrefs, and the native oracle uses LLVM
/// globals. Ops are matched by name, since a plugin may bring its own `util`.
class UpstreamConverter {
public:
  explicit UpstreamConverter(mlir::Location location) : builder(location, location.getContext()) {}
  virtual ~UpstreamConverter() = default;

  static bool needsConversion(mlir::Operation *op);
  /// Replaces and erases `op`. Returns false, and leaves `op`, if it has no counterpart.
  bool convert(mlir::Operation *op);

protected:
  using Values = llvm::SmallVector<mlir::Value>;

  /// Builds the counterpart of `op`, whose name without its dialect is `name`, and returns the
  /// values that replace its results.
  virtual std::optional<Values> buildCounterpart(mlir::Operation *op, llvm::StringRef name);

  /// The type of a pointer to a global of this type, or null if such globals are not supported.
  virtual mlir::Type pointerTo(mlir::Type type) = 0;
  /// Null if `pointerType` is not supported.
  virtual mlir::Value addressOf(mlir::StringAttr global, mlir::Type pointerType) = 0;
  virtual mlir::Value load(mlir::Value pointer, mlir::Type type) = 0;
  virtual void store(mlir::Value value, mlir::Value pointer) = 0;

  /// The initial value of a `util.global` or an `ml_program.global`, or null.
  static mlir::Attribute initialValueOf(mlir::Operation *global);

  mlir::ImplicitLocOpBuilder builder;

private:
  std::optional<Values> buildAccess(mlir::Operation *op, llvm::StringRef name);
};

/// Converts a whole module in place, to `func` and `memref`. Returns the names of the functions
/// that the initializers have become, in order. After an error the module is unusable.
llvm::Expected<llvm::SmallVector<std::string>> convertToUpstreamForm(mlir::ModuleOp module);

} // namespace assay
