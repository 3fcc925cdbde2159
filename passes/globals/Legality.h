#pragma once

#include "passes/globals/GlobalTable.h"

namespace assay::globals {

/// Decides when each rewrite of Rewrites.h keeps the program's behaviour. Never changes the IR.
class Legality {
public:
  Legality(const GlobalTable &table, const Assumptions &assumptions)
      : table(table), assumptions(assumptions) {}

  InitialValue initialValueOf(const Global &global) const {
    return global.kind->initialValue(global.op, assumptions);
  }

  /// The table has every store to the global that can happen.
  bool areAllStoresKnown(const Global &global) const;
  /// All stores are known, and none can run once start-up is over.
  bool isFixedByStartUp(const Global &global) const;
  /// Start-up always stores to the global before anything can see its initial value.
  bool isStoredBeforeSeen(const Global &global) const;

  /// The one constant that all stores to the global write. Null if there is none.
  mlir::TypedAttr storedConstant(const Global &global) const;
  /// Whether giving the global the initial value `constant` makes no observable difference.
  bool mayStartAs(const Global &global, mlir::TypedAttr constant) const;

  /// The one global that all stores to `copy` copy, if `copy` could be replaced by it. Otherwise
  /// null.
  Global *copiedGlobal(const Global &copy) const;
  /// `source` never changes once it has been copied.
  bool isFixedOnceCopied(const Global &copy, const Global &source) const;
  /// No load can tell `copy` from `source` before the first copy is made.
  bool agreesBeforeCopy(const Global &copy, const Global &source) const;

  bool mayBecomeImmutable(const Global &global) const;
  /// Whether a load that declares no effect, and so may move, still reads the same.
  bool mayFlagImmutable(mlir::Operation *load) const;

  /// Every load gives the initial value, and no attribute forbids replacing the loads.
  bool mayInlineLoads(const Global &global) const;
  /// Null if the load has no constant, or one that is too large to repeat.
  mlir::TypedAttr constantFor(mlir::Operation *load) const;

  bool isUnused(const Global &global) const;

  /// The global is a constant that nothing can tell from an equal one.
  bool mayMerge(const Global &global) const;
  /// Equal for globals that differ only in name and location.
  using Identity = std::tuple<mlir::Operation *, mlir::OperationName, mlir::Attribute>;
  static Identity identityOf(const Global &global);

private:
  const GlobalTable &table;
  Assumptions assumptions;
};

} // namespace assay::globals
