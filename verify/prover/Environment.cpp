#include "verify/prover/Environment.h"

#include "interpreter/machine/Value.h"

namespace assay::prover {

using core::ScalarType;
using Role = Environment::Role;

bool Environment::assumesStalePoison(Assignment &model) const {
  const auto isStale = [](const Key &key) {
    return std::get<Role>(key) == Role::StalePoison || std::get<Role>(key) == Role::SuppliedPoison;
  };
  const auto isTrue = [](const auto &entry) { return entry.second.isOne(); };
  return llvm::any_of(
             variables,
             [&](const auto &each) { return isStale(each.first) && model.holds(each.second); }) ||
         llvm::any_of(tables, [&](const auto &each) {
           return isStale(each.first) && llvm::any_of(model.entriesOf(each.second), isTrue);
         });
}

std::optional<uint32_t> Environment::findCallback(ScenarioPoint moment, Assignment &model) const {
  const auto at = [&](uint32_t turn) {
    return variables.lower_bound({Role::Callback, moment.step, turn, 0, 0});
  };
  for (const auto &[key, variable] : llvm::make_range(at(moment.turn), at(moment.turn + 1)))
    if (model.holds(variable))
      return std::get<uint64_t>(key);
  return std::nullopt;
}

Value ModelInputSource::valueOf(Role role, ScenarioPoint moment, uint64_t index, ScalarType type) {
  const ScalarType element = type.element();
  if (!type.isArray())
    return {type, model.bitsOf(environment.variable(role, moment, index, type.width()))};
  Elements elements(Value::zero(element));
  for (const auto &[position, bits] :
       model.entriesOf(environment.table(role, moment, index, element.width())))
    elements.set(position, Value{element, bits});
  return Value::array(std::move(elements));
}

Value ModelInputSource::suppliedValue(ScenarioPoint moment, unsigned position, ScalarType type) {
  Value value = valueOf(Role::Supplied, moment, position, type);
  if (!type.isArray())
    return model.holds(environment.variable(Role::PoisonArgument, moment, position, 1))
               ? Value::poison(type)
               : value;
  Elements elements = *value.elements;
  for (const auto &[place, isPoison] :
       model.entriesOf(environment.table(Role::PoisonArgument, moment, position, 1)))
    if (isPoison.isOne())
      elements.set(place, Value::poison(type.element()));
  return Value::array(std::move(elements));
}

View ModelInputSource::viewFor(ScenarioPoint moment, unsigned position, mlir::ShapedType type,
                               int64_t base) {
  const auto pick = [&](core::LayoutPart part, size_t dim) {
    return static_cast<int64_t>(valueOf(Environment::roleOf(part), moment,
                                        Environment::layoutIndex(position, dim),
                                        ScalarType::integer(Environment::layoutWidth))
                                    .bits.getZExtValue());
  };
  return {type, core::suppliedLayout(type, base, core::ConcreteArithmetic(), pick)};
}

InterfaceValue ModelInputSource::supply(ScenarioPoint moment, unsigned position,
                                        core::BoundaryType type,
                                        llvm::ArrayRef<SharedObject> shared) {
  const auto viewAt = [&](int64_t base) {
    return type.shape() ? std::optional(viewFor(moment, position, type.shape(), base))
                        : std::nullopt;
  };
  Value value = suppliedValue(moment, position, type.scalar);
  if (!type.isPointer)
    return {InterfaceValue::Form::Scalar, std::move(value), viewAt(0)};
  Value alias = valueOf(Role::Alias, moment, position, ScalarType::reference());
  const uint64_t index = alias.bits.getZExtValue() - 1;
  std::optional<View> view =
      viewAt(valueOf(Role::Base, moment, position, ScalarType::integer(Environment::baseWidth))
                 .bits.getSExtValue());
  if (index < shared.size() && shared[index].canBeSuppliedAs(type) &&
      (!view || shared[index].canHold(*view, type.scalar)))
    return {InterfaceValue::Form::Pointer, std::move(alias), std::move(view)};
  const Value base =
      valueOf(Role::NewBase, moment, position, ScalarType::integer(Environment::newBaseWidth));
  InterfaceValue made{InterfaceValue::Form::NewObject, std::move(value),
                      viewAt(static_cast<int64_t>(base.bits.getZExtValue()))};
  if (model.holds(environment.variable(Role::Protected, moment, position, 1)))
    made.readOnly = valueOf(Role::ProtectedPosition, moment, position,
                            ScalarType::integer(Environment::baseWidth))
                        .bits.getSExtValue();
  return made;
}

static bool canBeSpared(const Value &current, const Value &written) {
  return current.isPoison() ||
         (current.type.isNaN(current.bits) && current.type.isNaN(written.bits));
}

Value ModelInputSource::overwriteArray(ScenarioPoint moment, Handle handle, const Value &current) {
  Elements written = *valueOf(Role::Written, moment, handle, current.type).elements;
  for (const auto &[position, isSpared] :
       model.entriesOf(environment.table(Role::Spared, moment, handle, 1)))
    if (isSpared.isOne() && canBeSpared(current.elements->at(position), written.at(position)))
      written.set(position, Value::poison(written.type()));
  return Value::array(std::move(written));
}

std::optional<Value> ModelInputSource::overwrite(ScenarioPoint moment, Handle handle,
                                                 const Value &current) {
  if (current.type.isArray())
    return overwriteArray(moment, handle, current);
  const Value written = valueOf(Role::Written, moment, handle, current.type);
  const bool isSpared = valueOf(Role::Spared, moment, handle, ScalarType::boolean()).bits.isOne();
  return isSpared && canBeSpared(current, written) ? std::nullopt : std::optional(written);
}

} // namespace assay::prover
