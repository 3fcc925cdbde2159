// What each opcode of the core IR reads, writes and may do. Opcodes.def is the table.
#pragma once

#include "llvm/ADT/BitmaskEnum.h"
#include "llvm/ADT/StringRef.h"

#include <array>
#include <cstdint>

namespace assay::core {

/// What one of an instruction's fields `a`, `b` and `c` holds.
enum class OperandRole : uint8_t {
  Unused,

  // A register that is read.
  /// Of the type `op.operand`.
  Operand,
  /// Of the type `op.result`.
  Value,
  /// An element of the array type `op.result`.
  Element,
  /// An array of the type `op.result`.
  Array,
  Condition,
  Pointer,
  Position,
  /// A value of the type `op.result` that goes into memory.
  Stored,
  /// An element that goes into an array or a buffer.
  StoredElement,
  /// An array that is also written, in place.
  ArrayInOut,

  // An index into `Function::lists`.
  Arguments,
  Results,

  // An index into the `Program`'s list of that kind, or into the function's blocks.
  Global,
  Table,
  Function,
  OpaqueEvent,
  Output,
  Block,

  /// A constant whose meaning the opcode gives.
  Number,
};

constexpr bool isRegister(OperandRole role) {
  return role >= OperandRole::Operand && role <= OperandRole::ArrayInOut;
}

/// What code may do, besides computing registers from registers.
enum class EffectSet : uint32_t {
  None = 0,
  // Effects on the global that field `a` names.
  LoadsGlobal = 1 << 0,
  StoresGlobal = 1 << 1,
  TakesAddress = 1 << 2,
  // Effects through a pointer.
  LoadsIndirectly = 1 << 3,
  StoresIndirectly = 1 << 4,
  /// Makes or ends buffers, or reads or changes their status, without touching an element.
  ManagesBuffers = 1 << 5,
  /// Calls a function of the program, which has effects of its own.
  Calls = 1 << 6,
  /// Gives control to the environment, which may read and write all memory that is shared with it.
  CallsEnvironment = 1 << 7,
  Prints = 1 << 8,
  /// Makes a choice that may show, or gives an inexact result.
  Chooses = 1 << 9,
  Reinterprets = 1 << 10,
  MayBeUndefined = 1 << 11,
  /// May exclude the scenario from the comparison.
  Excludes = 1 << 12,
  Traps = 1 << 13,
  /// Runs an op without semantics.
  Opaque = 1 << 14,
  /// Reaches code that cannot even be treated as opaque, and may do anything.
  Unsupported = 1 << 15,
  Terminates = 1 << 16,

  // Effects that `effectsOf` derives from an instruction's operands.
  PassesPointersOut = 1 << 17,
  TakesPointersIn = 1 << 18,
  /// Can tell one NaN from another.
  ReadsFloatBits = 1 << 19,
  /// Hands a symbol to an op without semantics.
  NamesSymbol = 1 << 20,
  LLVM_MARK_AS_BITMASK_ENUM(NamesSymbol)
};
LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

constexpr bool hasAny(EffectSet effects, EffectSet wanted) {
  return (effects & wanted) != EffectSet::None;
}

enum class Opcode : uint8_t {
#define ASSAY_OPCODE(name, hasResult, a, b, c, effects) name,
#include "interpreter/core/Opcodes.def"
};

struct OpcodeInfo {
  llvm::StringLiteral name;
  bool hasResult;
  std::array<OperandRole, 3> roles;
  EffectSet effects;
};

inline constexpr auto opcodeTable = [] {
  using enum EffectSet;
  return std::array{
#define ASSAY_OPCODE(name, hasResult, a, b, c, effects)                                            \
  OpcodeInfo{#name, hasResult, {OperandRole::a, OperandRole::b, OperandRole::c}, (effects)},
#include "interpreter/core/Opcodes.def"
  };
}();

constexpr const OpcodeInfo &infoOf(Opcode opcode) {
  return opcodeTable[static_cast<size_t>(opcode)];
}

constexpr bool isTerminator(Opcode opcode) {
  return hasAny(infoOf(opcode).effects, EffectSet::Terminates);
}

} // namespace assay::core
