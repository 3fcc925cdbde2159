// The same bytes as arrays of two element types, on a little-endian target. Position 0 is the same
// byte in both.

#pragma once

#include "interpreter/machine/Value.h"

#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <utility>

namespace assay {

/// What a store of `value` at `position` of the other array makes of the elements of `overlay`. A
/// NaN leaves poison, since its bits are open.
llvm::SmallVector<std::pair<int64_t, Value>> changesByStore(const Elements &overlay,
                                                            int64_t position, const Value &value);

/// The elements from `first` up to `end` that the bytes of `array` make at another type.
Elements viewBytesAs(const Value &array, core::ScalarType element, int64_t first, int64_t end);

} // namespace assay
