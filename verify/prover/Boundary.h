#pragma once

#include "verify/prover/Environment.h"
#include "verify/prover/SymbolicBehaviour.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

/// The exchange between one side and the environment, on terms: the symbolic counterpart of
/// `Runner`. It records what the environment sees as `SymbolicObservation`s, and applies what the
/// environment does: supplying values, and overwriting shared objects. An object is *shared* if it
/// is a public global, or a pointer to it has crossed the boundary. Shared objects are numbered by
/// *handles* in the order of sharing, so the environment sees aliasing but no addresses.
class Boundary {
public:
  /// The environment supplies no size, stride gap or offset above `sizeBound`, if there is one. For
  /// `mustAllowForAliases`, see `core::Program`.
  Boundary(const Interface &interface, Terms &terms, PathTree &paths, Environment &environment,
           Memory &memory, SymbolicBehaviour &behaviour, std::optional<unsigned> sizeBound,
           bool mustAllowForAliases)
      : interface(interface), terms(terms), paths(paths), environment(environment), memory(memory),
        behaviour(behaviour), sizeBound(sizeBound), mustAllowForAliases(mustAllowForAliases) {}

  /// Gives the next handle to a public global.
  void addPublicGlobal(State &state, ObjectId object, mlir::Attribute memorySpace);
  void beginStep(uint32_t number) { step = number; }
  /// From now on, shared objects may hold *stale poison*, left by calls that are not encoded.
  void allowStalePoison() { hasStalePoison = true; }

  /// Makes the committed memory the start of every step from now on. Observations then list only
  /// the public globals that their step wrote, so that a step costs nothing for the others.
  void settle();
  /// Forgets the objects that were shared since `settle`.
  void rewind();

  /// Until the next `rewind`, the environment overwrites only the public globals at these
  /// positions. That is sound if neither side reads or writes the others.
  void focusOn(std::vector<uint32_t> positions) { focus = std::move(positions); }

  /// The environment's turn has two parts: it overwrites shared objects, then supplies values.
  void overwriteShared(State &state, Party party = Party::Function);
  SymbolicValues supplyArguments(State &state, const Interface::Entry &entry) {
    return supply(state, entry.signature, &entry, Party::Function);
  }

  /// `callBack` runs whatever the environment calls meanwhile.
  SymbolicValues callExternal(State &state, const core::Function &external,
                              llvm::ArrayRef<SymbolicValue> arguments, Party party,
                              llvm::function_ref<void()> callBack = nullptr);
  /// The condition that the environment wants to call this entry back, at this turn.
  Term callsBack(const State &state, uint32_t entry) {
    return ask(Environment::Role::Callback, state, entry, 1);
  }
  /// `output` is the print function, not the output side.
  void print(State &state, const core::Function &output, llvm::ArrayRef<SymbolicValue> values);
  /// The state's values are the results. `callback` is the function that returns, if an external
  /// function has called it.
  void observeReturn(State &state, const core::Signature &signature,
                     const core::Function *callback = nullptr);
  void observeTrap(const State &state);
  /// Marks runs as unsupported where the object is lent (see `Cell::isLent`) and `condition` holds,
  /// since their behaviour would depend on whether the buffer is a copy.
  void noteAliasDependence(const State &state, ObjectId id, Term condition);
  /// For a tensor that is stored in a global. It may alias a lent buffer, which the environment may
  /// write before the next call.
  void noteTensorIsKept(const State &state);

private:
  Term atThisTurn(const State &state, llvm::function_ref<Term(ScenarioPoint)> valueAt);
  Term ask(Environment::Role role, const State &state, uint64_t index, unsigned width);
  void overwrite(State &state, ObjectId id, size_t position, Party party);
  /// Supplies the arguments of an entry, or else the results of an external function.
  SymbolicValues supply(State &state, const core::Signature &signature,
                        const Interface::Entry *entry, Party party);
  /// Supplies a value, or the contents of the new object behind a pointer.
  SymbolicValue supplyContents(const State &state, unsigned position, core::BoundaryType type,
                               Party party);
  core::Layout<Term> supplyLayout(State &state, unsigned position, mlir::ShapedType type);
  core::Layout<Term> supplyAnyLayout(const State &state, unsigned position, mlir::ShapedType type);
  ObjectId makeObject(const State &state, unsigned position, core::BoundaryType type, Party party);
  /// Points at the new object `fresh`, or into a shared one for which `mayOverlap` holds. For a
  /// memref, also moves `layout` to where the memref starts in its buffer.
  Term supplyPointer(State &state, unsigned position, core::BoundaryType type, ObjectId fresh,
                     core::Layout<Term> &layout, llvm::function_ref<Term(ObjectId)> mayOverlap);

  /// Like `release`, for a buffer that the environment gets to own. `earlier` gathers the pointers
  /// that the same return hands over.
  SymbolicObservation::Item handOver(const State &state, unsigned position,
                                     llvm::ArrayRef<SymbolicValue> &values, core::BoundaryType type,
                                     llvm::SmallVectorImpl<Term> &earlier);
  /// Hands one value to the environment, taking its registers from the front of `values`.
  SymbolicObservation::Item release(State &state, llvm::ArrayRef<SymbolicValue> &values,
                                    core::BoundaryType type, Party party);
  SymbolicObservation::Item contentsOf(const State &state, ObjectId id);
  Term guaranteesOf(Term pointer, core::ScalarType type, Party party) const;
  /// Returns the handle of the object that the pointer points at.
  Term share(State &state, SymbolicValue pointer, core::BoundaryType type);
  SymbolicObservation &beginObservation(const State &state, SymbolicObservation::Kind kind);
  SymbolicObservation &observe(State &state, SymbolicObservation::Kind kind, Party party,
                               llvm::ArrayRef<SymbolicValue> values,
                               const core::Signature &signature);

  const Interface &interface;
  Terms &terms;
  PathTree &paths;
  Environment &environment;
  Memory &memory;
  SymbolicBehaviour &behaviour;
  std::optional<unsigned> sizeBound;
  bool mustAllowForAliases;
  /// The objects that are shared on some path, the public globals first.
  llvm::SetVector<ObjectId> shared;
  llvm::DenseMap<ObjectId, mlir::Attribute> memorySpaces;
  uint32_t publicGlobals = 0;
  llvm::DenseMap<ObjectId, uint32_t> publicPositions;
  std::optional<std::vector<SymbolicObservation::Item>> settledGlobals;
  size_t settledShared = 0;
  std::optional<std::vector<uint32_t>> focus;
  uint32_t step = 0;
  bool hasStalePoison = false;
};

} // namespace assay::prover
