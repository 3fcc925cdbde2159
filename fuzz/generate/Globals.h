// Globals, and their loads and stores.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// How one dialect spells globals, loads and stores.
struct GlobalKind {
  /// Adds the op to the end of the module.
  void (*declare)(Draft &, const Global &);
  mlir::Operation *(*emitLoad)(Draft &, const Global &);
  void (*emitStore)(Draft &, const Global &, mlir::Value);
};

/// Plans a global with an initial value, often that of an earlier global. The caller must declare
/// it and list it in `draft.symbols`.
Global drawGlobal(Draft &draft, const GlobalKind &kind);

using GlobalFilter = bool (*)(const Global &);
bool hasGlobal(const Draft &draft, const GlobalKind &kind, GlobalFilter filter);
/// A listed global that passes `filter`. Needs `hasGlobal`.
const Global &pickGlobal(Draft &draft, const GlobalKind &kind, GlobalFilter filter);

/// Loads `global` and offers the value.
void emitLoad(Draft &draft, const Global &global);
/// Loads most of the private globals that are new, since only a load makes them observable.
void exposeGlobals(Draft &draft);

void addGlobalAccesses(Table &table, const GlobalKind &kind, OpNames loadOps, OpNames storeOps);

} // namespace assay::generate
