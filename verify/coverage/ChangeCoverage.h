#pragma once

#include "interpreter/scenario/Trace.h"
#include "verify/coverage/ChangedOps.h"

namespace assay {

/// A coverage target: something that changed code must do during a comparison, for the comparison
/// to say anything about that code.
struct Probe {
  enum class Kind : uint8_t {
    /// A block of the input that holds changed ops is entered.
    Enters,
    /// A changed op is executed.
    Runs,
    /// A loop that holds changed code goes into its body. An op on shaped values is such a loop.
    Iterates,
    /// Such a loop iterates twice in a row.
    Repeats,
    /// A value that changed code computed, or read from an array, is not poison when it is stored,
    /// returned or passed to a call.
    Yields,
  };

  /// Names the probe, as in "the second iteration of 'scf.for' at line 12 of the output".
  std::string describe() const;
  /// Names the op, as in "'scf.for' at line 12 of the output".
  std::string nameOp() const;

  Kind kind;
  Side side;
  core::FunctionId function;
  core::BlockId block;
  /// The probe fires just before this instruction.
  const core::Instruction *instruction;
  mlir::Operation *op;
  /// For `Yields`: the register, and whether the changed code only read it from an array.
  core::Slot slot = 0;
  bool isOnlyMoved = false;
  /// For `Repeats`: the blocks outside the loop that lead to its head.
  llvm::SmallVector<core::BlockId, 1> preheaders = {};

  /// The probe was hit in a concrete run on which the sides agreed.
  bool wasHit = false;
  /// A run reached the probe, but the input was then undefined or, for `Yields`, the value was
  /// poison. A proof about this code may therefore be vacuous.
  bool isSuspect = false;
  /// For `Yields`: such a run showed poison to the environment.
  bool showsPoison = false;
};

/// Coverage of the code that the pass changed. It places `Probe`s in that code, and records which
/// of them were hit in runs on which the sides agreed. The driver uses the probes to reject a
/// `bounded` verdict whose bound leaves out changed code, and a proof that is vacuous.
class ChangeCoverage {
public:
  explicit ChangeCoverage(const Sides &sides);

  /// Records one scenario, in which the sides agreed on the first `agreedSteps` steps.
  void addRuns(const Trace &input, const Trace &output, uint32_t agreedSteps);

  /// The probes in the code that these entries may reach, or start-up if there are none.
  std::vector<Probe *> probesOf(llvm::ArrayRef<EntryId> entries);
  /// Whether these entries must be `unknown` if some changed result is always poison. They must if
  /// the input has uninitialized memory, which is mostly an oversight in a test. Otherwise they may
  /// pass if changed code also yields a real value, or was folded to a poison constant.
  bool poisonBlocksVerdict(llvm::ArrayRef<EntryId> entries);
  bool reachesProbe(llvm::ArrayRef<EntryId> entries) const;
  /// Whether any probe has ever been suspect.
  bool hasSuspects() const { return hasSuspected; }
  bool hasRunAnyProbe() const { return openProbes != allProbes; }

private:
  struct FunctionProbes {
    std::vector<Probe> probes;
    llvm::SmallVector<core::FunctionId, 2> callees;
    /// How many of the probes no run has hit.
    size_t open = 0;
    /// The function, or one that it may call, has probes.
    bool reachesProbe = false;
  };

  llvm::SmallVector<core::FunctionId> rootsOf(Side side, llvm::ArrayRef<EntryId> entries) const;
  void addStep(Side side, const Trace &trace, const Profile &profile, bool hasAgreed);
  static void markCallers(std::vector<FunctionProbes> &all);

  const Sides &sides;
  BySide<std::vector<FunctionProbes>> functions;
  size_t allProbes = 0;
  size_t openProbes = 0;
  bool hasSuspected = false;
  bool hasOutputShownPoison = false;
  bool hasUninitializedMemory;
};

/// Whether the environment saw poison in a value or an element.
bool showsPoison(const Trace &trace);

} // namespace assay
