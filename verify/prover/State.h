#pragma once

#include "interpreter/machine/Machine.h"
#include "verify/prover/Paths.h"
#include "verify/prover/SymbolicValue.h"

#include <map>
#include <memory>

namespace assay::prover {

/// A number that differs between paths, but within known limits.
struct Counter {
  Term term = Term::False;
  uint32_t least = 0;
  uint32_t most = 0;

  static Counter exactly(Terms &terms, uint32_t number) {
    return {reference(terms, number), number, number};
  }
  Counter next(Terms &terms) const {
    return {terms.apply(core::Primitive::Add, term, reference(terms, 1)), least + 1, most + 1};
  }
  bool mayEqual(const Counter &other) const { return least <= other.most && other.least <= most; }
  /// `valueAt` of the number that the counter holds.
  Term select(Terms &terms, llvm::function_ref<Term(uint32_t)> valueAt) const;
};

struct Cell {
  SymbolicValue value;
  /// Zero while the outside cannot reach the object.
  Term handle = Term::False;
  Term isLent = Term::False;
};

/// Everything that differs between the paths through one step of a use.
struct State {
  Path path = Path::Start;
  /// The live registers, or the results of a function.
  SymbolicValues values;
  /// The cells written during this step. Paths share them until one writes.
  std::shared_ptr<std::map<ObjectId, Cell>> written;
  /// How many external calls this step has made.
  Counter turn;
  Counter sharedObjects;
  /// For a `CutPointHandler`: how often this step has met the other side, and has passed each cut.
  Counter syncPoints;
  std::map<uint32_t, Counter> visits;
};

/// The numbers that a reference may hold. Nothing computes with one, so it is a tree of `ite`s.
llvm::SmallVector<uint32_t> referentsOf(const Terms &terms, Term reference);

/// The objects of one side, as they stood when the present step began.
class Memory {
public:
  Memory(Terms &terms, PathTree &paths) : terms(terms), paths(paths) {}

  struct Object {
    core::ScalarType type;
    bool isMutable = false;
    bool isWritable = false;
    Cell cell;
    core::Storage storage = core::Storage::Variable;
    /// As for a `SharedObject`.
    std::optional<Term> length = std::nullopt;
    llvm::Align alignment = {};
  };

  ObjectId add(const Object &object);
  /// The newest object's number.
  ObjectId size() const { return objects.size(); }
  const Object &object(ObjectId id) const { return objects[id - 1]; }
  void forgetObjectsAfter(ObjectId last);
  /// A copy, perhaps without the newest. It is the same one until the next commit.
  std::shared_ptr<const std::vector<Object>> committedObjects();

  Cell read(const State &state, ObjectId id) const;
  void write(State &state, ObjectId id, const Cell &cell) const;
  void store(State &state, ObjectId id, SymbolicValue value) const {
    Cell cell = read(state, id);
    cell.value = value;
    write(state, id, cell);
  }
  /// Makes what the state wrote the start of the next step.
  void commit(State &state);

  /// The objects of this type that a pointer may point at.
  llvm::SmallVector<ObjectId> targets(Term pointer, core::ScalarType type) const;
  SymbolicValue loadThrough(const State &state, Term pointer, core::ScalarType type) const;
  void storeThrough(State &state, Term pointer, core::ScalarType type, SymbolicValue value) const;

  /// That two states at one block are alike in all that bears on what happens next.
  Term areEqual(const State &first, const State &second) const;
  /// One state for several that no run has in common.
  State merge(llvm::MutableArrayRef<State> states) const;

private:
  State merge(State first, const State &second) const;

  Terms &terms;
  PathTree &paths;
  std::vector<Object> objects;
  std::shared_ptr<const std::vector<Object>> committed;
};

} // namespace assay::prover
