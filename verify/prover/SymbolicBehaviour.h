#pragma once

#include "verify/Cause.h"
#include "verify/coverage/ChangeCoverage.h"
#include "verify/prover/ArrayStore.h"
#include "verify/prover/State.h"

#include "llvm/ADT/MapVector.h"

namespace assay::prover {

/// Who has control when the module calls out. An opaque op sees more than an external function
/// does: the bits of a NaN, and strides that lead to no element. It may also write poison, and free
/// buffers.
enum class Party : uint8_t {
  Function,
  OpaqueOp,
  /// An opaque op that neither keeps nor frees a buffer.
  BorrowingOp,
};

/// The conditions under which a run has stopped early, for each way of stopping.
struct ExitConditions {
  Term undefined = Term::False;
  /// The run went past the bound on iterations, recursion or sizes.
  Term exceeded = Term::False;
  Term unsupported = Term::False;
  /// The run exceeded the bound in a state that it had been in before, so it loops for ever.
  Term spins = Term::False;
  /// The run broke a rule that only the input must keep (`Opcode::ExcludedIf`), such as that affine
  /// expressions do not overflow. That counts as undefined in the input, but in the output it only
  /// prevents `proved`, and excuses what follows. It holds only if nothing earlier was undefined.
  Term excluded = Term::False;
};

/// What the environment sees at an external call, a return or a trap. The symbolic `Observation`.
struct SymbolicObservation {
  /// One value or shared object.
  struct Item {
    core::ScalarType type;
    SymbolicValue value;
    /// For a shared object.
    Term handle = Term::False;
    /// The sizes and other layout numbers, which must be equal on both sides.
    llvm::SmallVector<Term, 0> numbers = {};
    /// For an array: how many of its elements are seen, if not all.
    std::optional<Term> length = std::nullopt;
    /// For a tensor that is poison as a whole: the output need not even keep its sizes.
    Term isWhollyPoison = Term::False;
    /// For a pointer that an opaque op gets, or a buffer that is handed over: a bit for each thing
    /// that the receiver may rely on.
    std::optional<Term> guarantees = std::nullopt;
  };

  enum class Kind : uint8_t { Call, Return, Trap };

  Kind kind = Kind::Return;
  /// For `Call`, and for the `Return` from a callback.
  const core::Function *external = nullptr;
  Party party = Party::Function;
  Term happens = Term::False;
  Counter turn;
  Term sharedObjects = Term::False;
  llvm::SmallVector<Item, 2> values;
  /// The first `listedGlobals` are the public globals.
  std::vector<Item> objects;
  uint32_t listedGlobals = 0;
  /// If the public globals are not listed: their values at the start of the step, and by position
  /// those that the step wrote.
  llvm::ArrayRef<Item> settledGlobals;
  std::map<uint32_t, Item> writtenGlobals;
  Term syncPoints = Term::False;
  /// The exits that come before this observation.
  ExitConditions exits;

  /// The environment may end the program here, so that later undefined behaviour excuses nothing.
  bool mayExit() const { return kind == Kind::Call && !external->isPrint; }
};

/// For each of the input's observations, and for the end: the condition that the run may exit there
/// or later, and is defined until then.
std::vector<Term> mayExitFrom(Terms &terms, llvm::ArrayRef<SymbolicObservation> input);

/// A nondeterministic choice that a side may make.
struct SymbolicChoice {
  /// What is chosen: a global's initial value, an arbitrary result, the bits of a NaN, or the
  /// result of a float op that may be inexact.
  enum class Kind : uint8_t { InitialValue, Any, NaN, Approximation };

  Kind kind = Kind::Any;
  Term variable = Term::False;
  Term happens = Term::False;
  /// `subject` and `tag` identify the choice, so that it can be paired with one of the other side.
  /// The subject of an approximation is the exact value.
  Term subject = Term::False;
  /// The flag or op that allows an approximation, or the global whose initial value is chosen.
  uint32_t tag = 0;
  bool isAtStartUp = false;
  /// How many opaque ops enclose the choice. One pass through an opaque op's region stands for
  /// many, so a choice that the input makes further out cannot copy a choice made inside.
  unsigned opaqueDepth = 0;
};

/// The conditions under which a run gets to a `Probe`, and under which it meets the probe's target.
struct ProbeConditions {
  /// A run reaches the probe, and is defined so far.
  Term isReached = Term::False;
  Term isHit = Term::False;
};

/// The result of executing one side symbolically: what it can do in the encoded scenarios.
struct SymbolicBehaviour {
  /// Emptied by `SymbolicExecutor::takeObservations`.
  std::vector<SymbolicObservation> observations;
  ExitConditions exits;
  /// The parts of `exceeded`, by the first instruction of the loop or function.
  llvm::MapVector<const core::Instruction *, Term> overruns;
  /// For each construct without semantics: when it is reached, its description, and the cause.
  std::vector<std::tuple<Term, llvm::StringRef, Cause>> unsupported;
  Term meetsOpaqueOp = Term::False;
  /// The environment supplies sizes, strides or offsets, which are bounded.
  bool hasOpenSizes = false;
  /// In the order in which a run meets them.
  std::vector<SymbolicChoice> choices;
  llvm::DenseMap<const Probe *, ProbeConditions> probes;
};

/// The condition that the output makes observation number `index` of the input, at the same turn,
/// with values that refine the input's, and that `isSound` holds for the output's observation.
Term isObservationMatched(Terms &terms, ArrayStore &arrays,
                          llvm::ArrayRef<SymbolicObservation> input, size_t index,
                          llvm::ArrayRef<SymbolicObservation> output,
                          llvm::function_ref<Term(const SymbolicObservation &)> isSound);

struct ObservationMatch {
  /// The output makes each of the input's observations. Every run ends with an observation, so the
  /// output then makes no others.
  Term all = Term::True;
  /// The output makes those up to the last at which the input may exit, and is defined until then.
  Term untilExit = Term::True;
};

/// Returns nothing once `isOverdue` holds.
std::optional<ObservationMatch> matchObservations(Terms &terms, ArrayStore &arrays,
                                                  llvm::ArrayRef<SymbolicObservation> input,
                                                  llvm::ArrayRef<SymbolicObservation> output,
                                                  llvm::function_ref<bool()> isOverdue);

} // namespace assay::prover
