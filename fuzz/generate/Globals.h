// Globals and their loads and stores, for any dialect that has them.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

struct GlobalKind {
  /// Adds the op to the end of the module.
  void (*declare)(Draft &, const Global &);
  mlir::Operation *(*emitLoad)(Draft &, const Global &);
  void (*emitStore)(Draft &, const Global &, mlir::Value);
};

/// A new global with an initial value, often the same as an earlier one has. It is neither in the
/// module nor in its symbols yet.
Global drawGlobal(Draft &draft, const GlobalKind &kind);

using GlobalFilter = bool (*)(const Global &);
bool hasGlobal(const Draft &draft, const GlobalKind &kind, GlobalFilter filter);
/// Needs `hasGlobal`.
const Global &pickGlobal(Draft &draft, const GlobalKind &kind, GlobalFilter filter);

/// Loads `global` and offers the value.
void emitLoad(Draft &draft, const Global &global);
/// Loads most of the private globals that are new, since only a load makes them observable.
void exposeGlobals(Draft &draft);

void addGlobalAccesses(Table &table, const GlobalKind &kind, OpNames loadOps, OpNames storeOps);

} // namespace assay::generate
