#pragma once

#include "passes/globals/GlobalTable.h"

namespace assay::globals {

/// The "may I?" of each rewrite in Rewrites.h. Nothing here changes the IR.
class Legality {
public:
  Legality(const GlobalTable &table, const Assumptions &assumptions)
      : table(table), assumptions(assumptions) {}

  Start startOf(const Global &global) const { return global.kind->start(global.op, assumptions); }

  /// The table has every store that can happen.
  bool isSealed(const Global &global) const;
  /// It is sealed, and no store can run once start-up is over.
  bool isFixedByStartUp(const Global &global) const;
  /// Start-up always stores to it before anything can see what it started with.
  bool isStoredBeforeSeen(const Global &global) const;

  /// The one constant that all its stores write, if it has stores.
  mlir::TypedAttr storedConstant(const Global &global) const;
  /// Whether starting as `constant` makes no difference that can be seen.
  bool mayStartAs(const Global &global, mlir::TypedAttr constant) const;

  /// The one global that all its stores copy, if it has stores and could be replaced.
  Global *copiedGlobal(const Global &copy) const;
  /// `source` never changes once it has been copied.
  bool isFixedOnceCopied(const Global &copy, const Global &source) const;
  /// No load can tell the two apart before the first copy.
  bool agreesBeforeCopy(const Global &copy, const Global &source) const;

  bool mayBecomeImmutable(const Global &global) const;
  /// Whether a load that declares no effect, and so may move, still reads the same.
  bool mayFlagImmutable(mlir::Operation *load) const;

  /// Its loads always give what it starts with, and it does not object to their being replaced.
  bool mayInlineLoads(const Global &global) const;
  /// Null if the load has no constant, or one that is too large to repeat.
  mlir::TypedAttr constantFor(mlir::Operation *load) const;

  bool isUnused(const Global &global) const;

  /// It is a constant that nothing can tell from an equal one.
  bool mayMerge(const Global &global) const;
  /// Equal for globals that differ only in name and location.
  using Identity = std::tuple<mlir::Operation *, mlir::OperationName, mlir::Attribute>;
  static Identity identityOf(const Global &global);

private:
  const GlobalTable &table;
  Assumptions assumptions;
};

} // namespace assay::globals
