// The part of Executor that runs the instructions which only give a scalar.

#include "verify/prover/Executor.h"

namespace assay::prover {

using core::Instruction;
using core::Opcode;
using ChoiceKind = SymbolicChoice::Kind;

Term SymbolicExecutor::choose(SymbolicChoice choice, const State &state) {
  if (cutHandler)
    return cutHandler->choose(choice, state);
  choice.variable = terms.variable(terms.width(choice.variable));
  choice.isAtStartUp = isStartingUp;
  return found.choices.emplace_back(choice).variable;
}

SymbolicValue SymbolicExecutor::compute(Frame &frame, const Instruction &instruction) {
  const core::ScalarType type = instruction.op.result;
  const SymbolicValue lhs = frame.registers[instruction.a];
  const SymbolicValue rhs = frame.registers[instruction.b];
  const bool hasAddend = instruction.opcode == Opcode::MultiplyAdd;
  const SymbolicValue addend = hasAddend ? frame.registers[instruction.c] : SymbolicValue();
  const Term bits = hasAddend ? terms.multiplyAdd(type, lhs.bits, rhs.bits, addend.bits)
                              : terms.apply(instruction.op, lhs.bits, rhs.bits);
  const Term poison = terms.either(terms.either(lhs.poison, rhs.poison), addend.poison);
  if (!choosesNaN(instruction.op.primitive))
    return {bits, poison};
  if (cutHandler && !cutHandler->seesNaNBits())
    return {terms.forgetNaN(type, bits), poison};
  const Term isNaN = terms.isNaN(type, bits);
  if (isNaN == Term::False)
    return {bits, poison};

  // What a fold leaves of such an op is one of its operands.
  Term defaultNaN = bits;
  if (cutHandler && instruction.op.operand == type)
    defaultNaN = terms.ite(terms.isNaN(type, lhs.bits), lhs.bits, rhs.bits);
  const Term happens = terms.both(paths.guard(frame.state.path), isNaN);
  const Term nan = choose({.kind = ChoiceKind::NaN,
                           .variable = defaultNaN,
                           .happens = happens,
                           .subject = bits,
                           .opaqueDepth = opaqueDepthAt(frame, instruction)},
                          frame.state);
  return {terms.withNaN(type, bits, nan), poison};
}

SymbolicValue SymbolicExecutor::evaluate(Frame &frame, const Instruction &instruction) {
  const auto at = [&](core::Slot slot) { return frame.registers[slot]; };
  const core::ScalarType type = instruction.op.result;
  const Term guard = paths.guard(frame.state.path);
  switch (instruction.opcode) {
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
  case Opcode::MultiplyAdd:
    return compute(frame, instruction);
  case Opcode::Copy:
  case Opcode::Reinterpret:
    return at(instruction.a);
  case Opcode::Select: {
    const SymbolicValue condition = at(instruction.a);
    const SymbolicValue chosen = ite(terms, condition.bits, at(instruction.b), at(instruction.c));
    return {chosen.bits, terms.either(condition.poison, chosen.poison)};
  }
  case Opcode::PoisonIf: {
    const Term becomesPoison = terms.either(at(instruction.b).poison, at(instruction.b).bits);
    return {at(instruction.a).bits, terms.either(at(instruction.a).poison, becomesPoison)};
  }
  case Opcode::Choose: {
    const SymbolicValue condition = at(instruction.b);
    SymbolicValue value = at(instruction.a);
    if (condition.bits != Term::False) {
      const SymbolicChoice choice{.kind = ChoiceKind::Any,
                                  .variable = value.bits,
                                  .happens = terms.both(guard, condition.bits),
                                  .subject = condition.bits,
                                  .opaqueDepth = opaqueDepthAt(frame, instruction)};
      value = ite(terms, condition.bits, {choose(choice, frame.state)}, value);
    }
    return {value.bits, terms.either(condition.poison, value.poison)};
  }
  case Opcode::Approximate: {
    // One per exact value and licence, so that repeating or merging such an op changes nothing.
    const SymbolicValue exact = at(instruction.a);
    const Term subject = terms.forgetNaN(type, exact.bits);
    const SymbolicChoice choice{ChoiceKind::Approximation, exact.bits, guard, subject,
                                instruction.c};
    if (cutHandler)
      return {choose(choice, frame.state), exact.poison};
    const auto [entry, isNew] = approximations.try_emplace({subject, instruction.c});
    if (isNew)
      entry->second = choose(choice, frame.state);
    return {entry->second, exact.poison};
  }
  case Opcode::LoadGlobal:
    return memory.read(frame.state, globalObjects[instruction.a]).value;
  case Opcode::AddressOf:
    return {reference(terms, globalObjects[instruction.a])};
  case Opcode::Load:
    return memory.loadThrough(frame.state, at(instruction.a).bits, type);
  default:
    llvm_unreachable("the instruction has no result");
  }
}

} // namespace assay::prover
