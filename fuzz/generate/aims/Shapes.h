// What several aims are made of. All of it needs the arith dialect.
#pragma once

#include "fuzz/generate/dialects/Parts.h"

namespace assay::generate {

/// A kind of function that has a call.
const FunctionKind &drawFunctionKind(Draft &draft);

/// Adds and lists a public function that returns the leftovers of `fill`.
void definePublic(Draft &draft, Slots parameters, Filler fill);
/// Adds an initializer that leaves the leftovers of `fill` in new public globals.
void emitObservedInitializer(Draft &draft, Filler fill);
/// Declares an immutable global whose initializer also loads it, with a flag that is not true yet.
Entry flaggingEarly(unsigned weight);

/// Runs `fill` on one or both sides of a branch, or in an `scf` region or a loop. Where nothing can
/// nest, it runs in place.
void emitNested(Draft &draft, Filler fill);
/// Runs `fill` in a loop of blocks, at least once. Needs `canLoopInBlocks`.
void emitBlockLoop(Draft &draft, Filler fill);
bool canLoopInBlocks(const Draft &draft);

/// Offers a value that depends on `value` and on a visible one.
void emitUse(Draft &draft, mlir::Value value);

/// Often zero, which is also what a global without one starts at.
mlir::TypedAttr drawInitialValue(Draft &draft, mlir::Type type);
/// The same bits at another type, the other zero, or another NaN.
mlir::TypedAttr drawLookAlike(Draft &draft, mlir::TypedAttr value);

} // namespace assay::generate
