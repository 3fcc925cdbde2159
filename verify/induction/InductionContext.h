#pragma once

#include "interpreter/core/Effects.h"
#include "interpreter/core/Layout.h"
#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/induction/HistoryAnalysis.h"
#include "verify/induction/Invariant.h"
#include "verify/induction/QueryEngine.h"
#include "verify/prover/Environment.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::prover {

/// The SMT variables that stand for arbitrary ("havocked") values at cut points. Each is keyed by
/// where it is used, so executing the same code under the same candidates gives the same terms, and
/// no query reaches the solver twice.
class HavocVariables {
public:
  HavocVariables(Terms &terms, ArrayStore &arrays)
      : terms(terms), arrays(arrays), position(terms.variable(core::positionType.width())) {}

  /// Replaces the values in `state`, which holds the base, by arbitrary ones that satisfy the
  /// invariant. `visit` tells apart the times that a step passes the cut point.
  void assume(const Invariant &invariant, State &state, Memory &memory, uint32_t step,
              Counter visit, llvm::ArrayRef<SymbolicValue> arguments = {});

  Term choice(uint32_t step, uint32_t number, unsigned width) {
    return named({Role::Choice, step, number, {}, {}}, width);
  }
  /// Models an inexact float result as an uninterpreted function of the exact one. There is one
  /// function for each `licence`, which is a `SymbolicChoice::tag`.
  Term approximation(uint32_t licence, Term exact);
  /// The element at a fixed but arbitrary position. What is proved of it holds for all elements.
  SymbolicValue anyElement(Term array, core::ScalarType element) {
    return arrays.read(array, position, element);
  }

private:
  enum class Role : uint8_t {
    Bits,
    Poison,
    Rounds,
    Choice,
    // The remaining roles are tables.
    Elements,
    ElementPoison,
    Approximation
  };
  struct Name {
    Role role;
    uint32_t step;
    uint32_t number;
    uint32_t invariant;
    StateVariable var;

    auto operator<=>(const Name &) const = default;
  };

  Term named(const Name &name, unsigned width);
  /// The iteration count of a loop, which both sides of a sync point share.
  Term roundsSoFar(const Invariant &invariant, core::ScalarType type, uint32_t step, Counter visit);
  SymbolicValue anyValue(const Invariant &invariant, StateVariable var, ObjectId objectCount,
                         uint32_t step, Counter visit);

  Terms &terms;
  ArrayStore &arrays;
  Term position;
  std::map<std::pair<Name, unsigned>, Term> variables;
};

/// The state that all induction attempts on a pair of modules share: the term graph, the solver and
/// its caches, and what is known of both programs' globals and calls.
struct InductionContext {
  InductionContext(const Sides &sides, const CheckOptions &options,
                   llvm::ArrayRef<HistoryTraits> histories);

  const core::Program &program(Side side) const { return sides.program(side); }

  /// Adds a private global to `interface`. Returns false if it is public already, or the output has
  /// no global just like it.
  bool makePublic(core::GlobalId inputGlobal);

  const Sides &sides;
  const CheckOptions &options;
  Terms terms;
  Environment environment;
  Solver solver;
  QueryEngine queries;
  HavocVariables havoc;

  /// The interface of the sides, plus the private globals whose address escapes. Treating those as
  /// public from the start is sound, since it only lets the environment do more.
  Interface interface;
  BySide<core::CallGraph> calls;
  /// The object of each global. Globals with the same name and type on both sides get the same id,
  /// so that pointers to them are equal.
  BySide<std::vector<ObjectId>> globalObjects;
  ObjectId globalCount = 0;
  /// The globals that may hold a pointer.
  BySide<std::vector<ObjectId>> referenceGlobals;
  /// The entries during which a callback could matter, and the functions that those may call.
  llvm::DenseSet<EntryId> entriesOpenToCallbacks;
  BySide<llvm::DenseSet<core::FunctionId>> functionsOpenToCallbacks;
  bool seesNaNBits = false;
  bool inputHasExclusions = false;
  bool hasUnsupported = false;
};

} // namespace assay::prover
