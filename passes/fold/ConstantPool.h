#pragma once

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/FoldInterfaces.h"
#include "llvm/ADT/DenseMap.h"

#include <tuple>

namespace assay {

/// Keeps one constant op per dialect, value and type at the start of each scope. A scope is a
/// region of an op that may be isolated from above, or one that the op's dialect asks for.
/// Attributes are uniqued by their bits, so `0.0` and `-0.0` stay apart, as do NaN payloads.
class ConstantPool {
public:
  explicit ConstantPool(mlir::Operation *root) : interfaces(root->getContext()) {}

  /// Moves a constant-like op to the start of its scope, or replaces it by an equal one there.
  void adopt(mlir::Operation *constant);

  /// A constant that can replace a result of `folded`, or null if its dialect cannot build one.
  mlir::Value getOrCreate(mlir::Operation *folded, mlir::Attribute value, mlir::Type type);

  /// Erases `op` if the pool built it and nothing uses it, so that the steps of a long chain do not
  /// pile up. `op` may have been erased by an earlier call.
  void release(mlir::Operation *op);

  /// Erases the unused constants of the scopes that `op` owns. Call it once nothing more in `op`
  /// will be folded, and before `op` itself is.
  void closeScopesOf(mlir::Operation *op);

  /// Whether a constant that the pool did not create has been moved or erased.
  bool changedIR() const { return moved || merged > 0 || erased > 0; }
  /// How many of the existing constants were replaced by an equal one, or erased as unused.
  uint64_t numMerged() const { return merged; }
  uint64_t numErased() const { return erased; }

private:
  using Key = std::tuple<mlir::Dialect *, mlir::Attribute, mlir::Type>;

  struct Scope {
    /// Where the next constant goes.
    mlir::Block::iterator end() const;

    mlir::Block *entry = nullptr;
    /// The constants are the first ops of `entry`, up to this one.
    mlir::Operation *last = nullptr;
    llvm::DenseMap<Key, mlir::Operation *> byKey;
  };

  Scope &scopeOf(mlir::Operation *op);
  /// Returns the op that stands for `constant` from now on.
  mlir::Operation *insert(Scope &scope, mlir::Operation *constant, bool isCreated);

  mlir::DialectInterfaceCollection<mlir::DialectFoldInterface> interfaces;
  llvm::DenseMap<mlir::Region *, Scope> scopes;
  /// The scope around a region that is none itself.
  llvm::DenseMap<mlir::Region *, mlir::Region *> scopeRegions;
  /// The constants that the pool built itself.
  llvm::DenseMap<mlir::Operation *, Key> created;
  bool moved = false;
  uint64_t merged = 0;
  uint64_t erased = 0;
};

} // namespace assay
