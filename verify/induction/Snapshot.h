#pragma once

#include "verify/prover/State.h"

namespace assay::prover {

inline bool isInteger(core::ScalarType type) {
  return type == core::ScalarType::integer(type.width());
}

/// Somewhere that one side keeps a value at a cut.
struct StateVariable {
  enum class Kind : uint8_t {
    /// What a function was called with, seen from its return.
    Argument,
    /// A live register at the head of a loop, a parameter or a result, by position.
    Value,
    Object,
  };

  Kind kind = Kind::Value;
  uint32_t index = 0;
  core::ScalarType type;

  bool operator==(const StateVariable &) const = default;
  auto operator<=>(const StateVariable &other) const {
    return std::tuple(kind, index, type.key()) <=>
           std::tuple(other.kind, other.index, other.type.key());
  }
};

/// What each place holds in some state. It outlasts changes to the memory.
class Snapshot {
public:
  Snapshot(const State &state, Memory &memory);

  /// None if there is no such place.
  std::optional<SymbolicValue> at(StateVariable var) const;
  Cell cell(ObjectId id) const;
  StateVariable variableOf(ObjectId id) const { return {StateVariable::Kind::Object, id, object(id).type}; }
  ObjectId objectCount() const { return committed->size() + newer.size(); }

  bool hasWritten(ObjectId id) const { return written && written->contains(id); }
  /// Those that were written in its step.
  std::vector<ObjectId> writtenObjects() const;
  /// All that may hold something else in `other`, and perhaps more.
  std::vector<ObjectId> objectsApartFrom(const Snapshot &other) const;

  SymbolicValues values;
  SymbolicValues arguments;

private:
  const Memory::Object &object(ObjectId id) const {
    return id <= committed->size() ? (*committed)[id - 1] : newer[id - 1 - committed->size()];
  }

  std::shared_ptr<const std::vector<Memory::Object>> committed;
  std::vector<Memory::Object> newer;
  std::shared_ptr<const std::map<ObjectId, Cell>> written;
};

} // namespace assay::prover
