#pragma once

#include "verify/prover/Behaviour.h"
#include "verify/prover/Outside.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

/// What passes between one side and the outside. It is `Runner`, on terms.
class Boundary {
public:
  Boundary(Terms &terms, const Paths &paths, Outside &outside, Memory &memory, Behaviour &behaviour)
      : terms(terms), paths(paths), outside(outside), memory(memory), behaviour(behaviour) {}

  /// Gives the next handle to a public global.
  void addPublicGlobal(State &state, ObjectId object);
  void beginStep(uint32_t number) { step = number; }
  /// From now on, shared objects may hold poison that calls which are not encoded left there.
  void allowStalePoison() { hasStalePoison = true; }

  /// Lets the outside write what it may, and supply values of these types.
  SymbolicValues takeTurn(State &state, llvm::ArrayRef<core::BoundaryType> types);

  SymbolicValues callExternal(State &state, const core::Function &external,
                              llvm::ArrayRef<SymbolicValue> arguments);
  /// The state's values are the results.
  void observeReturn(State &state, llvm::ArrayRef<core::BoundaryType> types);
  void observeTrap(const State &state);

private:
  Term ask(Outside::Role role, const State &state, uint32_t index, unsigned width);
  void overwrite(State &state, ObjectId object, size_t position);
  Term supplyPointer(State &state, unsigned position, core::ScalarType type);
  /// Returns the handle of the object that the pointer points at.
  Term share(State &state, SymbolicValue pointer, core::ScalarType type);
  SymbolicObservation &observe(State &state, SymbolicObservation::Kind kind,
                               llvm::ArrayRef<SymbolicValue> values,
                               llvm::ArrayRef<core::BoundaryType> types);

  Terms &terms;
  const Paths &paths;
  Outside &outside;
  Memory &memory;
  Behaviour &behaviour;
  /// Those that are shared on some path, the public globals first.
  llvm::SetVector<ObjectId> shared;
  uint32_t publicGlobals = 0;
  uint32_t step = 0;
  bool hasStalePoison = false;
};

} // namespace assay::prover
