#pragma once

#include "interpreter/core/Opcode.h"
#include "interpreter/core/Primitive.h"

#include "llvm/Support/Alignment.h"

#include <cstdint>
#include <optional>

namespace assay::core {

/// The position of a register's first word in its frame.
using Slot = uint32_t;
using BlockId = uint32_t;
using FunctionId = uint32_t;
using GlobalId = uint32_t;
using SiteId = uint32_t;
using TableId = uint32_t;

/// The kind of an object. Every kind but `Variable` is a buffer.
enum class Storage : uint8_t {
  /// Loaded and stored as a whole.
  Variable,
  /// Freed, or out of scope. Such a buffer holds poison in place of its array.
  Dead,
  Constant,
  Static,
  Stack,
  Heap,
};

/// What a lent buffer may share its memory with. A later case restricts more than an earlier one.
enum class AliasKind : uint8_t {
  None,
  /// Another buffer that is freed separately, so only a write shows the sharing.
  Clone,
  /// A tensor, which a write or a free would invalidate.
  Tensor,
};

/// The licence of an `Approximate` whose operand may be regrouped with others of its kind. It is
/// the bit of the flag `reassoc`.
constexpr uint32_t regroupingLicence = 1;
/// That of a product and a sum that may or may not be fused. It is the bit of the flag `contract`.
constexpr uint32_t contractionLicence = 32;

constexpr ScalarType storageType = ScalarType::integer(3);

/// A register. It may be assigned many times: the core IR is not in SSA form.
struct Reg {
  Slot slot = 0;
  ScalarType type;
};

/// One of an instruction's fields `a`, `b` and `c`.
struct Field {
  OperandRole role;
  uint32_t value;
};

/// Opcodes.def says what the fields mean for each opcode.
struct Instruction {
  std::array<Field, 3> fields() const {
    const std::array<OperandRole, 3> &roles = infoOf(opcode).roles;
    return {{{roles[0], a}, {roles[1], b}, {roles[2], c}}};
  }
  /// The first field that has this role.
  std::optional<uint32_t> find(OperandRole role) const {
    for (const Field field : fields())
      if (field.role == role)
        return field.value;
    return std::nullopt;
  }

  Opcode opcode = Opcode::Unsupported;
  /// For `Call`: the callee is only one possible target of an indirect call.
  bool isCandidate = false;
  /// For float arithmetic: a flag or an open order allows another grouping.
  bool mayRegroup = false;
  /// With `mayRegroup`: a zero result may have either sign.
  bool ignoresZeroSigns = false;
  /// For a product: `a` is an index, and `b` the stride of its dimension.
  bool scalesIndex = false;
  /// For `Allocate`. Only an opaque op can rely on the alignment.
  llvm::Align alignment = {};
  /// An instruction that moves a value has its type in `op.result`. An instruction on a buffer has
  /// the type of the buffer's array in `op.operand`.
  Operator op;
  Slot result = 0;
  uint32_t a = 0;
  uint32_t b = 0;
  uint32_t c = 0;
  SiteId site = 0;
};

} // namespace assay::core
