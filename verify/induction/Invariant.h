// What is guessed to hold at a cut, and the moments at which it must.
#pragma once

#include "verify/Sides.h"
#include "verify/induction/Fact.h"
#include "verify/prover/Cutter.h"

namespace assay::prover {

struct SidedVariable {
  Side side = Side::Input;
  StateVariable var;

  auto operator<=>(const SidedVariable &) const = default;
};

/// What a place holds at a cut. Places that are alike get the very same term, so that code which a
/// pass left alone cancels out.
struct CandidateInvariant {
  /// From the strongest down.
  enum class Form : uint8_t {
    /// What it holds in the cut's base.
    Unchanged,
    Constant,
    /// What it holds in the base, and `constant` more for each round of the loop so far.
    Counting,
    /// What `leader` holds, which is free or an argument. The input never follows the output.
    EqualTo,
    Free,
  };

  static constexpr unsigned widestCounter = 64;

  Form form = Form::Unchanged;
  SymbolicValue constant = {};
  SidedVariable leader = {};
  /// The leaders that it has had.
  llvm::SmallVector<SidedVariable, 0> tried = {};

  // Of a free place.
  bool mayBePoison = false;
  bool mayHoldPoison = false;
  llvm::SmallVector<uint32_t, 0> referents = {};

  /// It has a variable of its own.
  bool varies() const { return form == Form::Free || form == Form::Counting; }
};

/// One side's half of what holds at a cut.
struct Invariant {
  enum class Kind : uint8_t {
    /// Between calls. Its base is the end of start-up.
    Module,
    /// At the head. Its base is the state in which the loop is entered.
    Loop,
    /// At the start of a function. Its base is the module's state.
    Call,
    /// Its base is the start of the function.
    Return,
  };

  Kind kind = Kind::Module;
  Side side = Side::Input;
  uint32_t id = 0;
  /// But for a loop, only the function counts.
  LoopSite site = {};
  /// The input's half, if this is the output's and the sides meet here.
  Invariant *inputHalf = nullptr;
  /// The reverse. There are several if the output has copies of a loop.
  llvm::SmallVector<Invariant *, 1> outputHalves = {};
  bool isSyncPoint = true;

  std::vector<StateVariable> values = {};
  std::vector<StateVariable> arguments = {};
  /// A place that is not listed is unchanged.
  std::map<StateVariable, CandidateInvariant> candidates = {};
  std::vector<RangeFact> facts = {};
  /// For the kinds whose base is the same at every arrival.
  std::shared_ptr<const Snapshot> base = nullptr;
  /// Until it is, nothing comes after the cut.
  bool isReached = false;
  unsigned revisions = 0;

  /// It is at the start or the return of a summarised function.
  bool isOfSummary() const { return kind == Kind::Call || kind == Kind::Return; }
  const Invariant &primary() const { return inputHalf ? *inputHalf : *this; }
  Invariant &primary() { return inputHalf ? *inputHalf : *this; }
};

/// One side comes to a cut.
struct CutArrival {
  Invariant *invariant;
  Snapshot state;
  /// Null for the invariant's own.
  std::shared_ptr<const Snapshot> ownBase;
  /// What its step has not written is known to meet the invariant.
  bool isSparse = false;

  Term guard = Term::False;
  /// It has met something after which nothing counts, such as undefined behaviour.
  Term hasStopped = Term::False;
  Term turn = Term::False;
  Counter syncPoints = {};
  /// If it comes round a loop: the state and the meeting with which the round began.
  std::shared_ptr<const Snapshot> head = nullptr;
  Term headSyncPoint = Term::False;

  /// When the invariant must hold. It rests only on what came before.
  Term premise = Term::False;
  /// For the input: each arrival of the output that may be at the same meeting, and when it is.
  llvm::SmallVector<std::pair<Term, const CutArrival *>, 1> counterparts = {};

  const Snapshot &base() const { return ownBase ? *ownBase : *invariant->base; }
};

} // namespace assay::prover
