// Searches for the plainest scalar that still has some property.
#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay {

/// The nearest float, or the integer that wraps to it.
llvm::APInt bitsOfNumber(core::ScalarType type, double number);

/// Is offered only values that are plainer than the last one it took. Returns whether it takes one.
using ValueTaker = llvm::function_ref<bool(const llvm::APInt &bits)>;

/// Offers a handful of values, from zero up, until one is taken.
void offerSmallValues(core::ScalarType type, const llvm::APInt &bits, ValueTaker take);

/// For when those will not do. An integer goes down in magnitude. A float becomes a small whole
/// number if it can, and else gets few digits and an exponent near zero.
void searchPlainerValue(core::ScalarType type, const llvm::APInt &bits, ValueTaker take);

} // namespace assay
