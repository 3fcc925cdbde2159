#pragma once

#include "verify/smt/Terms.h"

namespace assay::smt {

/// How much a solver is told about one operation.
enum class Precision : uint8_t {
  Exact,
  /// An uninterpreted function.
  Abstract,
  /// Exact, and also equal to the uninterpreted function, so that abstract operations of the same
  /// kind agree with it on equal operands.
  Refined,
};

/// A term that is not listed is exact.
using Precisions = llvm::DenseMap<Term, Precision>;

/// A node of a `Circuit`.
struct Gate : Node {
  Precision precision = Precision::Exact;

  /// Whether a model gives the gate a value of its own.
  bool isFree() const { return kind == Kind::Variable || precision == Precision::Abstract; }
};

/// A self-contained copy of one table-free formula, in topological order. The simulator runs it,
/// and it is what travels to the solver process. Operands are indices into `gates()`.
class Circuit {
public:
  /// Transcendental operations have no exact encoding, so they are always abstract.
  Circuit(const Terms &terms, Term formula, const Precisions &precisions = Precisions());

  /// For `deserialize`. A deserialized circuit cannot `assign`.
  Circuit() = default;
  friend void visitFields(auto &visit, Circuit &circuit) {
    visit(circuit.root, circuit.allGates, circuit.words);
  }

  Term formula() const { return root; }
  llvm::ArrayRef<Gate> gates() const { return allGates; }
  bool isExact() const;
  llvm::APInt valueOf(const Gate &constant) const;
  /// Turns a model of the circuit, given as a value for each free gate, into an assignment to the
  /// original terms. Only the gates for which `isWanted` holds are assigned.
  Assignment assign(Terms &terms, llvm::ArrayRef<llvm::APInt> values,
                    bool (Gate::*isWanted)() const) const;

private:
  Term root = Term::False;
  std::vector<Gate> allGates;
  /// The first operand of a constant says where its bits start.
  std::vector<uint64_t> words;
  /// For each gate, the term that it is a copy of.
  std::vector<Term> originals;
};

enum class Satisfiability : uint8_t { Unsatisfiable, Satisfiable, Undecided };

/// Why the solver left a formula undecided.
struct UnknownReason {
  enum class Kind : uint8_t {
    /// A method did not apply, and another may.
    None,
    OutOfTime,
    OutOfMemory,
    /// Z3 crashed, gave up, or returned a wrong model.
    SolverFailed,
    /// The only model found rests on the uninterpreted value of a transcendental operation.
    InexactOperation,
  };

  Kind kind = Kind::None;
  /// A sentence, for `OutOfMemory` and `SolverFailed`.
  std::string detail = {};
};

/// The outcome of a search for a model of a circuit.
struct CircuitResult {
  Satisfiability kind = Satisfiability::Undecided;
  /// If satisfiable: the value of each free gate, in order. The model has not been checked.
  std::vector<llvm::APInt> values = {};
  UnknownReason reason = {};
  /// Z3's `rlimit` count.
  uint32_t work = 0;
};

} // namespace assay::smt
