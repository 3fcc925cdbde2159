// Each aim's entries. module/Catalog.cpp lists the aims.
#pragma once

#include "fuzz/generate/Table.h"
#include "fuzz/generate/dialects/Dialects.h"

namespace assay::generate {

void addConstantsAim(Table &table);
void addConstExprsAim(Table &table);
void addGlobalsAim(Table &table);
void addRegionsAim(Table &table);
void addSinkingAim(Table &table);

/// Defines values and uses them far away, which matters to both sinking and isolating a region.
void emitFarUses(Draft &draft);

// Building blocks of several aims. All need the arith dialect.

/// `func` or `util` functions, the two kinds that have calls.
const FunctionKind &drawFunctionKind(Draft &draft);

/// Adds and lists a public function that returns the leftovers of `fill`.
void definePublic(Draft &draft, Slots parameters, Filler fill);
/// Adds an initializer that stores the leftovers of `fill` in new public globals.
void emitObservedInitializer(Draft &draft, Filler fill);
/// An entry for a global whose initializer loads it with an `immutable` flag that is not true yet.
Entry earlyImmutableLoad(unsigned weight);

/// Runs `fill` on one or both sides of a branch, or in an `scf` region or a loop. Where nothing can
/// nest, it runs in place.
void emitNested(Draft &draft, Filler fill);
/// Runs `fill` in a loop of blocks, at least once. Needs `canLoopInBlocks`.
void emitBlockLoop(Draft &draft, Filler fill);
bool canLoopInBlocks(const Draft &draft);

/// Offers a value that depends on `value` and on a visible one.
void emitUse(Draft &draft, mlir::Value value);

/// An initial value for a global. It is often zero, at which a global without one starts too.
mlir::TypedAttr drawInitialValue(Draft &draft, mlir::Type type);
/// A near miss of `value`: its bits at another type, the other zero, or another NaN.
mlir::TypedAttr drawLookAlike(Draft &draft, mlir::TypedAttr value);

} // namespace assay::generate
