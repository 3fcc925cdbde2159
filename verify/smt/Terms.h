#pragma once

#include "interpreter/core/Primitive.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <array>
#include <vector>

namespace assay::prover {

/// A bit-vector expression. One of width 1 serves as a formula. Equal terms have equal numbers.
enum class Term : uint32_t { False, True };

struct Node {
  enum class Kind : uint8_t {
    Constant,
    Variable,
    /// `op` on as many operands as it takes.
    Apply,
    Ite,
    /// The first operand, a float of type `op.result`. But where both that and the second are
    /// NaNs, the second. Only what reads the bits sees the second at all.
    WithNaN,
    /// A variable with a value at every position. The width is that of the values. A constant also
    /// serves as a table, which has it everywhere.
    Table,
    /// The table that is the first operand, but with the third at the second. Both are constants.
    Entry,
    /// What the first operand, a `Table`, has at the second.
    Lookup,
  };

  Kind kind = Kind::Constant;
  uint8_t arity = 0;
  /// The width is that of `op.result`.
  core::Operator op;
  std::array<Term, 3> operands{};

  bool operator==(const Node &) const = default;
  bool isVariable() const { return kind == Kind::Variable || kind == Kind::Table; }
  bool applies(core::Primitive primitive) const {
    return kind == Kind::Apply && op.primitive == primitive;
  }
  llvm::ArrayRef<Term> children() const { return llvm::ArrayRef(operands).take_front(arity); }
};

/// Owns terms, and simplifies them as they are built. Both sides of a check share one, so that
/// what a pass left alone cancels out before any solver sees it.
class Terms {
public:
  Terms();

  Term constant(const llvm::APInt &bits);
  Term number(unsigned width, uint64_t value) { return constant(llvm::APInt(width, value)); }
  static Term boolean(bool value) { return value ? Term::True : Term::False; }
  /// A new one each time.
  Term variable(unsigned width);
  Term table(unsigned width);
  Term withEntry(Term table, Term position, Term value);
  Term lookUp(Term table, Term position);

  /// A unary operator ignores `rhs`.
  Term apply(const core::Operator &op, Term lhs, Term rhs);
  /// For an integer primitive whose result type follows from its operands.
  Term apply(core::Primitive primitive, Term lhs, Term rhs);
  /// For a unary primitive that takes an integer.
  Term convert(core::Primitive conversion, Term integer, core::ScalarType result);
  Term multiplyAdd(core::ScalarType type, Term lhs, Term rhs, Term addend);
  Term ite(Term condition, Term ifTrue, Term ifFalse);
  Term withNaN(core::ScalarType type, Term value, Term nan);

  Term negate(Term formula) { return apply(core::Primitive::Xor, formula, Term::True); }
  Term both(Term lhs, Term rhs) { return apply(core::Primitive::And, lhs, rhs); }
  Term either(Term lhs, Term rhs) { return apply(core::Primitive::Or, lhs, rhs); }
  Term implies(Term premise, Term conclusion) { return either(negate(premise), conclusion); }
  Term equal(Term lhs, Term rhs) { return apply(core::Primitive::Equal, lhs, rhs); }
  Term isNaN(core::ScalarType type, Term value) {
    return apply(core::Operator::on(core::Primitive::FIsNaN, type), value, value);
  }
  /// A term that is the same float, and does not mention the bits chosen for a NaN.
  Term forgetNaN(core::ScalarType type, Term value);
  /// Equal as the outside sees them, to which all NaNs are alike.
  Term lookAlike(core::ScalarType type, Term lhs, Term rhs);

  /// The same kind of node over other operands.
  Term rebuild(const Node &node, llvm::ArrayRef<Term> operands);
  /// The term over what `replacements` has for each of its operands.
  Term replaceOperands(Term term, const llvm::DenseMap<Term, Term> &replacements);

