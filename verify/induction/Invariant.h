// The invariants of an inductive proof.
//
// Each side's code is *cut* at loop heads, at calls of summarised functions, and between calls. A
// cut point that both sides have is a *sync point*: the sides must pass it equally often, and its
// invariant may relate their variables. An invariant describes each variable relative to a *base*
// state, such as the state in which a loop was entered.
//
// A *summarised* function is not inlined: its body is checked once, between the invariants at its
// start and at its return. A loop is *paired* if it is a sync point. A *round* is an iteration.
#pragma once

#include "verify/Sides.h"
#include "verify/prover/SymbolicExecutor.h"

#include <variant>

namespace assay::prover {

inline bool isInteger(core::ScalarType type) {
  return type == core::ScalarType::integer(type.width());
}

/// A register, argument or memory object of one side, about which an invariant can speak.
struct StateVariable {
  enum class Kind : uint8_t {
    /// What a function was called with, seen from its return.
    Argument,
    /// A live register at the head of a loop, a parameter or a result, by position.
    Value,
    Object,
  };

  Kind kind = Kind::Value;
  uint32_t index = 0;
  core::ScalarType type;

  bool operator==(const StateVariable &) const = default;
  auto operator<=>(const StateVariable &other) const {
    return std::tuple(kind, index, type.key()) <=>
           std::tuple(other.kind, other.index, other.type.key());
  }
};

/// An immutable copy of a symbolic state and its memory, which gives the value of each
/// `StateVariable`.
class Snapshot {
public:
  Snapshot(const State &state, Memory &memory);

  /// Nothing if the state has no such variable.
  std::optional<SymbolicValue> at(StateVariable var) const;
  Cell cell(ObjectId id) const;
  StateVariable variableOf(ObjectId id) const {
    return {StateVariable::Kind::Object, id, object(id).type};
  }
  ObjectId objectCount() const { return committed->size() + newer.size(); }

  bool hasWritten(ObjectId id) const { return written && written->contains(id); }
  /// The objects that were written in the snapshot's step.
  std::vector<ObjectId> writtenObjects() const;
  /// A superset of the objects whose contents differ in `other`.
  std::vector<ObjectId> objectsApartFrom(const Snapshot &other) const;

  SymbolicValues values;
  SymbolicValues arguments;

private:
  const Memory::Object &object(ObjectId id) const {
    return id <= committed->size() ? (*committed)[id - 1] : newer[id - 1 - committed->size()];
  }

  std::shared_ptr<const std::vector<Memory::Object>> committed;
  std::vector<Memory::Object> newer;
  std::shared_ptr<const std::map<ObjectId, Cell>> written;
};

/// A bound on an integer of the input at a cut point, such as `i < n`. Passes that use range
/// analysis rely on such facts.
struct RangeFact {
  enum class Relation : uint8_t { Below, AtMost, AtLeast, Above, SameLowBits };
  /// The subject's value in the invariant's base.
  struct Initial {
    bool operator==(const Initial &) const = default;
  };

  StateVariable subject;
  Relation relation = Relation::AtMost;
  std::variant<Initial, StateVariable, llvm::APInt> bound;
  bool isSigned = false;
  unsigned lowBits = 0;

  /// `implies` and `isTrivial` are syntactic, and serve only to keep reports short.
  bool implies(const RangeFact &other) const;
  bool isTrivial() const;

  /// Whether the relation holds between these values of the subject and the bound.
  bool relates(const llvm::APInt &value, const llvm::APInt &limit) const;
  Term relates(Terms &terms, Term value, Term limit) const;
  /// The condition that the fact holds in `state`. It is true of poison and of absent variables.
  Term holds(Terms &terms, const Snapshot &state, const Snapshot &base) const;
};

struct SidedVariable {
  Side side = Side::Input;
  StateVariable var;

