#pragma once

#include "verify/Cause.h"
#include "verify/coverage/Probe.h"
#include "verify/prover/Arrays.h"
#include "verify/prover/State.h"

#include "llvm/ADT/MapVector.h"

namespace assay::prover {

/// Who has control outside. An opaque op sees more than a function does: the bits of a NaN, and
/// strides that lead to no element. It may also write poison, and free buffers.
enum class Party : uint8_t { Function, OpaqueOp };

/// The ways in which a use may fail to reach its end, up to some step.
struct ExitConditions {
  Term undefined = Term::False;
  /// It went past the bound on iterations, recursion or sizes.
  Term exceeded = Term::False;
  Term unsupported = Term::False;
  /// It exceeded the bound in a state that it had been in before, and so never gets further.
  Term spins = Term::False;
  /// It met `Opcode::ExcludedIf`. What follows is then not `undefined`.
  Term excluded = Term::False;
};

/// A moment at which the outside may get control.
struct SymbolicObservation {
  struct Item {
    core::ScalarType type;
    SymbolicValue value;
    /// For a shared object.
    Term handle = Term::False;
    /// The numbers of its layout, which must be the same on both sides.
    llvm::SmallVector<Term, 0> numbers = {};
    /// For an array: how many of its elements are seen, if not all.
    std::optional<Term> length = std::nullopt;
    /// For a tensor: it is poison as a whole, so that not even its sizes need be kept.
    Term isWhollyPoison = Term::False;
    /// For a pointer that an opaque op gets: a bit for each thing that the op may rely on.
    std::optional<Term> guarantees = std::nullopt;
  };

  enum class Kind : uint8_t { Call, Return, Trap };

  Kind kind = Kind::Return;
  /// For `Call`.
  const core::Function *external = nullptr;
  Party party = Party::Function;
  Term happens = Term::False;
  Counter turn;
  Term sharedObjects = Term::False;
  llvm::SmallVector<Item, 2> values;
  /// The first `listedGlobals` are the public globals.
  std::vector<Item> objects;
  uint32_t listedGlobals = 0;
  /// If they are not listed: all as the step found them, and by position those that it wrote.
  llvm::ArrayRef<Item> settledGlobals;
  std::map<uint32_t, Item> writtenGlobals;
  Term syncPoints = Term::False;
  /// Those that came before it.
  ExitConditions exits;
};

/// A choice that a side may make.
struct SymbolicChoice {
  enum class Kind : uint8_t { InitialValue, Any, NaN, Approximation };

  Kind kind = Kind::Any;
  Term variable = Term::False;
  Term happens = Term::False;
  /// With `tag`, what the choice is about, so that it can be paired with one of the other side.
  /// For an approximation it is the exact value.
  Term subject = Term::False;
  /// An approximation's licence, or the global whose initial value it is.
  uint32_t tag = 0;
  bool isAtStartUp = false;
  /// How many opaque ops are running it. The one run of theirs stands for many, and a choice that
  /// the input makes further out cannot follow them all.
  unsigned opaqueDepth = 0;
};

struct ProbeConditions {
  /// A run gets there, and is defined so far.
  Term isReached = Term::False;
  Term isHit = Term::False;
};

/// What one side can do under the uses being encoded.
struct SymbolicBehaviour {
  /// Since the encoder last took them.
  std::vector<SymbolicObservation> observations;
  ExitConditions exits;
  /// The parts of `exceeded`, by the first instruction of the loop or function.
  llvm::MapVector<const core::Instruction *, Term> overruns;
  /// When each thing without semantics is met, what it is, and of which kind.
  std::vector<std::tuple<Term, llvm::StringRef, Cause>> unsupported;
  Term meetsOpaqueOp = Term::False;
  /// The outside supplies sizes, strides or offsets, which are bounded.
  bool hasOpenSizes = false;
  /// In the order in which a run meets them.
  std::vector<SymbolicChoice> choices;
  llvm::DenseMap<const Probe *, ProbeConditions> probes;
};

/// That the output makes observation number `index` of the input, at the same turn, with values
/// that refine the input's, and that `isSound` holds for the output's.
Term isObservationMatched(Terms &terms, ArrayStore &arrays, llvm::ArrayRef<SymbolicObservation> input,
                          size_t index, llvm::ArrayRef<SymbolicObservation> output,
                          llvm::function_ref<Term(const SymbolicObservation &)> isSound);

/// That the output makes each of the input's observations. Every run ends with one, so it then
/// makes no others either. Gives up if `isOverdue` says so.
std::optional<Term> observationsRefine(Terms &terms, ArrayStore &arrays,
                                       llvm::ArrayRef<SymbolicObservation> input,
                                       llvm::ArrayRef<SymbolicObservation> output,
                                       llvm::function_ref<bool()> isOverdue);

} // namespace assay::prover
