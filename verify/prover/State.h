// The state of a symbolic execution: path conditions, values and memory.
#pragma once

#include "interpreter/machine/Machine.h"
#include "verify/prover/Smt.h"

#include <map>
#include <memory>

namespace assay::prover {

/// A path condition: a sequence of branch conditions, kept in a `PathTree`.
enum class Path : uint32_t { Start };

/// Keeps path conditions as a tree, so that two paths which join are told apart by only the
/// conditions since they forked. A value's term then stays the same wherever a pass moves its code.
class PathTree {
public:
  explicit PathTree(Terms &terms) : terms(terms), steps{{Path::Start, 0, Term::True, Term::True}} {}

  Term guard(Path path) const { return step(path).guard; }
  /// Nothing if the condition syntactically contradicts the path.
  std::optional<Path> extend(Path path, Term condition);

  struct Join {
    Path path;
    /// Given the joined path, whether control came by the first.
    Term cameByFirst;
  };
  /// The paths must be mutually exclusive.
  Join join(Path first, Path second);
  /// How many conditions the paths share.
  uint32_t sharedLength(Path first, Path second) const { return step(fork(first, second)).length; }

private:
  struct Step {
    Path parent;
    uint32_t length;
    Term condition;
    Term guard;
  };

  Step step(Path path) const { return steps[static_cast<uint32_t>(path)]; }
  Path fork(Path first, Path second) const;
  Term conditionsSince(Path start, Path path);

  Terms &terms;
  std::vector<Step> steps;
};

/// A scalar or an array, with the condition that it is poison.
struct SymbolicValue {
  Term bits = Term::False;
  Term poison = Term::False;

  bool operator==(const SymbolicValue &) const = default;
};

using SymbolicValues = llvm::SmallVector<SymbolicValue, 4>;

/// An object's or an array's number, a handle or a count.
inline Term reference(Terms &terms, uint32_t number) {
  return terms.number(core::ScalarType::reference().width(), number);
}

SymbolicValue ite(Terms &terms, Term condition, SymbolicValue ifTrue, SymbolicValue ifFalse);

/// The condition that one scalar refines another, as the environment sees them.
Term valueRefines(Terms &terms, core::ScalarType type, SymbolicValue input, SymbolicValue output);

/// The value of a shared scalar after the environment's turn. The sides agree on it by then, so
/// leaving it alone equals writing its old value, and always writing gives both sides the same
/// term. Only poison and a NaN's bits can survive, where `isSpared` holds.
SymbolicValue overwriteValue(Terms &terms, core::ScalarType type, SymbolicValue old,
                             SymbolicValue written, Term isSpared);

/// A symbolic count, with concrete limits on its value.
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

/// The mutable part of an object.
struct Cell {
  SymbolicValue value;
  /// Zero while the environment cannot reach the object.
  Term handle = Term::False;
  /// The buffer is *lent*: it may or may not share its memory with another value, as after
  /// `bufferization.to_tensor`.
  Term isLent = Term::False;
};

/// The symbolic state on one path through a *step*, which is start-up or one call of a scenario.
struct State {
  Path path = Path::Start;
  /// The live registers, or the results of a function.
  SymbolicValues values;
  /// The cells written during this step. Paths share them until one writes.
  std::shared_ptr<std::map<ObjectId, Cell>> written;
  /// The *turn*: how many external calls, prints and opaque ops this step has executed.
  Counter turn;
  Counter sharedObjects;
  /// For induction: how many sync points (see induction/Invariant.h) this step has passed, and how
  /// often it has passed each cut point, by `Invariant::id`.
  Counter syncPoints;
  std::map<uint32_t, Counter> visits;
};

/// The numbers that a reference may hold. No arithmetic is done on references, so the term is a
/// tree of `ite`s over constants.
llvm::SmallVector<uint32_t> referentsOf(const Terms &terms, Term reference);

/// The symbolic memory of one side. It holds each object, a global or a buffer, as it stood when
/// the present step began. Writes since then are in `State::written`, until `commit`. A pointer is
/// a term that holds an `ObjectId`.
class Memory {
public:
  Memory(Terms &terms, PathTree &paths) : terms(terms), paths(paths) {}

  struct Object {
    core::ScalarType type;
    bool isMutable = false;
    bool isWritable = false;
    Cell cell;
    core::Storage storage = core::Storage::Variable;
    /// The number of elements, where it is known. See `SharedObject`.
    std::optional<Term> length = std::nullopt;
    llvm::Align alignment = {};
    bool isGlobal = false;
    /// Whether the environment has made one position read-only, and which.
    Term isProtected = Term::False;
    Term protectedPosition = Term::False;
  };
  /// Two buffers of different element types, which are the same bytes where `condition` holds.
  struct Overlay {
    ObjectId older;
    ObjectId newer;
    Term condition;
  };

  ObjectId add(const Object &object);
  /// The newest object's number.
  ObjectId size() const { return objects.size(); }
  const Object &object(ObjectId id) const { return objects[id - 1]; }
  void addOverlay(Overlay overlay) { allOverlays.push_back(overlay); }
  llvm::ArrayRef<Overlay> overlays() const { return allOverlays; }
  void forgetObjectsAfter(ObjectId last);
  /// A shared copy of the objects, which may lack those added since the last `commit`.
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

  /// The condition that two states at one block agree in all that affects what happens next.
  Term areEqual(const State &first, const State &second) const;
  /// Merges states whose paths are mutually exclusive.
  State merge(llvm::MutableArrayRef<State> states) const;

private:
  State merge(State first, const State &second) const;

  Terms &terms;
  PathTree &paths;
  std::vector<Object> objects;
  std::vector<Overlay> allOverlays;
  std::shared_ptr<const std::vector<Object>> committed;
};

} // namespace assay::prover
