#pragma once

#include "verify/prover/Behaviour.h"
#include "verify/prover/Environment.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

/// What passes between one side and the outside. It is `Runner`, on terms.
class Boundary {
public:
  /// The outside supplies no size, gap or offset above `sizeBound`.
  Boundary(Terms &terms, PathTree &paths, Environment &environment, Memory &memory,
           SymbolicBehaviour &behaviour, unsigned sizeBound, bool mustAllowForAliases)
      : terms(terms), paths(paths), environment(environment), memory(memory), behaviour(behaviour),
        sizeBound(std::min(sizeBound, Environment::largestSizeBound)),
        mustAllowForAliases(mustAllowForAliases) {}

  /// Gives the next handle to a public global.
  void addPublicGlobal(State &state, ObjectId object);
  void beginStep(uint32_t number) { step = number; }
  /// From now on, shared objects may hold poison that calls which are not encoded left there.
  void allowStalePoison() { hasStalePoison = true; }

  /// Makes the committed memory the start of every step from now on. Observations then list only
  /// the public globals that their step wrote, so that a step costs nothing for the others.
  void settle();
  /// Forgets what steps have shared since.
  void rewind();

  /// Until the next `rewind`, the outside leaves alone the public globals at other positions. That
  /// shows nowhere if the sides neither read nor write them.
  void focusOn(std::vector<uint32_t> positions) { focus = std::move(positions); }

  /// The two halves of the outside's turn.
  void overwriteShared(State &state, Party party = Party::Function);
  SymbolicValues supply(State &state, llvm::ArrayRef<core::BoundaryType> types);

  SymbolicValues callExternal(State &state, const core::Function &external,
                              llvm::ArrayRef<SymbolicValue> arguments, Party party);
  void print(State &state, const core::Function &output, llvm::ArrayRef<SymbolicValue> values);
  /// The state's values are the results.
  void observeReturn(State &state, llvm::ArrayRef<core::BoundaryType> types);
  void observeTrap(const State &state);
  /// Where the object is lent and `condition` holds, what it aliases would show.
  void noteAliasShows(const State &state, ObjectId id, Term condition);
  /// It may alias a lent buffer, which the outside may write before the next call.
  void noteTensorIsKept(const State &state);

private:
  // In BoundarySupply.cpp.
  Term atThisTurn(const State &state, llvm::function_ref<Term(Moment)> valueAt);
  Term ask(Environment::Role role, const State &state, uint64_t index, unsigned width);
  void overwrite(State &state, ObjectId id, size_t position, Party party);
  /// Of a value, or of the new object behind a pointer.
  SymbolicValue supplyContents(const State &state, unsigned position, core::BoundaryType type);
  core::Layout<Term> supplyLayout(State &state, unsigned position, mlir::ShapedType type);
  /// For a memref, it moves the layout to where the memref starts.
  Term supplyPointer(State &state, unsigned position, core::BoundaryType type,
                     core::Layout<Term> &layout);

  /// Takes the values of its registers from the front.
  SymbolicObservation::Item release(State &state, llvm::ArrayRef<SymbolicValue> &values,
                                    core::BoundaryType type, Party party);
  SymbolicObservation::Item contentsOf(const State &state, ObjectId id);
  Term guaranteesOf(Term pointer, core::ScalarType type) const;
  /// Returns the handle of the object that the pointer points at.
  Term share(State &state, SymbolicValue pointer, core::ScalarType type);
  SymbolicObservation &beginObservation(const State &state, SymbolicObservation::Kind kind);
  SymbolicObservation &observe(State &state, SymbolicObservation::Kind kind, Party party,
                               llvm::ArrayRef<SymbolicValue> values,
                               llvm::ArrayRef<core::BoundaryType> types);

  Terms &terms;
  PathTree &paths;
  Environment &environment;
  Memory &memory;
  SymbolicBehaviour &behaviour;
  unsigned sizeBound;
  bool mustAllowForAliases;
  /// Those that are shared on some path, the public globals first.
  llvm::SetVector<ObjectId> shared;
  uint32_t publicGlobals = 0;
  llvm::DenseMap<ObjectId, uint32_t> publicPositions;
  std::optional<std::vector<SymbolicObservation::Item>> settledGlobals;
  size_t settledShared = 0;
  std::optional<std::vector<uint32_t>> focus;
  uint32_t step = 0;
  bool hasStalePoison = false;
};

} // namespace assay::prover
