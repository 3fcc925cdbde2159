#pragma once

#include "interpreter/core/Primitive.h"

#include "llvm/Support/Alignment.h"

#include <cstdint>

namespace assay::core {

/// The position of a register's first word in its frame.
using Slot = uint32_t;
using BlockId = uint32_t;
using FunctionId = uint32_t;
using GlobalId = uint32_t;
using SiteId = uint32_t;
using TableId = uint32_t;

/// What kind of object a pointer points at. All but the first are buffers.
enum class Storage : uint8_t {
  /// It is loaded and stored whole.
  Variable,
  /// Freed, or out of scope. Such a buffer holds poison in place of its array.
  Dead,
  Constant,
  Static,
  Stack,
  Heap,
};

/// How a buffer may share its memory with another value.
enum class Loan : uint8_t {
  None,
  /// With a buffer that is freed by itself, so only a write shows the sharing.
  Clone,
  /// With a tensor, which a write or a free would pull away.
  Tensor,
};

constexpr ScalarType storageType = ScalarType::integer(3);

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
  /// result = a * b + c, on floats
  MultiplyAdd,
  /// result = a
  Copy,
  /// result = the bits of a, whose type is `op.operand`, at another type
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
  /// If a is true and not poison, the input's use is excluded, and the output's shows nothing.
  ExcludedIf,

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

  // An array has an element at every position, and no size. If it is poison, so is each element.
  /// result = an array with a at every position
  FilledArray,
  /// result = an array that holds table number a
  ConstantArray,
  /// result = an array with the elements of a
  CloneArray,
  /// result = a[b]
  GetElement,
  /// a[b] = c, in place. So a comes from one of the first three, and has not been handed on.
  SetElement,
  /// result = a pointer to a buffer of length b and `Storage` c. It takes over the new array a.
  Allocate,
  /// result = the `Storage` of *a
  StorageOf,
  /// (*a)[b] = c, where the buffer is not dead
  StoreElement,
  /// Says that *a may or may not share its memory, as `Loan` b does.
  Lend,
  /// If *a is lent, a concrete run is inexact from here on, and the prover proves nothing.
  NeedOwn,
  /// result = a token for `LeaveScope`
  EnterScope,
  /// Ends the stack buffers that were allocated since the token a was made.
  LeaveScope,

  /// Calls function number a. Register list b holds the arguments, and list c takes the results.
  Call,
  /// A call to the outside under the name of this function, with lists b and c as for `Call`.
  Event,
  /// The same, for opaque event number a. The prover goes on, but a concrete run ends here.
  OpaqueEvent,
  /// Prints list b as output number a. The outside sees that, but cannot act or see any memory.
  Print,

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
  /// For `Allocate`. Only an opaque op can rely on it.
  llvm::Align alignment = {};
  /// Every instruction that moves a value has its type in `op.result`. One on a buffer has the
  /// type of the buffer's array in `op.operand`.
  Operator op;
  Slot result = 0;
  uint32_t a = 0;
  uint32_t b = 0;
  uint32_t c = 0;
  SiteId site = 0;
};

} // namespace assay::core
