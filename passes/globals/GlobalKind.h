#pragma once

#include "passes/globals/Assumptions.h"

#include "mlir/IR/Builders.h"

#include <optional>

namespace assay::globals {

/// What a global holds before any store.
struct Start {
  /// What every load would give, if that is one known constant.
  mlir::TypedAttr constant = nullptr;
  /// It may be given any value.
  bool isUndefined = false;
  /// The module spells it out.
  bool isExplicit = false;
};

/// How an op that names a global uses it.
enum class Role : uint8_t {
  Load,
  /// Its first operand is the value.
  Store,
  /// Its users are the loads and stores, as with `memref.get_global`.
  Handle,
};

/// One dialect's globals. MLIR has no interface for them, so this stands in for one.
class GlobalKind {
public:
  virtual ~GlobalKind() = default;

  /// Null unless `op` defines a global.
  static const GlobalKind *of(mlir::Operation *op);

  /// Nothing if the op uses the global in any other way. It is asked about a handle's users too.
  virtual std::optional<Role> roleOf(mlir::Operation *user) const = 0;
  /// The type of what one load gives.
  virtual mlir::Type valueType(mlir::Operation *global) const = 0;
  virtual Start start(mlir::Operation *global, const Assumptions &assumptions) const = 0;
  virtual bool isMutable(mlir::Operation *global) const = 0;
  /// Whether its initial value is data, so that an equal one behaves the same.
  virtual bool startsAsData(mlir::Operation *global) const = 0;
  /// What `load` gives as long as nothing has stored, or null.
  virtual mlir::TypedAttr constantFor(mlir::Operation *global, mlir::Operation * /*load*/,
                                      const Assumptions &assumptions) const {
    return start(global, assumptions).constant;
  }
  virtual bool forbidsInlining(mlir::Operation * /*global*/) const { return false; }
  /// Whether the dialect's rules let it be immutable with this many stores at start-up.
  virtual bool canBeImmutable(mlir::Operation *global, size_t stores) const = 0;
  /// It has many elements, and the outside can pass it to a function as an argument.
  virtual bool isBuffer() const { return false; }

  virtual void setStart(mlir::Operation *global, mlir::TypedAttr constant) const = 0;
  virtual void makeImmutable(mlir::Operation *global) const = 0;
  /// Makes a load or a handle name another global of this kind in the same module.
  virtual void retarget(mlir::Operation *user, mlir::StringAttr name) const = 0;
  /// Not for a buffer.
  virtual mlir::Operation *createLoad(mlir::OpBuilder &builder, mlir::Location location,
                                      mlir::Operation *global) const = 0;
  /// Declares that a load has no effect, which may replace it. Returns whether that is news.
  virtual bool flagImmutable(mlir::Operation *load) const = 0;
};

/// Whether loads copy a value of this type, so that equal values cannot be told apart.
bool isValueType(mlir::Type type);

/// `value` if it is a constant of exactly this type. The verifiers allow merely compatible ones.
mlir::TypedAttr constantOfType(mlir::Attribute value, mlir::Type type);

} // namespace assay::globals
