// Functions and globals, for any dialect that has them.
#pragma once

#include "fuzz/generate/Draft.h"
#include "fuzz/generate/Regions.h"

namespace assay::generate {

// Functions and calls. A private function is made at its first call, to fit the values at hand, so
// that it runs and its results are used.

/// How one dialect spells functions, returns and calls.
struct FunctionKind {
  /// Adds the op to the module, with an empty region.
  mlir::Operation *(*declare)(Draft &, const Function &);
  void (*emitReturn)(Draft &, mlir::ValueRange);
  /// Null if the dialect has no call.
  mlir::Operation *(*emitCall)(Draft &, const Function &, mlir::ValueRange);
  /// Whether the op is an affine scope and an automatic allocation scope.
  bool isScope = false;
};

template <typename ReturnOp>
void createReturn(Draft &draft, mlir::ValueRange values) {
  draft.create<ReturnOp>(values);
}

/// Whether a function keeps its declared results, or returns its leftovers.
enum class Results : uint8_t { AsDeclared, Leftovers };

/// Adds `function` to the module and sets its cost. `fill` runs with the parameters visible.
void define(Draft &draft, Function &function, Results results, Filler fill);
/// Adds `function` to the module without a body.
void declareExternal(Draft &draft, const Function &function);
/// Adds a public function. Other code calls it only if the caller lists it in `draft.symbols`.
Function defineEntryPoint(Draft &draft, const FunctionKind &kind);
/// Calls `callee` and offers the results.
void emitCall(Draft &draft, const Function &callee, mlir::ValueRange arguments);

/// Adds public functions. `ops` are the function op and its return.
void addEntryPoint(Table &table, const FunctionKind &kind, const OpNames &ops, unsigned weight);
/// Adds private, external, recursive and uncalled functions, and calls. `ops` include the call.
void addCalls(Table &table, const FunctionKind &kind, const OpNames &ops);

// Globals, and their loads and stores.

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
