#pragma once

#include "verify/prover/ArrayStore.h"
#include "verify/prover/State.h"

namespace assay::prover {

/// Stores an element through a pointer to a buffer of this array type, and to that buffer's
/// overlays.
void storeElement(Terms &terms, ArrayStore &arrays, const Memory &memory, State &state,
                  Term pointer, Term position, core::ScalarType type, SymbolicValue element);

/// The condition that the environment has made this position behind the pointer read-only.
Term isReadOnly(Terms &terms, const Memory &memory, Term pointer, Term position,
                core::ScalarType type);

/// Whether the buffers behind two pointers overlay each other.
Term areOverlays(Terms &terms, const Memory &memory, Term pointer, Term other);

/// Frees the buffers that overlay the one behind `pointer`.
void freeOverlays(Terms &terms, const Memory &memory, State &state, Term pointer);

} // namespace assay::prover
