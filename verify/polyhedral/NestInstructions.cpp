// The part of `NestBuilder` that executes the instructions within a block.

#include "verify/polyhedral/NestBuilder.h"

namespace assay::polyhedral {

using core::Instruction;
using core::Opcode;
using core::ScalarType;
using core::Storage;

const Expr *NestBuilder::get(const Frame &frame, core::Slot slot) {
  for (const Registers *place : {&frame.constants, &std::as_const(registers)})
    if (const auto found = place->find(slot); found != place->end())
      return &found->second->resolved();
  return giveUp("a value that not every path defines", frame.flow.types[slot]);
}

NestBuilder::Exprs NestBuilder::get(const Frame &frame, llvm::ArrayRef<core::Reg> list) {
  return llvm::map_to_vector(list, [&](core::Reg reg) { return get(frame, reg.slot); });
}

const Expr *NestBuilder::exprOf(Array *array) {
  const Expr *&expr = arrayExprs[array];
  if (!expr) {
    expr = leaf(Expr::Kind::Array, array->element.array(), numberedArrays.size());
    numberedArrays.push_back(array);
  }
  return expr;
}

Array *NestBuilder::arrayOf(const Expr *array) {
  if (array->kind == Expr::Kind::Array)
    return numberedArrays[array->number];
  // Poison in place of a whole array.
  Array *result = newArray(array->type.element());
  store(result->spoiled, nullptr, boolean(true));
  return result;
}

const Expr *NestBuilder::addBuffer(Array *array, Storage storage) {
  statuses[buffers.size()] = {boolean(false)};
  buffers.push_back({array, storage});
  return leaf(Expr::Kind::Pointer, ScalarType::reference(), buffers.size() - 1);
}

bool NestBuilder::isOrdered(const Array &array) const {
  return ordersAccesses && array.argument && kernel.mayOverlapAnother(*array.argument);
}

Array *NestBuilder::writable(const Expr *value, llvm::function_ref<bool(core::Slot)> isLive) {
  Array *array = arrayOf(value);
  if (isOrdered(*array))
    giveUp("a copy of a whole argument that may overlap another");
  const bool isShared =
      llvm::any_of(registers,
                   [&](const auto &each) { return each.second == value && isLive(each.first); }) ||
      llvm::is_contained(heldByCallers, value) ||
      llvm::is_contained(llvm::make_second_range(globals), value) ||
      llvm::is_contained(llvm::map_range(buffers, std::mem_fn(&Buffer::array)), array);
  return isShared ? copyOf(array) : array;
}

/// Whether the constant strides keep the elements apart, given that the others do.
static bool separatesElements(const Shape &shape) {
  llvm::SmallVector<std::pair<int64_t, const llvm::APInt *>> dims;
  for (const auto [size, stride] : llvm::zip_equal(shape.sizes, shape.strides))
    if (const llvm::APInt *known = valueOf(stride);
        known && (!valueOf(size) || !valueOf(size)->isOne()))
      dims.emplace_back(known->getSExtValue(), valueOf(size));
  llvm::sort(dims, llvm::less_first());
  __int128 span = 1;
  for (const auto &[stride, size] : dims) {
    if (stride < span || (!size && &size != &dims.back().second))
      return false;
    span = size ? __int128{stride} * size->getSExtValue() : 0;
  }
  return true;
}

void NestBuilder::setShape(Array &array, const Exprs &numbers) {
  const size_t rank = numbers.size() / 2;
  const llvm::ArrayRef all(numbers);
  const Shape shape{all[0], llvm::to_vector<4>(all.slice(1, rank)),
                    llvm::to_vector<4>(all.take_back(rank))};
  if (separatesElements(shape))
    array.shape = shape;
}

const Expr *NestBuilder::load(Array *array, const Expr *place) {
  if (!isOrdered(*array))
    return element(array, place);
  return add({.kind = Expr::Kind::Load,
              .type = array->element,
              .scope = scope,
              .operands = {read(memory)},
              .access = newAccess(array, place)});
}

const Expr *NestBuilder::contentsOf(core::GlobalId id) {
  const core::Global &global = program.globals[id];
  if (!program.initializers.empty() && !global.hasInitialValue)
    return giveUp("a global that start-up sets", global.type);
  if (!global.type.isArray())
    return constant(global.type, global.constant);
  if (!globals.contains(id)) {
    Array *array = &nest.arrays.emplace_back(Array{global.type.element(), root});
    array->table = global.table ? &program.tables[*global.table] : nullptr;
    array->spoiled = newCell(ScalarType::boolean(), root);
    array->spoiled->isFlag = true;
    globals[id] =
        global.storage == Storage::Variable ? exprOf(array) : addBuffer(array, Storage::Constant);
  }
  return globals[id];
}

const Expr *NestBuilder::comparePointers(const Expr *lhs, const Expr *rhs) {
  if (lhs->kind != Expr::Kind::Pointer || rhs->kind != Expr::Kind::Pointer) {
    const bool isNullTest = (lhs->kind == Expr::Kind::Pointer && valueOf(rhs)) ||
                            (rhs->kind == Expr::Kind::Pointer && valueOf(lhs));
    return isNullTest ? boolean(false) : apply(core::Primitive::Equal, lhs, rhs);
  }
  const std::optional<unsigned> first = buffers[lhs->number].array->argument;
  const std::optional<unsigned> second = buffers[rhs->number].array->argument;
  if (first && second && kernel.mayOverlap(*first, *second))
    return giveUp("a test of whether arguments overlap", ScalarType::boolean());
  return boolean(lhs->number == rhs->number);
}

const Expr *NestBuilder::executeOnBuffer(const Frame &frame, const Instruction &instruction) {
  const Expr *pointer = get(frame, instruction.a);
  if (pointer->kind != Expr::Kind::Pointer)
    return giveUp("a buffer that is not known", instruction.op.result);
  const Buffer buffer = buffers[pointer->number];
  if (buffer.storage == Storage::Constant)
    statuses.try_emplace(pointer->number, boolean(false));
  BufferStatus &status = statuses.try_emplace(pointer->number, boolean(true)).first->second;
  const auto needOwn = [&](core::AliasKind weakest) {
    if (side == Side::Output && status.aliasKind >= weakest)
      guard(Guard::Kind::Unmodelled, boolean(true));
  };
  const bool mayOverlap =
      buffer.array->argument && kernel.mayOverlapAnother(*buffer.array->argument);
  switch (instruction.opcode) {
  case Opcode::Load:
    return exprOf(buffer.array);
  case Opcode::StorageOf:
    return select(status.isDead, integer(core::storageType, static_cast<int64_t>(Storage::Dead)),
                  integer(core::storageType, static_cast<int64_t>(buffer.storage)));
  case Opcode::Store:
    needOwn(core::AliasKind::Tensor);
    status.isDead =
        mayOverlap ? giveUp("freeing an argument that may overlap another") : boolean(true);
    return nullptr;
  case Opcode::StoreElement: {
    const Expr *place = get(frame, instruction.b);
    const Expr *value = get(frame, instruction.c);
    if (isOrdered(*buffer.array))
      store(memory, nullptr,
            add({.kind = Expr::Kind::Stored,
                 .type = memory->element,
                 .scope = scope,
                 .operands = {read(memory), value},
                 .access = newAccess(buffer.array, place)}));
    else
      store(buffer.array, place, value);
    return nullptr;
  }
  case Opcode::Lend:
    if (side == Side::Output && isOrdered(*buffer.array))
      giveUp("a tensor of an argument that may overlap another");
    if (side == Side::Output)
      status.aliasKind = std::max(status.aliasKind, static_cast<core::AliasKind>(instruction.b));
    return nullptr;
  default:
    needOwn(core::AliasKind::Clone);
    return nullptr;
  }
}

const Expr *NestBuilder::executeOnArray(const Frame &frame, const Instruction &instruction,
                                        const llvm::DenseSet<core::Slot> &live) {
  const auto at = [&](core::Slot slot) { return get(frame, slot); };
  const auto isLive = [&](core::Slot slot) { return live.contains(slot); };
  const ScalarType element = instruction.op.result.element();
  switch (instruction.opcode) {
  case Opcode::FilledArray: {
    Array *array = newArray(element);
    store(array, nullptr, at(instruction.a));
    return exprOf(array);
  }
  case Opcode::ConstantArray: {
    Array *array = newArray(element);
    array->table = &program.tables[instruction.a];
    return exprOf(array);
  }
  case Opcode::CloneArray: {
    Array *array = writable(at(instruction.a), isLive);
    storeIf(read(array->spoiled), array, leaf(Expr::Kind::Poison, element));
    store(array->spoiled, nullptr, boolean(false));
    return exprOf(array);
  }
  case Opcode::PoisonIf: {
    const Expr *condition = at(instruction.b);
    Array *array = writable(at(instruction.a), isLive);
    const Expr *holds = poisonIf(condition, boolean(false));
    storeIf(add({.kind = Expr::Kind::IsPoison,
                 .type = holds->type,
                 .scope = scope,
                 .operands = {holds}}),
            array->spoiled, boolean(true));
    return exprOf(array);
  }
  default: {
    const Expr *condition = at(instruction.a);
    const Expr *isPoison = add({.kind = Expr::Kind::IsPoison,
                                .type = condition->type,
                                .scope = scope,
                                .operands = {condition}});
    const std::array arms{State{where(condition), {}, {}}, State{where(negate(condition)), {}, {}}};
    const Expr *chosen = merge(arms, {at(instruction.b), at(instruction.c)});
    Array *array = writable(chosen, isLive);
    storeIf(isPoison, array->spoiled, boolean(true));
    return exprOf(array);
  }
  }
}

// An opcode without a case below must not compile.
#pragma clang diagnostic push
#pragma clang diagnostic error "-Wswitch"
const Expr *NestBuilder::execute(const Frame &frame, const Instruction &instruction,
                                 const llvm::DenseSet<core::Slot> &live) {
  const auto at = [&](core::Slot slot) { return get(frame, slot); };
  const ScalarType type = instruction.op.result;
  const auto node = [&](Expr::Kind kind, std::array<const Expr *, 3> operands,
                        uint32_t number = 0) {
    return add({.kind = kind,
                .type = type,
                .scope = scope,
                .operands = operands,
                .op = instruction.op,
                .number = number});
  };
  switch (instruction.opcode) {
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
    if (instruction.op.operand == ScalarType::reference() &&
        instruction.op.primitive == core::Primitive::Equal)
      return comparePointers(at(instruction.a), at(instruction.b));
    return apply(instruction.op, at(instruction.a), at(instruction.b), instruction.scalesIndex);
  case Opcode::Overlays:
    return comparePointers(at(instruction.a), at(instruction.b));
  case Opcode::MultiplyAdd:
    return node(Expr::Kind::Apply, {at(instruction.a), at(instruction.b), at(instruction.c)});
  case Opcode::Copy:
    return at(instruction.a);
  case Opcode::Reinterpret:
    return node(Expr::Kind::Reinterpret, {at(instruction.a)});
  case Opcode::Select:
    return type.isArray() ? executeOnArray(frame, instruction, live)
                          : select(at(instruction.a), at(instruction.b), at(instruction.c));
  case Opcode::PoisonIf:
    return type.isArray() ? executeOnArray(frame, instruction, live)
                          : poisonIf(at(instruction.b), at(instruction.a));
  case Opcode::Choose:
    if (const llvm::APInt *known = valueOf(at(instruction.b)))
      return known->isOne() ? leaf(Expr::Kind::Arbitrary, type) : at(instruction.a);
    return node(Expr::Kind::Choose, {at(instruction.a), at(instruction.b)});
  case Opcode::Approximate:
    return node(Expr::Kind::Approximate, {at(instruction.a)}, instruction.c);
  case Opcode::UndefinedIf:
    guard(Guard::Kind::Undefined, at(instruction.a));
    return nullptr;
  case Opcode::PerhapsUndefinedIf:
    return giveUp("an op without semantics", type);
  case Opcode::ExcludedIf:
    guard(Guard::Kind::Excluded, at(instruction.a));
    return nullptr;
  case Opcode::LoadGlobal:
  case Opcode::AddressOf:
    if ((program.globals[instruction.a].storage == Storage::Variable) !=
        (instruction.opcode == Opcode::LoadGlobal))
      return giveUp("a pointer to a scalar", type);
    return contentsOf(instruction.a);

  case Opcode::FilledArray:
  case Opcode::ConstantArray:
  case Opcode::CloneArray:
    return executeOnArray(frame, instruction, live);
  case Opcode::Shape:
    setShape(*arrayOf(at(instruction.a)), get(frame, frame.function.list(instruction.b)));
    return nullptr;
  case Opcode::GetElement:
    return load(arrayOf(at(instruction.a)), at(instruction.b));
  case Opcode::SetElement:
    store(arrayOf(at(instruction.a)), at(instruction.b), at(instruction.c));
    return nullptr;
  case Opcode::Allocate: {
    // The buffer is not the argument that the array may once have been.
    Array *array = arrayOf(at(instruction.a));
    return addBuffer(array->argument ? copyOf(array) : array, static_cast<Storage>(instruction.c));
  }
  case Opcode::Load:
  case Opcode::Store:
  case Opcode::StorageOf:
  case Opcode::StoreElement:
  case Opcode::Lend:
  case Opcode::NeedOwn:
    return executeOnBuffer(frame, instruction);
  case Opcode::EnterScope:
    return integer(type, static_cast<int64_t>(buffers.size()));
  case Opcode::LeaveScope:
    for (auto &[number, status] : statuses)
      if (const llvm::APInt *older = valueOf(at(instruction.a)); !older)
        giveUp("a scope of stack memory that depends on the path");
      else if (older->ule(number) && buffers[number].storage == Storage::Stack)
        status.isDead = boolean(true);
    return nullptr;

  case Opcode::Print:
    if (scope->depth != 0)
      return giveUp("a print in a loop");
    observe("a print of " + program.prints[instruction.a].name, boolean(true));
    for (const Expr *value : get(frame, frame.function.list(instruction.b)))
      observe("a printed " + value->type.name(), value);
    return nullptr;
  case Opcode::StoreGlobal:
  case Opcode::Event:
  case Opcode::OpaqueEvent:
    return giveUp("an effect");
  case Opcode::Call:
  case Opcode::Jump:
  case Opcode::Branch:
  case Opcode::Return:
  case Opcode::Trap:
  case Opcode::Undefined:
  case Opcode::Unsupported:
    break;
  }
  llvm_unreachable("`runBlock` follows the control flow");
}
#pragma clang diagnostic pop

} // namespace assay::polyhedral
