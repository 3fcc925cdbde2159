#pragma once

namespace assay {

/// The width of `index` on the target. The value of each case is its number of bits.
enum class IndexWidth : unsigned { Bits32 = 32, Bits64 = 64 };

} // namespace assay
