// A structural diff of a module before and after a transform. Where blame cannot name a rewrite,
// the most telling change is what separates one bug from another.
#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <bitset>
#include <string>
#include <vector>

namespace assay {

/// What an op does, whatever its dialect. A change to an earlier role says more about a bug.
enum class OpRole : uint8_t {
  Global,
  Function,
  Store,
  Call,
  Load,
  WithRegions,
  Computation,
  Constant,
  Argument,
  Terminator
};

/// Changes of one family are how one bug may look in different modules.
enum class ChangeFamily : uint8_t { MovesAnEffect, AltersAnEffect, LosesABlock };

struct Change {
  /// An earlier kind says more, since it brings later ones with it. The kinds from `Erases` to
  /// `ReordersOperands` rank equally.
  enum class Kind : uint8_t {
    NullOperand,
    NewFunction,
    LostGlobal,
    LostBlock,
    LostArgument,
    Erases,
    Replaces,
    Moves,
    Alters,
    ReordersOperands,
    Adds
  };

  /// Such as "moves a load" or "replaces arith.shrsi". Signatures contain this text.
  std::string describe() const;
  /// Whether the change identifies an op of some dialect, and not only a role.
  bool namesAnOp() const;
  /// Nothing for a change that may come with any bug.
  std::optional<ChangeFamily> family() const;

  Kind kind = Kind::Adds;
  OpRole role = OpRole::Global;
  /// The name of the changed op. Empty if its role stands for it.
  std::string op = {};

  // The remaining fields are set only by `ChangeDetail::Fine`.
  bool hasOnlyConstantOperands = false;
  /// The names of the computations that define the op's operands, sorted.
  std::vector<std::string> sources = {};
  /// Which kinds of affine division the input has. See `divisionNames`.
  std::bitset<4> divisions = {};
};

void visitFields(auto &visit, Change &change) {
  auto &[kind, role, op, hasOnlyConstantOperands, sources, divisions] = change;
  visit(kind, role, op, hasOnlyConstantOperands, sources, divisions);
}

enum class ChangeDetail : uint8_t {
  /// Names only computations. Other ops go by their roles.
  Coarse,
  /// Also names ops with regions, the sources of operands and the kinds of affine division. This is
  /// for when the pattern is unknown or matches any op, so that only the IR tells bugs apart.
  Fine,
};

/// The most telling change from `before` to `after`, if there is any. Ops are paired by location
/// where that matches, and otherwise in order. `after` need not verify.
std::optional<Change> findMainChange(mlir::ModuleOp before, mlir::ModuleOp after,
                                     ChangeDetail detail);

/// Whether any change from `before` to `after` is of this family.
bool hasChangeOf(ChangeFamily family, mlir::ModuleOp before, mlir::ModuleOp after);

/// Whether the op writes output, which the environment observes as it does an external call.
bool prints(mlir::Operation *op);

} // namespace assay
