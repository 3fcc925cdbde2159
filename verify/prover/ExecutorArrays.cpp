// The part of Executor that runs the instructions on arrays and buffers.

#include "verify/prover/Executor.h"

namespace assay::prover {

using core::Opcode;
using core::Storage;

Term SymbolicExecutor::initialArray(const core::Global &global) {
  ArrayStore &arrays = environment.arrays();
  if (global.table)
    return arrays.constant(program.tables[*global.table]);
  return arrays.filled({terms.number(global.type.element().width(), 0),
                        Terms::boolean(global.initial == core::InitialValue::Poison)});
}

Term SymbolicExecutor::storageOf(const State &state, Term pointer, core::ScalarType type) {
  const auto code = [&](Storage storage) {
    return terms.number(core::storageType.width(), static_cast<uint64_t>(storage));
  };
  std::optional<Term> found;
  for (const ObjectId id : memory.targets(pointer, type)) {
    const Term own = terms.ite(memory.read(state, id).value.poison, code(Storage::Dead),
                               code(memory.object(id).storage));
    found = found ? terms.ite(terms.equal(pointer, reference(terms, id)), own, *found) : own;
  }
  return found.value_or(code(Storage::Dead));
}

// Each buffer that it may be gets a write, so that its writes stay in one row.
void SymbolicExecutor::storeElement(State &state, Term pointer, Term position, core::ScalarType type,
                            SymbolicValue element) {
  ArrayStore &arrays = environment.arrays();
  const llvm::SmallVector<ObjectId> targets = memory.targets(pointer, type);
  for (const ObjectId id : targets) {
    SymbolicValue contents = memory.read(state, id).value;
    SymbolicValue written = element;
    if (targets.size() > 1)
      written = ite(terms, terms.equal(pointer, reference(terms, id)), element,
                    arrays.read(contents.bits, position, type.element()));
    contents.bits = arrays.write(contents.bits, position, written);
    memory.store(state, id, contents);
  }
}

void SymbolicExecutor::lendOrNeedOwn(State &state, const core::Instruction &instruction, ObjectId id,
                             Term isMeant) {
  Cell cell = memory.read(state, id);
  if (instruction.opcode == Opcode::Lend) {
    cell.isLent = terms.either(cell.isLent, isMeant);
    memory.write(state, id, cell);
  } else if (cell.isLent != Term::False) {
    noteUnsupported(state.path, instruction, terms.both(isMeant, cell.isLent));
  }
}

// The token is a constant unless a loop is cut inside the scope.
void SymbolicExecutor::leaveScope(State &state, Term token) {
  for (ObjectId id = *llvm::min_element(referentsOf(terms, token)) + 1; id <= memory.size(); ++id) {
    const SymbolicValue contents = memory.read(state, id).value;
    if (memory.object(id).storage != Storage::Stack || contents.poison == Term::True)
      continue;
    const Term isInside = terms.apply(core::Primitive::ULess, token, reference(terms, id));
    boundary.noteAliasShows(state, id, isInside);
    memory.store(state, id, {contents.bits, terms.either(contents.poison, isInside)});
  }
}

void SymbolicExecutor::executeOnArrays(Frame &frame, const core::Instruction &instruction) {
  ArrayStore &arrays = environment.arrays();
  const auto at = [&](core::Slot slot) { return frame.registers[slot]; };
  SymbolicValue &result = frame.registers[instruction.result];
  switch (instruction.opcode) {
  case Opcode::FilledArray:
    result = {arrays.filled(at(instruction.a))};
    return;
  case Opcode::ConstantArray:
    result = {arrays.constant(program.tables[instruction.a])};
    return;
  case Opcode::CloneArray:
    result = {arrays.withPoisonInside(at(instruction.a))};
    return;
  case Opcode::GetElement: {
    const SymbolicValue array = at(instruction.a);
    const SymbolicValue position = at(instruction.b);
    result = arrays.read(array.bits, position.bits, instruction.op.result);
    result.poison = terms.either(result.poison, terms.either(array.poison, position.poison));
    return;
  }
  case Opcode::SetElement:
    frame.registers[instruction.a].bits =
        arrays.write(at(instruction.a).bits, at(instruction.b).bits, at(instruction.c));
    return;
  case Opcode::Allocate:
    result = {reference(terms, memory.add({.type = instruction.op.operand,
                                           .isMutable = true,
                                           .isWritable = true,
                                           .cell = {at(instruction.a), reference(terms, 0)},
                                           .storage = static_cast<Storage>(instruction.c),
                                           .length = at(instruction.b).bits,
                                           .alignment = instruction.alignment}))};
    return;
  case Opcode::StorageOf:
    result = {storageOf(frame.state, at(instruction.a).bits, instruction.op.operand)};
    return;
  case Opcode::StoreElement:
    return storeElement(frame.state, at(instruction.a).bits, at(instruction.b).bits,
                        instruction.op.operand, at(instruction.c));
  case Opcode::Lend:
  case Opcode::NeedOwn:
    for (const ObjectId id : memory.targets(at(instruction.a).bits, instruction.op.operand))
      lendOrNeedOwn(frame.state, instruction, id,
                    terms.equal(at(instruction.a).bits, reference(terms, id)));
    return;
  case Opcode::EnterScope:
    result = {reference(terms, memory.size())};
    return;
  case Opcode::LeaveScope:
    return leaveScope(frame.state, at(instruction.a).bits);
  default:
    llvm_unreachable("not an instruction on arrays");
  }
}

} // namespace assay::prover
