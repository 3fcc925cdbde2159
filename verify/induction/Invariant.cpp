#include "verify/induction/Invariant.h"

namespace assay::prover {

using enum core::Primitive;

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

bool RangeFact::implies(const RangeFact &other) const {
  if (subject != other.subject || isSigned != other.isSigned)
    return false;
  if (relation == Relation::SameLowBits || other.relation == Relation::SameLowBits)
    return relation == other.relation && lowBits >= other.lowBits;
  const bool isUpper = relation <= Relation::AtMost;
  if (isUpper != (other.relation <= Relation::AtMost))
    return false;
  if (bound == other.bound)
    return relation == Relation::Below || relation == Relation::Above;
  const auto *mine = std::get_if<llvm::APInt>(&bound);
  const auto *theirs = std::get_if<llvm::APInt>(&other.bound);
  return mine && theirs && isUpper == (isSigned ? mine->slt(*theirs) : mine->ult(*theirs));
}

bool RangeFact::isTrivial() const {
  const auto *limit = std::get_if<llvm::APInt>(&bound);
  if (limit && relation == Relation::AtLeast)
    return isSigned ? limit->isMinSignedValue() : limit->isZero();
  return limit && relation == Relation::AtMost &&
         (isSigned ? limit->isMaxSignedValue() : limit->isAllOnes());
}

Term RangeFact::relates(Terms &terms, Term value, Term limit) const {
  const core::Primitive isLess = isSigned ? SLess : ULess;
  switch (relation) {
  case Relation::Below:
    return terms.apply(isLess, value, limit);
  case Relation::AtMost:
    return terms.negate(terms.apply(isLess, limit, value));
  case Relation::AtLeast:
    return terms.negate(terms.apply(isLess, value, limit));
  case Relation::Above:
    return terms.apply(isLess, limit, value);
  case Relation::SameLowBits:
    break;
  }
  const Term mask = terms.constant(llvm::APInt::getLowBitsSet(subject.type.width(), lowBits));
  const Term low = terms.apply(And, value, mask);
  return terms.equal(low, terms.apply(And, limit, mask));
}

bool RangeFact::relates(const llvm::APInt &value, const llvm::APInt &limit) const {
  if (relation == Relation::SameLowBits)
    return (value ^ limit).countr_zero() >= lowBits;
  if (value == limit)
    return relation == Relation::AtMost || relation == Relation::AtLeast;
  return (isSigned ? value.slt(limit) : value.ult(limit)) ==
         (relation == Relation::Below || relation == Relation::AtMost);
}

Term RangeFact::holds(Terms &terms, const Snapshot &state, const Snapshot &base) const {
  const std::optional<SymbolicValue> value = state.at(subject);
  std::optional<SymbolicValue> limit = base.at(subject);
  if (const auto *other = std::get_if<StateVariable>(&bound))
    limit = base.at(*other) ? state.at(*other) : std::nullopt;
  else if (const auto *constant = std::get_if<llvm::APInt>(&bound))
    limit = {terms.constant(*constant)};
  if (!value || !limit || !base.at(subject))
    return Term::True;
  const Term isPoison = terms.either(value->poison, limit->poison);
  return terms.either(isPoison, relates(terms, value->bits, limit->bits));
}

} // namespace assay::prover
