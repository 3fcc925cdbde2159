#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

/// How much a solver is told about one operation.
enum class Precision : uint8_t {
  Exact,
  /// Only that it is a function. A formula that is unsatisfiable so is unsatisfiable.
  Abstract,
  /// Both, so that the abstract ones of its kind agree with it on equal operands.
  Refined,
};

/// Terms that it does not name are exact.
using Precisions = llvm::DenseMap<Term, Precision>;

struct Gate : Node {
  Precision precision = Precision::Exact;

  /// Whether a model gives it a value of its own.
  bool isFree() const { return kind == Kind::Variable || precision == Precision::Abstract; }
};

/// A copy of one formula without tables that stands by itself, operands first. Its terms have
/// numbers of their own, apart from `False` and `True`.
class Circuit {
public:
  /// Operations that have no exact answer are always abstract.
  Circuit(const Terms &terms, Term formula, const Precisions &precisions = Precisions());

  /// For `deserialize`. A circuit that has been through it cannot `assign`.
  Circuit() = default;
  friend void visitFields(auto &visit, Circuit &circuit) {
    visit(circuit.root, circuit.allGates, circuit.words);
  }

  Term formula() const { return root; }
  llvm::ArrayRef<Gate> gates() const { return allGates; }
  bool isExact() const;
  llvm::APInt valueOf(const Gate &constant) const;
  /// Takes a value for each free gate, and gives it to the original term if the gate is wanted.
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

} // namespace assay::prover
