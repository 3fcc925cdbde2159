// The part of `NestBuilder` that follows calls and branches.

#include "verify/polyhedral/NestBuilder.h"

#include "llvm/Support/SaveAndRestore.h"

#include <numeric>

namespace assay::polyhedral {

using core::BlockId;
using core::Instruction;
using core::Opcode;
using llvm::ArrayRef;

const Expr *NestBuilder::giveUp(llvm::StringRef what, core::ScalarType type) {
  if (obstacle.empty())
    obstacle = what;
  return leaf(Expr::Kind::Arbitrary, type);
}

std::optional<NestBuilder::Exprs> NestBuilder::call(core::FunctionId id, const Exprs &arguments) {
  constexpr size_t deepestCall = 16;
  if (llvm::is_contained(callStack, id) || callStack.size() == deepestCall) {
    giveUp("recursion");
    return std::nullopt;
  }
  const core::Function &function = program.functions[id];
  Frame frame{function, core::ControlFlowInfo::of(function)};
  frame.places.resize(function.blocks.size());
  for (const auto [place, block] : llvm::enumerate(frame.flow.order))
    frame.places[block] = place;
  for (const core::Reg reg : function.constants) {
    const core::Word *words = &function.frame[reg.slot];
    frame.constants[reg.slot] = hasAny(words->taint, core::Taint::Poison)
                                    ? leaf(Expr::Kind::Poison, reg.type)
                                    : constant(reg.type, core::readBits(words, reg.type));
  }

  Registers outer = std::exchange(registers, {});
  for (const auto [parameter, argument] : llvm::zip_equal(function.parameters, arguments))
    registers[parameter.slot] = argument;
  callStack.push_back(id);
  leave(frame, 0, scope);
  const uint32_t end = frame.flow.order.size();
  runBlocks(frame, 0, end);
  callStack.pop_back();
  if (!obstacle.empty() || frame.edges[end].empty())
    return std::nullopt;
  join(std::move(frame.edges[end]));
  return llvm::to_vector(llvm::make_second_range(std::exchange(registers, std::move(outer))));
}

void NestBuilder::runBlocks(Frame &frame, uint32_t begin, uint32_t end) {
  for (uint32_t place = begin; place < end && obstacle.empty();) {
    const uint32_t loopEnd = frame.flow.loopEnd[place];
    if (auto edges = frame.edges.extract(place)) {
      join(std::move(edges.mapped()));
      if (loopEnd != 0)
        runLoop(frame, place);
      else
        runBlock(frame, frame.flow.order[place]);
    }
    place = std::max(place + 1, loopEnd);
    if (const auto missed = frame.edges.lower_bound(begin);
        missed != frame.edges.end() && missed->first < place)
      giveUp("a loop with several entries");
  }
}

void NestBuilder::leave(Frame &frame, BlockId target, const Scope *along) {
  State &edge = frame.edges[frame.places[target]].emplace_back(State{along, {}, statuses});
  for (const core::Slot slot : frame.flow.liveIn[target])
    if (const auto found = registers.find(slot); found != registers.end())
      edge.registers.insert(*found);
}

/// What it means to enter a block that only leads to the end of the model.
static std::optional<Guard::Kind> guardFor(const core::Function &function, BlockId block) {
  const ArrayRef<Instruction> code = function.instructions(block);
  if (code.back().opcode == Opcode::Unsupported)
    return Guard::Kind::Unmodelled;
  if (code.size() == 1 && code.back().opcode == Opcode::Undefined)
    return Guard::Kind::Undefined;
  return std::nullopt;
}

void NestBuilder::branch(Frame &frame, const Instruction &instruction) {
  const Expr *condition = get(frame, instruction.a);
  if (const llvm::APInt *value = valueOf(condition))
    return leave(frame, value->isOne() ? instruction.b : instruction.c, scope);
  guard(Guard::Kind::Undefined, apply(core::Primitive::ULess, condition, condition));
  const Expr *opposite = negate(condition);
  for (const auto [target, other, when] : {std::tuple(instruction.b, instruction.c, condition),
                                           {instruction.c, instruction.b, opposite}})
    if (const std::optional<Guard::Kind> kind = guardFor(frame.function, target)) {
      guard(*kind, when);
      return leave(frame, other, scope);
    }
  Scope *taken = where(condition);
  Scope *untaken = where(opposite);
  taken->opposite = untaken;
  untaken->opposite = taken;
  leave(frame, instruction.b, taken);
  leave(frame, instruction.c, untaken);
}

/// For each instruction that may update an array in place: the registers that are live after it.
static llvm::DenseMap<const Instruction *, llvm::DenseSet<core::Slot>>
findLiveAfter(const core::Function &function, const core::ControlFlowInfo &flow, BlockId block) {
  llvm::DenseMap<const Instruction *, llvm::DenseSet<core::Slot>> result;
  llvm::DenseSet<core::Slot> live;
  for (const BlockId successor : successorsOf(function, block))
    live.insert_range(flow.liveIn[successor]);
  for (const Instruction &instruction : llvm::reverse(function.instructions(block))) {
    const core::Accesses accesses = accessesOf(function, instruction);
    for (const core::Slot slot : accesses.writes)
      live.erase(slot);
    if (instruction.opcode == Opcode::Call || instruction.op.result.isArray())
      result[&instruction] = live;
    live.insert_range(accesses.reads);
  }
  return result;
}

void NestBuilder::runBlock(Frame &frame, BlockId block) {
  constexpr size_t mostInstructions = 100'000;
  const core::Function &function = frame.function;
  auto liveAfter = findLiveAfter(function, frame.flow, block);
  for (const Instruction &instruction : function.instructions(block)) {
    if (++executed > mostInstructions)
      giveUp("so much code");
    if (!obstacle.empty())
      return;
    source = program.sites[instruction.site].op;
    switch (instruction.opcode) {
    case Opcode::Jump:
      return leave(frame, instruction.a, scope);
    case Opcode::Branch:
      return branch(frame, instruction);
    case Opcode::Return: {
      State &edge = frame.edges[frame.flow.order.size()].emplace_back(State{scope, {}, statuses});
      for (const auto [position, value] : llvm::enumerate(get(frame, function.list(instruction.b))))
        edge.registers[position] = value;
      return;
    }
    case Opcode::Trap:
      return guard(Guard::Kind::Traps, boolean(true));
    case Opcode::Undefined:
      return guard(Guard::Kind::Undefined, boolean(true));
    case Opcode::Unsupported:
      return guard(Guard::Kind::Unmodelled, boolean(true));
    case Opcode::Call: {
      const size_t held = heldByCallers.size();
      for (const auto &[slot, value] : registers)
        if (liveAfter[&instruction].contains(slot))
          heldByCallers.push_back(value);
      const std::optional<Exprs> results =
          call(instruction.a, get(frame, function.list(instruction.b)));
      heldByCallers.truncate(held);
      if (!results)
        return;
      for (const auto [reg, value] : llvm::zip_equal(function.list(instruction.c), *results))
        registers[reg.slot] = value;
      break;
    }
    default:
      if (const Expr *value = execute(frame, instruction, liveAfter[&instruction]))
        registers[instruction.result] = value;
    }
  }
}

static const Scope *commonScope(const Scope *lhs, const Scope *rhs) {
  while (!rhs->isWithin(*lhs))
    lhs = lhs->parent;
  return lhs;
}

/// Replaces each scope and its opposite by their parent.
static void mergeOpposites(llvm::SmallVectorImpl<const Scope *> &scopes) {
  const auto hasOpposite = [&](const Scope *each) {
    return llvm::is_contained(scopes, each->opposite);
  };
  for (auto *found = llvm::find_if(scopes, hasOpposite); found != scopes.end();
       found = llvm::find_if(scopes, hasOpposite))
    llvm::erase(scopes, std::exchange(*found, (*found)->parent)->opposite);
}

const Expr *NestBuilder::merge(ArrayRef<State> edges, ArrayRef<const Expr *> values) {
  const auto isFirst = [&](const Expr *value) {
    return &value->resolved() == &values[0]->resolved();
  };
  if (llvm::all_of(values, isFirst))
    return values.front();
  const core::ScalarType type = values.front()->type;
  if (type == core::ScalarType::reference())
    return giveUp("a choice between buffers", type);
  const Scope *common = edges.front().scope;
  for (const State &edge : edges)
    common = commonScope(common, edge.scope);
  if (!type.isArray()) {
    const Expr *result = values.back();
    for (const auto [edge, value] : llvm::drop_begin(llvm::reverse(llvm::zip_equal(edges, values))))
      result = select(conditionOf(edge.scope, common), value, result);
    return result;
  }

  const llvm::SaveAndRestore place(scope, common);
  Array *result = newArray(type.element());
  const std::optional<Shape> &first = arrayOf(values.front())->shape;
  if (first && llvm::all_of(values, [&](const Expr *value) {
        return arrayOf(value)->shape && arrayOf(value)->shape->sizes.size() == first->sizes.size();
      })) {
    Exprs sizes;
    for (const size_t dim : llvm::seq(first->sizes.size()))
      sizes.push_back(merge(edges, llvm::map_to_vector(values, [&](const Expr *value) {
                              return arrayOf(value)->shape->sizes[dim];
                            })));
    result->shape = rowMajor(sizes);
  }
  for (const auto [edge, value] : llvm::zip_equal(edges, values)) {
    scope = edge.scope;
    copy(arrayOf(value), result);
  }
  return exprOf(result);
}

void NestBuilder::join(std::vector<State> edges) {
  auto scopes = llvm::map_to_vector(edges, std::mem_fn(&State::scope));
  mergeOpposites(scopes);
  scope = std::accumulate(scopes.begin(), scopes.end(), scopes.front(), commonScope);
  if (scopes.size() > 1) {
    const Expr *any = boolean(false);
    for (const Scope *each : scopes)
      any = select(conditionOf(each, scope), boolean(true), any);
    scope = where(any);
  }

  registers.clear();
  for (const core::Slot slot : llvm::make_first_range(edges.front().registers))
    if (llvm::all_of(edges, [&](const State &edge) { return edge.registers.contains(slot); }))
      registers[slot] = merge(edges, llvm::map_to_vector(edges, [&](const State &edge) {
                                return edge.registers.at(slot);
                              }));
  statuses.clear();
  for (const unsigned buffer : llvm::make_first_range(edges.front().buffers)) {
    Exprs areDead;
    core::AliasKind aliasKind = core::AliasKind::None;
    for (const State &edge : edges)
      if (const auto found = edge.buffers.find(buffer); found != edge.buffers.end()) {
        areDead.push_back(found->second.isDead);
        aliasKind = std::max(aliasKind, found->second.aliasKind);
      }
    if (areDead.size() == edges.size())
      statuses[buffer] = {merge(edges, areDead), aliasKind};
  }
}

} // namespace assay::polyhedral
