#pragma once

#include "verify/Sides.h"
#include "verify/coverage/ChangedOps.h"

namespace assay {

/// Something that changed code must do in a comparison, for the comparison to say anything of it.
struct Probe {
  enum class Kind : uint8_t {
    /// A block of the input that holds changed ops is entered.
    Enters,
    Runs,
    /// A loop that holds changed code goes into its body. An op on shaped values is such a loop.
    Iterates,
    /// It goes round twice in a row.
    Repeats,
    /// A value that changed code computed, or read from an array, is handed on and is not poison.
    Yields,
  };

  /// Such as "the second iteration of 'scf.for' at line 12 of the output".
  std::string describe() const;
  /// Such as "'scf.for' at line 12 of the output".
  std::string nameOp() const;

  Kind kind;
  Side side;
  core::FunctionId function;
  core::BlockId block;
  /// It is about the moment before this one.
  const core::Instruction *instruction;
  mlir::Operation *op;
  /// For `Yields`.
  core::Slot slot = 0;
  bool isOnlyMoved = false;
  /// For `Repeats`: the blocks outside the loop that lead to its head.
  llvm::SmallVector<core::BlockId, 1> preheaders = {};

  /// Runs that agreed did it.
  bool isRun = false;
  /// Runs got there, but were undefined or had only poison to hand on.
  bool isSuspect = false;
  /// For `Yields`: such a run showed poison to the outside.
  bool showsPoison = false;
};

std::vector<Probe> placeProbes(const core::Program &program, Side side, core::FunctionId id,
                               const OpSet &changed);

} // namespace assay
