#include "verify/prover/Outside.h"

namespace assay::prover {

using core::ScalarType;
using Role = Outside::Role;

bool Outside::assumesStalePoison(Assignment &model) const {
  return llvm::any_of(variables, [&](const auto &entry) {
    const Role role = std::get<Role>(entry.first);
    return (role == Role::StalePoison || role == Role::SuppliedPoison) && model.holds(entry.second);
  });
}

Datum ModelPlayer::supply(Moment moment, unsigned position, core::BoundaryType type,
                          llvm::ArrayRef<SharedObject> shared) {
  Value value = valueOf(Role::Supplied, moment, position, type.scalar);
  if (!type.isPointer)
    return {Datum::Form::Scalar, std::move(value)};
  Value alias = valueOf(Role::Alias, moment, position, ScalarType::reference());
  const uint64_t index = alias.bits.getZExtValue() - 1;
  if (index < shared.size() && shared[index].canBeSuppliedAs(type))
    return {Datum::Form::Pointer, std::move(alias)};
  return {Datum::Form::NewObject, std::move(value)};
}

std::optional<Value> ModelPlayer::overwrite(Moment moment, Handle handle, const Value &current) {
  const Value written = valueOf(Role::Written, moment, handle, current.type);
  const bool areNaNs = current.type.isNaN(current.bits) && current.type.isNaN(written.bits);
  const bool isSpared = valueOf(Role::Spared, moment, handle, ScalarType::boolean()).bits.isOne();
  return isSpared && (current.isPoison() || areNaNs) ? std::nullopt : std::optional(written);
}

} // namespace assay::prover
