// Functions and calls. A private function is made at its first call, to fit the values at hand, so
// that it runs and its results are used.
#pragma once

#include "fuzz/generate/Regions.h"

namespace assay::generate {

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
/// Calls `callee` and offers the results.
void emitCall(Draft &draft, const Function &callee, mlir::ValueRange arguments);

/// Adds public functions. `ops` are the function op and its return.
void addEntryPoint(Table &table, const FunctionKind &kind, const OpNames &ops, unsigned weight);
/// Adds private, external, recursive and uncalled functions, and calls. `ops` include the call.
void addCalls(Table &table, const FunctionKind &kind, const OpNames &ops);

} // namespace assay::generate
