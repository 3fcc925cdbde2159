// A *kernel* is an entry that only computes: from its arguments and constants to its results and
// the buffers that it gets. One call then stands for all, and the two sides can be compared by the
// structure of that computation, without a solver.
#pragma once

#include "verify/Sides.h"

namespace assay {

/// The sides must have been lowered with `Model::keepsStructure`.
struct Kernel {
  const Sides &sides;
  EntryId entry;
  /// The user has granted real arithmetic for all floats.
  bool floatsAreReal;

  const Interface::Entry &declaration() const { return sides.interface.entries[entry]; }
  llvm::ArrayRef<core::BoundaryType> arguments() const { return declaration().signature.arguments; }
  core::FunctionId function(Side side) const {
    return functionOf(sides.program(side), sides.interface, entry);
  }
  bool assumes(Assumption assumption) const { return sides.interface.assumed.has(assumption); }

  bool mayOverlap(unsigned argument, unsigned other) const;
  bool mayOverlapAnother(unsigned argument) const;
  /// Whether any element of the argument may be written, also one that the input leaves alone.
  bool isWritable(unsigned argument) const;
  /// Whether the entry is a kernel on both sides.
  bool onlyComputes() const;
};

/// What one method has made of a kernel.
struct KernelResult {
  enum class Kind : uint8_t {
    NotApplicable,
    OutOfBudget,
    /// The sides compute different terms, which may yet have the same value.
    Mismatch,
    Proved,
  };

  Kind kind = Kind::NotApplicable;
  /// For `--explain`: the method, and then any maps.
  std::vector<std::string> explanation = {};
  /// Where the method stopped, in words.
  std::string failure = {};
  /// The input shows poison or has guards on data, so the proof may say nothing about some code.
  bool needsAudit = false;
  /// After a mismatch: sizes at which a run should show it, as `sizeCount` counts them.
  std::vector<std::vector<int64_t>> suspectSizes = {};
};

} // namespace assay
