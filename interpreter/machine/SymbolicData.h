// A run may have *symbolic* data: values that are not known, and are tracked by a fingerprint of
// how they were computed. Control, positions and pointers stay concrete, so one run covers all
// data.
#pragma once

#include "interpreter/core/Program.h"

namespace assay {

class Elements;

/// The bits of what `fingerprint` gives. The rest of a word is free for a `SymbolicData` to use.
constexpr unsigned fingerprintBits = 59;

inline uint64_t fingerprint(uint64_t first, uint64_t second) {
  const auto fold = [](uint64_t lhs, uint64_t rhs) {
    const unsigned __int128 product = static_cast<unsigned __int128>(lhs) * rhs;
    return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
  };
  // The constants are digits of pi.
  const uint64_t mixed = fold(first ^ 0xA4093822299F31D1, second ^ 0xBE5466CF34E90C6D);
  return fold(mixed ^ 0xC0AC29B7C97C50DD, (first + second) ^ 0x9216D5D98979FB1B) >>
         (64 - fingerprintBits);
}

/// Gives meaning to the instructions that meet symbolic data. A result of false ends the run as
/// unsupported.
class SymbolicData {
public:
  virtual ~SymbolicData() = default;

  /// Runs an instruction on scalars that has a symbolic operand, or that makes a choice.
  virtual bool evaluate(const core::Instruction &instruction, core::Word *frame) = 0;
  /// Reads an array at a symbolic position.
  virtual bool gather(const Elements &array, const core::Word &position, core::Word &result) = 0;

  // What the machine has just done with the contents of a `core::Table`.
  virtual void noteLoad(const Elements &array, int64_t position, core::Word &result) = 0;
  virtual void noteStore(const Elements &buffer, int64_t position, const core::Word &value) = 0;
  /// Whether the outcome of an instruction on two whole buffers, or on one twice, is the same
  /// wherever the environment has put them.
  virtual bool allowsUseOf(const Elements &first, const Elements &second) = 0;
  virtual void notePoisonArray() = 0;

  /// Whether `noteLoad` is needed.
  bool watchesLoads = false;
};

} // namespace assay