  auto operator<=>(const SidedVariable &) const = default;
};

/// A Houdini candidate: what one variable holds at a cut point. Variables that are taken to be
/// equal get the very same term, so that code which a pass left alone cancels out.
struct CandidateInvariant {
  /// From the strongest to the weakest.
  enum class Form : uint8_t {
    /// The value in the base.
    Unchanged,
    Constant,
    /// The value in the base, plus `constant` for each iteration so far.
    Counting,
    /// The value of `leader`, which is free or an argument. A variable of the input never has a
    /// leader in the output.
    EqualTo,
    Free,
  };

  static constexpr unsigned widestCounter = 64;

  Form form = Form::Unchanged;
  SymbolicValue constant = {};
  SidedVariable leader = {};
  /// The leaders that have been tried.
  llvm::SmallVector<SidedVariable, 0> tried = {};

  // A free variable may be poison, have poison elements, or point to one of these objects.
  bool mayBePoison = false;
  bool mayHoldPoison = false;
  llvm::SmallVector<uint32_t, 0> referents = {};

  /// Whether the value is given by an SMT variable of its own.
  bool varies() const { return form == Form::Free || form == Form::Counting; }
};

/// One side's half of the invariant at a cut point.
struct Invariant {
  enum class Kind : uint8_t {
    /// Between calls, and wherever the environment may call back. The base is the end of start-up.
    Module,
    /// At a loop head. The base is the state in which the loop is entered.
    Loop,
    /// At the start of a summarised function. The base is the module's state.
    Call,
    /// At the return of a summarised function. The base is the start of the function.
    Return,
  };

  Kind kind = Kind::Module;
  Side side = Side::Input;
  uint32_t id = 0;
  /// `site.head` is used only for a loop.
  LoopSite site = {};
  /// Set in the output's half of a sync point.
  Invariant *inputHalf = nullptr;
  /// Set in the input's half. There are several if the output has copies of a loop.
  llvm::SmallVector<Invariant *, 1> outputHalves = {};
  bool isSyncPoint = true;

  std::vector<StateVariable> values = {};
  std::vector<StateVariable> arguments = {};
  /// A variable that is not listed is unchanged.
  std::map<StateVariable, CandidateInvariant> candidates = {};
  std::vector<RangeFact> facts = {};
  /// Set for `Module` and `Call`, whose base is the same at every arrival.
  std::shared_ptr<const Snapshot> base = nullptr;
  /// Some execution has arrived here. A summarised function's body is not executed until its `Call`
  /// is reached, nor the code after a call to it until its `Return` is.
  bool isReached = false;
  /// How many times `weaken` has changed the invariant.
  unsigned revisions = 0;

  bool isOfSummary() const { return kind == Kind::Call || kind == Kind::Return; }
  /// The input's half of a sync point, or else this invariant.
  const Invariant &primary() const { return inputHalf ? *inputHalf : *this; }
  Invariant &primary() { return inputHalf ? *inputHalf : *this; }
};

/// A state in which one side reaches a cut point. The invariant must be shown to hold in it.
struct CutArrival {
  Invariant *invariant;
  Snapshot state;
  /// Null if the base is `invariant->base`.
  std::shared_ptr<const Snapshot> ownBase;
  /// The objects that this step has not written are known to satisfy the invariant.
  bool isSparse = false;

  Term guard = Term::False;
  /// The run has met something after which nothing counts, such as undefined behaviour.
  Term hasStopped = Term::False;
  Term turn = Term::False;
  Counter syncPoints = {};
  /// How many observations of the trace come before the arrival.
  size_t observations = 0;
  /// For an arrival by a back edge: the state and the sync point count at the start of the
  /// iteration.
  std::shared_ptr<const Snapshot> head = nullptr;
  Term headSyncPoint = Term::False;

  /// The condition under which the invariant must hold. It depends only on what came before.
  Term premise = Term::False;
  /// For the input: each arrival of the output that may be at the same sync point, and when it is.
  llvm::SmallVector<std::pair<Term, const CutArrival *>, 1> counterparts = {};

  const Snapshot &base() const { return ownBase ? *ownBase : *invariant->base; }
};

} // namespace assay::prover
