#pragma once

#include "passes/common/Assumptions.h"

#include "mlir/IR/Builders.h"

#include <optional>

namespace assay::globals {

/// What a global holds before any store.
struct InitialValue {
  /// What every load would give, if that is one known constant.
  mlir::TypedAttr constant = nullptr;
  /// A pass may give the global any initial value.
  bool isUndefined = false;
  /// The module spells the value out.
  bool isExplicit = false;
};

/// How an op that names a global uses it.
enum class Role : uint8_t {
  Load,
  /// The op's first operand is the value.
  Store,
  /// The op's users are the loads and stores, as with `memref.get_global`.
  Handle,
};

/// One dialect's globals. MLIR has no interface for them, so this stands in for one.
class GlobalKind {
public:
  virtual ~GlobalKind() = default;

  /// Null unless `op` defines a global.
  static const GlobalKind *of(mlir::Operation *op);

  /// Nothing if the op uses the global in any other way. Also applies to the users of a handle.
  virtual std::optional<Role> roleOf(mlir::Operation *user) const = 0;
  /// The type of what one load gives.
  virtual mlir::Type valueType(mlir::Operation *global) const = 0;
  virtual InitialValue initialValue(mlir::Operation *global,
                                    const Assumptions &assumptions) const = 0;
  virtual bool isMutable(mlir::Operation *global) const = 0;
  /// Whether other code may use the global's storage, which is defined elsewhere or lies in a
  /// memory space of the target.
  virtual bool isSharedStorage(mlir::Operation * /*global*/) const { return false; }
  /// Whether the initial value is plain data, so that a global with an equal one behaves the same.
  virtual bool hasDataAsInitialValue(mlir::Operation *global) const = 0;
  /// What `load` gives as long as nothing has stored, or null.
  virtual mlir::TypedAttr constantFor(mlir::Operation *global, mlir::Operation * /*load*/,
                                      const Assumptions &assumptions) const {
    return initialValue(global, assumptions).constant;
  }
  virtual bool forbidsInlining(mlir::Operation * /*global*/) const { return false; }
  /// Whether the dialect's rules let the global be immutable with this many stores at start-up.
  virtual bool canBeImmutable(mlir::Operation *global, size_t stores) const = 0;
  /// Whether the global has many elements, and the environment can pass it to a function.
  virtual bool isBuffer() const { return false; }

  virtual void setInitialValue(mlir::Operation *global, mlir::TypedAttr constant) const = 0;
  virtual void makeImmutable(mlir::Operation *global) const = 0;
  /// Makes a load or a handle name another global of this kind in the same module.
  virtual void retarget(mlir::Operation *user, mlir::StringAttr name) const = 0;
  /// Must not be called for a buffer.
  virtual mlir::Operation *createLoad(mlir::OpBuilder &builder, mlir::Location location,
                                      mlir::Operation *global) const = 0;
  /// Declares that a load has no effect, which may replace the op. Returns whether anything
  /// changed.
  virtual bool flagImmutable(mlir::Operation *load) const = 0;
};

/// `value` if it is a constant of exactly this type. The verifiers allow merely compatible ones.
mlir::TypedAttr constantOfType(mlir::Attribute value, mlir::Type type);

} // namespace assay::globals
