#pragma once

#include "interpreter/core/Program.h"
#include "verify/prover/State.h"

namespace assay::prover {

/// The symbolic arrays of both sides, with read-over-write applied eagerly. An array is a term that
/// holds its number, or a tree of `ite`s over numbers, and arrays that are built alike get the same
/// number. No array reaches the solver: a read looks through the writes, down to a constant or to a
/// table that the environment supplied. So the size of an array costs nothing.
class ArrayStore {
public:
  explicit ArrayStore(Terms &terms);

  Term filled(SymbolicValue element);
  Term constant(const core::Table &table);
  /// An array from the environment. The arguments are tables, and `poison` may be `Term::False`.
  Term supplied(Term bits, Term poison);
  /// Each element is `overwriteValue` of the old one and of what these tables hold.
  Term overwritten(Term old, Term written, Term spared, Term poison);
  Term write(Term array, Term position, SymbolicValue element);
  /// Moves the poison flag of a whole array into its elements.
  Term withPoisonInside(SymbolicValue array);

  SymbolicValue read(Term array, Term position, core::ScalarType element);
  /// The condition that the output refines the input at each position below `length`, or at every
  /// position. Elements are compared as type `seenAs`, which is an integer type where the bits of a
  /// NaN matter. It may add to `skolemPositions`.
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
    /// The position of a `Write`, or the `spared` table of `Overwritten`.
    Term where = Term::False;
    /// An element, or tables.
    SymbolicValue value = {};
    const core::Table *table = nullptr;
    uint32_t run = 0;
  };

  /// Consecutive writes whose positions differ only by constants. A read finds its write by
  /// look-up, and skips the others.
  struct Run {
    Term base;
    /// The array before the first write.
    Term before;
    Term last;
  };

  using Key = std::tuple<Term, Term, uint32_t>;

  Term intern(const Definition &definition);
  const Definition &definitionOf(Term array) const;
  /// Returns nothing if it must first read the arrays that it has appended to `needed`.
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