  /// By value, because building a term may move the others.
  Node node(Term term) const { return nodes[static_cast<uint32_t>(term)]; }
  unsigned width(Term term) const { return node(term).op.result.width(); }
  /// Null unless the term is a constant. It lasts until the next term is built.
  const llvm::APInt *valueOf(Term term) const;
  /// `x`, if the term is "not x".
  std::optional<Term> negated(Term term) const;
  size_t size() const { return nodes.size(); }
  /// About a gigabyte, with the solver's copy.
  static constexpr size_t most = 4'000'000;
  bool isFull() const { return size() > most; }

  /// Visits `root` and the terms under it, children first, without recursion. It stays out of
  /// terms that are done, and `visit` must make its term so.
  void walk(Term root, llvm::function_ref<bool(Term)> isDone,
            llvm::function_ref<void(Term)> visit) const;
  std::vector<Term> findAll(Term root, llvm::function_ref<bool(const Node &)> isWanted) const;
  /// Children first, so `root` is the last.
  std::vector<Term> allUnder(Term root) const {
    return findAll(root, [](const Node &) { return true; });
  }
  /// Tables too.
  std::vector<Term> variablesOf(Term root) const {
    return findAll(root, std::mem_fn(&Node::isVariable));
  }

private:
  struct NodeInfo {
    static Node getEmptyKey() { return {.kind = Node::Kind::Constant, .arity = 0, .op = {}}; }
    static Node getTombstoneKey() { return {.kind = Node::Kind::Variable, .arity = 0, .op = {}}; }
    static unsigned getHashValue(const Node &node);
    static bool isEqual(const Node &lhs, const Node &rhs) { return lhs == rhs; }
  };

  Term add(const Node &node);
  Term intern(const Node &node);

  // In Simplify.cpp.
  std::optional<Term> simplify(const core::Operator &op, Term lhs, Term rhs);
  std::optional<Term> simplifyWithConstant(const core::Operator &op, Term lhs,
                                           const llvm::APInt &rhs);
  std::optional<Term> simplifyFloat(const core::Operator &op, Term lhs, Term rhs);
  std::optional<Term> simplifyIte(Term condition, Term ifTrue, Term ifFalse);

  std::vector<Node> nodes;
  llvm::DenseMap<Node, Term, NodeInfo> interned;
  std::vector<llvm::APInt> values;
  llvm::DenseMap<llvm::APInt, Term> constants;
  llvm::DenseMap<std::pair<Term, uint32_t>, Term> withoutNaN;
  /// By `Entry`: what it has at each position, made when it is first looked up.
  llvm::DenseMap<Term, llvm::DenseMap<Term, Term>> entryIndex;
};

/// Replaces variables, and simplifies what results. Terms that it has seen cost nothing again.
class Substitution {
public:
  /// What becomes of a variable that `set` has not named.
  enum class Others : uint8_t { Stay, BecomeZero };

  Substitution(Terms &terms, Others others) : terms(&terms), others(others) {}

  /// Must come before any term that holds the variable is substituted.
  void set(Term variable, Term replacement) { results[variable] = replacement; }
  Term operator()(Term term);

private:
  Terms *terms;
  Others others;
  llvm::DenseMap<Term, Term> results;
};

/// A value for every variable.
class Assignment {
public:
  explicit Assignment(Terms &terms)
      : terms(&terms), substitution(terms, Substitution::Others::BecomeZero) {}

  void set(Term variable, const llvm::APInt &bits) {
    substitution.set(variable, terms->constant(bits));
  }
  /// Positions and values. The table has zero elsewhere.
  void setTable(Term table, llvm::ArrayRef<std::pair<Term, Term>> entries);
  std::vector<std::pair<int64_t, llvm::APInt>> entriesOf(Term table);
  Term constantFor(Term term) { return substitution(term); }
  llvm::APInt bitsOf(Term term) { return *terms->valueOf(substitution(term)); }
  bool holds(Term formula) { return substitution(formula) == Term::True; }

private:
  Terms *terms;
  Substitution substitution;
};

} // namespace assay::prover
