#pragma once

#include "interpreter/core/Primitive.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <array>
#include <vector>

namespace assay::smt {

/// A handle to a bit-vector expression in `Terms`. A term of width 1 serves as a formula.
enum class Term : uint32_t { False, True };

/// The operator and the operands of a term.
struct Node {
  enum class Kind : uint8_t {
    Constant,
    Variable,
    /// `op` on as many operands as it takes.
    Apply,
    Ite,
    /// The first operand, a float of type `op.result`, or the second operand if both are NaNs. It
    /// attaches a nondeterministic bit pattern to a NaN result, which only a bitcast can see.
    WithNaN,
    /// A *table* is an SMT array variable. Its width is that of its elements. A constant also
    /// serves as a table that holds the constant everywhere.
    Table,
    /// SMT `store` of a table, a constant position and a constant value. Only models have these.
    Entry,
    /// SMT `select` of a `Table` and a position.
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

/// The value of an `Apply`, `Ite` or `WithNaN` node, given those of its operands. This is the only
/// definition of their meaning: constant folding and both simulators use it. `Bits` is
/// `llvm::APInt`, or `uint64_t` if no width exceeds 64.
template <typename Bits>
LLVM_ATTRIBUTE_ALWAYS_INLINE Bits evaluateNode(const Node &node, const Bits &first,
                                               const Bits &second, const Bits &third) {
  if (node.kind == Node::Kind::Ite)
    return first != 0 ? second : third;
  const core::ScalarType type = node.op.operand;
  if constexpr (std::is_same_v<Bits, uint64_t>) {
    if (node.op.isNarrowInteger())
      return core::evaluateNarrow(node.op, first, second);
    const auto wide = [&](uint64_t bits) { return llvm::APInt(type.width(), bits); };
    return evaluateNode(node, wide(first), wide(second), wide(third)).getZExtValue();
  } else {
    if (node.op.isNarrowInteger())
      return {node.op.result.width(),
              core::evaluateNarrow(node.op, first.getZExtValue(), second.getZExtValue())};
    if (node.kind == Node::Kind::WithNaN)
      return type.isNaN(first) && type.isNaN(second) ? second : first;
    if (node.applies(core::Primitive::FMulAdd))
      return core::multiplyAdd(type, first, second, third);
    return core::evaluate(node.op, first, second);
  }
}

/// A hash-consed graph of terms, which simplifies each term as it is built. Both sides of a check
/// share one graph, so code that a pass left alone gives the same term and cancels out before any
/// solver sees it.
class Terms {
public:
  Terms();

  Term constant(const llvm::APInt &bits);
  Term number(unsigned width, uint64_t value) { return constant(llvm::APInt(width, value)); }
  static Term boolean(bool value) { return value ? Term::True : Term::False; }
  /// Each call makes a fresh variable or table.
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
  /// Equality as the environment sees it, where all NaNs are equal.
  Term equalModuloNaN(core::ScalarType type, Term lhs, Term rhs);

  /// Builds the same kind of node over other operands.
  Term rebuild(const Node &node, llvm::ArrayRef<Term> operands);
  /// Rebuilds the term with each operand mapped through `replacements`.
  Term replaceOperands(Term term, const llvm::DenseMap<Term, Term> &replacements);

  /// Returns a copy, because building a term may move the others.
  Node node(Term term) const { return nodes[static_cast<uint32_t>(term)]; }
  unsigned width(Term term) const { return node(term).op.result.width(); }
  /// Null unless the term is a constant. The pointer is valid until the next term is built.
  const llvm::APInt *valueOf(Term term) const;
  /// `x`, if the term is "not x".
  std::optional<Term> negated(Term term) const;
  size_t size() const { return nodes.size(); }
  /// So many terms take about a gigabyte, with the solver's copy.
  static constexpr size_t most = 4'000'000;
  bool isFull() const { return size() > most; }

  /// Visits `root` and the terms under it in post-order, without recursion. Skips terms for which
  /// `isDone` holds, and `visit` must make it hold for its term.
  void walk(Term root, llvm::function_ref<bool(Term)> isDone,
            llvm::function_ref<void(Term)> visit) const;
  std::vector<Term> findAll(Term root, llvm::function_ref<bool(const Node &)> isWanted) const;
  /// Children first, so `root` is the last.
  std::vector<Term> allUnder(Term root) const {
    return findAll(root, [](const Node &) { return true; });
  }
  /// Includes tables.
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
  /// Evaluates a node whose operands are constants.
  Term fold(const Node &node);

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
  /// For an `Entry` term: its value at each position. Built on the first look-up.
  llvm::DenseMap<Term, llvm::DenseMap<Term, Term>> entryIndex;
};

/// Replaces variables by terms, and simplifies the result. It caches every term that it visits.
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

/// A model: a value for every variable. Variables that were not set are zero.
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

} // namespace assay::smt
