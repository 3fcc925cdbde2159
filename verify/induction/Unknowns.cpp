#include "verify/induction/Unknowns.h"

namespace assay::prover {

Term Unknowns::named(const Name &name, unsigned width) {
  const auto [found, isNew] = variables.try_emplace({name, width});
  if (isNew)
    found->second = name.role >= Role::Elements ? terms.table(width) : terms.variable(width);
  return found->second;
}

Term Unknowns::approximation(uint32_t licence, Term exact) {
  return terms.lookUp(named({Role::Approximation, 0, licence, {}, {}}, terms.width(exact)), exact);
}

Term Unknowns::roundsSoFar(const Invariant &invariant, core::ScalarType type, uint32_t step,
                           Counter visit) {
  const Term rounds = visit.select(terms, [&](uint32_t number) {
    return named({Role::Rounds, step, number, invariant.leading().id, {}},
                 CandidateInvariant::widestCounter);
  });
  return type.width() == CandidateInvariant::widestCounter
             ? rounds
             : terms.convert(core::Primitive::Trunc, rounds, type);
}

SymbolicValue Unknowns::anyValue(const Invariant &invariant, Place place, ObjectId objectCount,
                                 uint32_t step, Counter visit) {
  const CandidateInvariant &guess = invariant.guesses.at(place);
  const auto bitsAt = [&](uint32_t number) {
    const auto variable = [&](Role role, unsigned width) {
      return named({role, step, number, invariant.id, place}, width);
    };
    if (place.type.isArray())
      return arrays.supplied(variable(Role::Elements, place.type.element().width()),
                             guess.mayHoldPoison ? variable(Role::ElementPoison, 1) : Term::False);
    const Term bits = variable(Role::Bits, place.type.width());
    if (place.type != core::ScalarType::reference())
      return bits;
    std::optional<Term> pointer;
    for (const uint32_t referent : guess.referents)
      if (const Term each = reference(terms, referent);
          referent <= objectCount || referent >= core::firstFunctionReference)
        pointer = pointer ? terms.ite(terms.equal(bits, each), each, *pointer) : each;
    return pointer.value_or(reference(terms, 0));
  };
  const auto poisonAt = [&](uint32_t number) {
    return guess.mayBePoison ? named({Role::Poison, step, number, invariant.id, place}, 1)
                             : Term::False;
  };
  const Term bits = visit.select(terms, bitsAt);
  return {bits, visit.select(terms, poisonAt)};
}

void Unknowns::assume(const Invariant &invariant, State &state, Memory &memory, uint32_t step,
                      Counter visit, llvm::ArrayRef<SymbolicValue> arguments) {
  const auto valueOf = [&](Place place, const CandidateInvariant &guess, SymbolicValue base) {
    if (guess.form == CandidateInvariant::Form::Constant)
      return guess.constant;
    if (guess.form == CandidateInvariant::Form::Counting) {
      const Term gain =
          terms.apply(core::Primitive::Mul, roundsSoFar(invariant, place.type, step, visit),
                      guess.constant.bits);
      return SymbolicValue{terms.apply(core::Primitive::Add, base.bits, gain), base.poison};
    }
    if (guess.form == CandidateInvariant::Form::Free)
      return anyValue(invariant, place, memory.size(), step, visit);
    if (guess.leader.place.kind == Place::Kind::Argument)
      return arguments[guess.leader.place.index];
    const Invariant &owner = guess.leader.side == invariant.side ? invariant : *invariant.partner;
    return anyValue(owner, guess.leader.place, memory.size(), step, visit);
  };
  state.values.resize(invariant.values.size());
  for (const auto &[place, guess] : invariant.guesses) {
    if (place.kind == Place::Kind::Value)
      state.values[place.index] = valueOf(place, guess, state.values[place.index]);
    else if (place.index <= memory.size() && memory.object(place.index).type == place.type)
      memory.store(state, place.index,
                   valueOf(place, guess, memory.read(state, place.index).value));
  }
}

} // namespace assay::prover
