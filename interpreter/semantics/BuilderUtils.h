// Helpers over `core::Builder` for rules to build with: index arithmetic, loops and conditionals.
#pragma once

#include "interpreter/core/Builder.h"
#include "interpreter/core/Layout.h"
#include "interpreter/semantics/ScalarRules.h"

namespace assay {

class Lowering;

using Registers = llvm::SmallVector<core::Reg, 4>;

constexpr llvm::StringLiteral negativeSize = "a size is negative or poison";
constexpr llvm::StringLiteral tooManyElements = "the number of elements overflows";
/// No size or product of sizes reaches two to this power.
constexpr unsigned sizeBits = 48;

/// Whether the magnitude of a signed number is at least 2^`exponent`.
core::Reg reachesPowerOfTwo(core::Builder &b, core::Reg number, unsigned exponent);

/// States a precondition that only the input of a check has, and that poison breaks too. Undefined
/// behaviour excuses as much there as an exclusion, and leaves the terms of later checks the same
/// as the output's.
inline void excludeFromInputIf(core::Builder &b, core::Reg condition, llvm::StringRef reason) {
  b.undefinedIf(condition, reason);
}

/// Emits arithmetic on sizes, strides and positions, at `core::positionType`. Static numbers are
/// folded, so they cost nothing at run time.
class Positions {
public:
  explicit Positions(core::Builder &b) : b(b) {}
  explicit Positions(Lowering &lowering);

  core::Reg constant(int64_t value) const { return b.integer(core::positionType, value); }
  Registers constants(llvm::ArrayRef<int64_t> values) const;
  core::Reg fromIndex(core::Reg index) const {
    return b.resize(core::Primitive::SExt, index, core::positionType);
  }

  core::Reg add(core::Reg lhs, core::Reg rhs) const;
  core::Reg multiply(core::Reg lhs, core::Reg rhs) const;
  core::Reg scale(core::Reg index, core::Reg stride) const;
  core::Reg product(llvm::ArrayRef<core::Reg> factors) const;
  /// One less than the size, but not below zero.
  core::Reg lastIndex(core::Reg size) const;
  Registers rowMajorStrides(llvm::ArrayRef<core::Reg> sizes) const;

  core::Reg isOne(core::Reg value) const { return b.equal(value, constant(1)); }
  /// Also true for a negative index.
  core::Reg isOutside(core::Reg index, core::Reg size) const {
    return b.negate(b.apply(core::Primitive::ULess, index, size));
  }
  core::Reg isEmpty(llvm::ArrayRef<core::Reg> sizes) const;
  /// Short-circuit logic: `rhs` is ignored, even if it is poison, where `lhs` decides.
  core::Reg andAlso(core::Reg lhs, core::Reg rhs) const;
  core::Reg orElse(core::Reg lhs, core::Reg rhs) const;

  /// Checks the sizes of a new tensor or buffer. A negative size is undefined, and too large a
  /// product excludes the scenario. A size of zero counts as one there.
  void checkSizes(llvm::ArrayRef<core::Reg> sizes) const;
  /// Undefined behaviour unless the sizes are equal.
  void requireEqual(llvm::ArrayRef<core::Reg> lhs, llvm::ArrayRef<core::Reg> rhs) const;

private:
  core::Builder &b;
  /// Only the input of a check stays below `sizeBits`. The output may pad what it gets.
  bool limitsSizes = false;
};

struct LoopBounds {
  core::Reg lower;
  core::Reg upper;
  core::Reg step;
  Signedness signedness = Signedness::Signed;
};

/// Ends the current block by going on to the next iteration.
using NextIteration = llvm::function_ref<void()>;

/// Emits a loop as in `scf.for`: a step that is not positive, or an overflow of the counter, is
/// undefined. `body` must end with a terminator.
void countedLoop(core::Builder &b, const LoopBounds &bounds,
                 llvm::function_ref<void(core::Reg counter, NextIteration)> body);
/// Emits a nest of counted loops, the first outermost.
void nestedLoops(core::Builder &b, llvm::ArrayRef<LoopBounds> bounds,
                 llvm::function_ref<void(llvm::ArrayRef<core::Reg> counters, NextIteration)> body);

/// Emits a loop nest over all indices of a shape, in row-major order. Calls `body` once.
void forEachIndex(core::Builder &b, llvm::ArrayRef<core::Reg> sizes,
                  llvm::function_ref<void(llvm::ArrayRef<core::Reg> indices)> body);

/// Emits `if (condition) body();`, which is undefined if the condition is poison.
void runIf(core::Builder &b, core::Reg condition, llvm::function_ref<void()> body);
/// Emits `condition ? compute() : otherwise`. Unlike `select`, it runs `compute` only if needed.
core::Reg computeIf(core::Builder &b, core::Reg condition, llvm::function_ref<core::Reg()> compute,
                    core::Reg otherwise);

} // namespace assay
