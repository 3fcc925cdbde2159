#pragma once

#include "interpreter/core/Program.h"
#include "verify/prover/SymbolicValue.h"

namespace assay::prover {

/// The arrays of both sides. An array is a term: its number, or a tree of `ite`s over numbers.
/// Arrays that are built alike get one number, and none reaches the solver: a read looks through
/// the writes at once, down to a constant or a table of the outside. So size costs nothing.
class ArrayStore {
public:
  explicit ArrayStore(Terms &terms);

  Term filled(SymbolicValue element);
  Term constant(const core::Table &table);
  /// The arguments are tables. `poison` may also be `Term::False`.
  Term supplied(Term bits, Term poison);
  /// Each element is `overwriteValue` of the old one and of what these tables hold.
  Term overwritten(Term old, Term written, Term spared, Term poison);
  Term write(Term array, Term position, SymbolicValue element);
  /// An array whose elements are poison where the register is.
  Term withPoisonInside(SymbolicValue array);

  SymbolicValue read(Term array, Term position, core::ScalarType element);
  /// That the output refines the input at each position below `length`, or at every position.
  /// It may rest on a new probe.
  Term refines(Term input, Term output, core::ScalarType element, core::ScalarType seenAs,
               std::optional<Term> length);

  /// Variables that stand for "any position", in formulas that must hold for all their values.
  llvm::ArrayRef<Term> skolemPositions() const { return skolemVariables; }
  /// A measure of the memory in use.
  size_t size() const { return definitions.size() + known.size(); }

private:
  enum class Kind : uint8_t { Poison, Filled, Constant, Supplied, Overwritten, Write };

  struct Definition {
    Kind kind = Kind::Poison;
    Term parent = Term::False;
    /// The position of a write, or the table of what is spared.
    Term where = Term::False;
    /// An element, or tables.
    SymbolicValue value = {};
    const core::Table *table = nullptr;
    uint32_t run = 0;
  };

  /// Writes in a row whose positions differ only by constants, which a read can skip by look-up.
  struct Run {
    Term base;
    /// What the first of them wrote to.
    Term before;
    Term last;
  };

  using Key = std::tuple<Term, Term, uint32_t>;

  Term intern(const Definition &definition);
  const Definition &definitionOf(Term array) const;
  /// None if it first needs what it has added to `needed`.
  std::optional<SymbolicValue> tryRead(Term array, Term position, core::ScalarType element,
                                       llvm::SmallVectorImpl<Term> &needed);
  Term readTable(const Definition &definition, Term position);
  /// Adds the positions that were written, and the arrays under those writes.
  void gather(Term array, llvm::SetVector<Term> &positions, llvm::DenseSet<Term> &bases) const;

  Terms &terms;
  std::vector<Definition> definitions;
  llvm::DenseMap<std::tuple<Kind, Term, Term, Term, Term>, Term> interned;
  llvm::DenseMap<std::pair<const void *, uint32_t>, Term> constants;
  std::vector<Run> runs;
  /// By run and position: the arrays that are writes to it, oldest first.
  llvm::DenseMap<std::pair<uint32_t, Term>, llvm::SmallVector<uint32_t, 2>> writes;
  llvm::DenseMap<Key, SymbolicValue> known;
  std::vector<Term> skolemVariables;
};

} // namespace assay::prover
