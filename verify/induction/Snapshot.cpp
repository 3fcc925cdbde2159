#include "verify/induction/Snapshot.h"

namespace assay::prover {

Snapshot::Snapshot(const State &state, Memory &memory)
    : values(state.values), committed(memory.committedObjects()), written(state.written) {
  for (ObjectId id = committed->size() + 1; id <= memory.size(); ++id)
    newer.push_back(memory.object(id));
}

Cell Snapshot::cell(ObjectId id) const {
  if (written)
    if (const auto found = written->find(id); found != written->end())
      return found->second;
  return object(id).cell;
}

std::optional<SymbolicValue> Snapshot::at(StateVariable var) const {
  if (var.kind == StateVariable::Kind::Object) {
    if (var.index > objectCount() || object(var.index).type != var.type)
      return std::nullopt;
    return cell(var.index).value;
  }
  const SymbolicValues &list = var.kind == StateVariable::Kind::Value ? values : arguments;
  return var.index < list.size() ? std::optional(list[var.index]) : std::nullopt;
}

std::vector<ObjectId> Snapshot::writtenObjects() const {
  std::vector<ObjectId> objects;
  if (written)
    llvm::append_range(objects, llvm::make_first_range(*written));
  return objects;
}

std::vector<ObjectId> Snapshot::objectsApartFrom(const Snapshot &other) const {
  std::vector<ObjectId> objects;
  if (committed != other.committed) {
    llvm::append_range(objects, llvm::seq_inclusive<ObjectId>(0, objectCount()));
    objects.erase(objects.begin());
  } else if (written != other.written) {
    objects = writtenObjects();
    llvm::append_range(objects, other.writtenObjects());
  }
  return objects;
}

} // namespace assay::prover
