#pragma once

#include "interpreter/core/Primitive.h"

#include <cstdint>

namespace assay::core {

/// The position of a register's first word in its frame.
using Slot = uint32_t;
using BlockId = uint32_t;
using FunctionId = uint32_t;
using GlobalId = uint32_t;
using SiteId = uint32_t;

/// A register. It may be assigned many times: the core IR is not in SSA form.
struct Reg {
  Slot slot = 0;
  ScalarType type;
};

/// `a`, `b` and `c` are the fields of `Instruction`, and are slots unless a comment says otherwise.
enum class Opcode : uint8_t {
  /// result = op(a, b), poison if either is. A unary operator has b == a.
  Compute,
  /// The same, where `op.isNarrowInteger()`.
  ComputeNarrow,
  /// result = a
  Copy,
  /// result = the bits of a, at another type
  Reinterpret,
  /// result = a ? b : c. Poison in the arm not taken is ignored.
  Select,
  /// result = b ? poison : a
  PoisonIf,
  /// result = b ? any value : a
  Choose,
  /// result = some value near a. `c` is a number that names the licence for the error.
  Approximate,
  /// Undefined behaviour if a is true or poison.
  UndefinedIf,

  /// result = global number a
  LoadGlobal,
  /// global number a = b
  StoreGlobal,
  /// result = a pointer to global number a
  AddressOf,
  /// result = *a, where a is neither null nor poison
  Load,
  /// *a = b, likewise
  Store,

  /// Calls function number a. Register list b holds the arguments, and list c takes the results.
  Call,
  /// A call to the outside under the name of this function, with lists b and c as for `Call`.
  Event,

  // Terminators.
  /// To block a.
  Jump,
  /// To block b if a is true, else to block c. Undefined if a is poison.
  Branch,
  /// Returns register list b.
  Return,
  /// A failed assertion, which ends the use.
  Trap,
  Undefined,
  /// Stands for an op, a flag or a type that has no semantics.
  Unsupported,
};

constexpr bool isTerminator(Opcode opcode) { return opcode >= Opcode::Jump; }

struct Instruction {
  Opcode opcode = Opcode::Unsupported;
  /// For `Call`: it is one of the candidates of an indirect call, and perhaps never made.
  bool isCandidate = false;
  /// Every instruction that moves a value has its type in `op.result`.
  Operator op;
  Slot result = 0;
  uint32_t a = 0;
  uint32_t b = 0;
  uint32_t c = 0;
  SiteId site = 0;
};

} // namespace assay::core
