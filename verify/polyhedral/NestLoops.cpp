// The part of `NestBuilder` that runs a loop's body once, and then finds what the loop carries.

#include "verify/polyhedral/NestBuilder.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::polyhedral {

using core::Primitive;
using llvm::ArrayRef;

std::vector<NestBuilder::Carried> NestBuilder::findCarried(const Frame &frame, uint32_t head) {
  llvm::DenseSet<core::Slot> written;
  for (const core::BlockId block : frame.flow.blocksOfLoop(head))
    for (const core::Instruction &instruction : frame.function.instructions(block))
      written.insert_range(accessesOf(frame.function, instruction).writes);
  std::vector<Carried> all;
  for (auto &[slot, value] : registers) {
    if (!written.contains(slot))
      continue;
    if (value->type.isArray())
      value = exprOf(writable(value, [&](core::Slot other) { return other != slot; }));
    Carried &carried = all.emplace_back(Carried{slot, value});
    if (value->type.isArray() || value->type == core::ScalarType::reference())
      continue;
    carried.cell = newCell(value->type, scope);
    store(carried.cell, nullptr, value);
  }
  return all;
}

/// If `next` is `placeholder` plus a constant, gives that and adds to `poisons` the conditions
/// under which it is poison instead.
static std::optional<llvm::APInt> findStep(const Expr &next, const Expr *placeholder,
                                           llvm::SmallVectorImpl<const Expr *> &poisons) {
  llvm::APInt step = llvm::APInt::getZero(next.type.width());
  for (const Expr *rest = &next.resolved(); rest != placeholder;) {
    const bool adds = rest->applies(Primitive::Add);
    if (rest->kind == Expr::Kind::PoisonIf) {
      poisons.push_back(rest);
      rest = &rest->operand(0);
    } else if ((adds || rest->applies(Primitive::Sub)) && valueOf(rest->operands[1])) {
      step += adds ? rest->operand(1).bits : -rest->operand(1).bits;
      rest = &rest->operand(0);
    } else if (adds && valueOf(rest->operands[0])) {
      step += rest->operand(0).bits;
      rest = &rest->operand(1);
    } else {
      return std::nullopt;
    }
  }
  return step;
}

static bool mayBeIndex(const Expr &expr, unsigned depth = 16) {
  if (expr.type.isFloat() || expr.type.width() > 64 || expr.kind == Expr::Kind::Read ||
      expr.kind == Expr::Kind::Load || depth == 0)
    return false;
  return expr.kind == Expr::Kind::Induction ||
         llvm::all_of(llvm::seq(expr.arity()),
                      [&](unsigned each) { return mayBeIndex(expr.operand(each), depth - 1); });
}

void NestBuilder::resolve(Loop &loop, const Carried &carried, const Expr *next) {
  const auto induction = [&](const Expr *initial, const llvm::APInt &step) {
    return add({.kind = Expr::Kind::Induction,
                .type = initial->type,
                .scope = loop.head,
                .operands = {initial},
                .bits = step,
                .loop = &loop});
  };
  const Expr *&meaning = carried.placeholder->meaning;
  llvm::SmallVector<const Expr *> poisons;
  const std::optional<llvm::APInt> step = findStep(*next, carried.placeholder, poisons);
  if ((step && step->isZero() && poisons.empty()) ||
      &next->resolved() == &carried.initial->resolved()) {
    meaning = carried.initial;
  } else if (step && step->getBitWidth() > 1 && mayBeIndex(carried.initial->resolved())) {
    meaning = induction(carried.initial, *step);
    for (const Expr *poison : poisons)
      guard(Guard::Kind::Unmodelled, poison->operands[1]);
  } else if (!next->resolved().scope->isWithin(*loop.head) && mayBeIndex(next->resolved())) {
    const llvm::SaveAndRestore place(scope, loop.head);
    const Expr *count = induction(position(0), llvm::APInt(64, 1));
    meaning = select(apply(Primitive::Equal, count, position(0)), carried.initial, next);
  } else {
    meaning = carried.read;
    store(carried.cell, nullptr, next);
  }
}

void NestBuilder::closeLoop(Loop &loop, ArrayRef<Carried> carried, const State &atEntry) {
  for (const auto &[buffer, status] : atEntry.buffers)
    if (const auto now = statuses.find(buffer); now == statuses.end() || now->second != status)
      giveUp("a loop that frees or lends an outer buffer");
  loop.continues = conditionOf(scope, loop.head);

  // The arrays are assigned all at once, so one that another replaces is saved first.
  llvm::SmallVector<std::pair<Array *, Array *>> copies;
  for (const Carried &each : carried) {
    const Expr *next = registers.contains(each.slot) ? registers[each.slot] : each.initial;
    if (each.placeholder) {
      resolve(loop, each, next);
    } else if (next != each.initial && !next->type.isArray()) {
      giveUp("a loop that carries different buffers");
    } else if (next != each.initial) {
      const bool isCarried =
          llvm::is_contained(llvm::map_range(carried, std::mem_fn(&Carried::initial)), next);
      copies.emplace_back(isCarried ? copyOf(arrayOf(next)) : arrayOf(next), arrayOf(each.initial));
    }
  }
  for (const auto [from, to] : copies)
    copy(from, to);

  const Expr &test = loop.continues->resolved();
  if (scope->parent != loop.head || !test.applies(Primitive::SLess))
    return;
  const Expr &counter = test.operand(0);
  if (counter.kind == Expr::Kind::Induction && counter.loop == &loop &&
      counter.bits.isStrictlyPositive() && !test.operand(1).scope->isWithin(*loop.head)) {
    loop.body = scope;
    loop.counter = &counter;
    loop.bound = &test.operand(1);
  }
}

void NestBuilder::leaveLoop(const Loop &loop, State &exit, bool isOnlyExit) {
  const Scope *outer = loop.head->parent;
  const auto atExit = [&](const Expr *value) {
    return add({.kind = Expr::Kind::AtExit,
                .type = value->type,
                .scope = scope,
                .operands = {value},
                .loop = &loop});
  };
  scope = outer;
  const Scope *after = isOnlyExit ? outer : where(atExit(conditionOf(exit.scope, loop.head)));
  const auto isInside = [&](const Scope *inner) { return inner->isWithin(*loop.head); };
  for (auto &[slot, value] : exit.registers) {
    scope = after;
    value = &value->resolved();
    if (value->kind == Expr::Kind::Array || value->kind == Expr::Kind::Pointer) {
      if (isInside((value->type.isArray() ? arrayOf(value) : buffers[value->number].array)->birth))
        giveUp("an array that outlives the iteration that made it");
    } else if (!isInside(value->scope)) {
      continue;
    } else if (mayBeIndex(*value)) {
      value = atExit(value);
    } else if (value->kind == Expr::Kind::Read && value->scope == loop.head &&
               !value->access->position && !isInside(value->access->array->birth) &&
               !value->access->array->isFlag) {
      // A carried value is stored only on the way back to the head.
      value = read(value->access->array);
    } else {
      Array *cell = newCell(value->type, outer);
      scope = exit.scope;
      store(cell, nullptr, value);
      scope = after;
      value = read(cell);
    }
  }
  std::erase_if(exit.buffers,
                [&](const auto &entry) { return isInside(buffers[entry.first].array->birth); });
  for (const BufferStatus &status : llvm::make_second_range(exit.buffers))
    if (isInside(status.isDead->scope))
      giveUp("a loop that frees an outer buffer");
  exit.scope = after;
}

void NestBuilder::runLoop(Frame &frame, uint32_t head) {
  constexpr unsigned deepestNest = 24;
  if (scope->depth == deepestNest) {
    giveUp("so deep a nest");
    return;
  }
  std::vector<Carried> carried = findCarried(frame, head);
  const State atEntry{scope, {}, statuses};
  const size_t earlierGuards = nest.guards.size();
  auto waiting = std::exchange(frame.edges, {});
  Loop &loop = *enterLoop();
  for (Carried &each : carried)
    if (each.cell) {
      each.read = read(each.cell);
      registers[each.slot] = each.placeholder =
          add({.kind = Expr::Kind::Carried, .type = each.initial->type, .scope = scope});
    }
  runBlock(frame, frame.flow.order[head]);
  runBlocks(frame, head + 1, frame.flow.loopEnd[head]);
  if (!obstacle.empty())
    return;

  if (auto latches = frame.edges.extract(head)) {
    join(std::move(latches.mapped()));
    closeLoop(loop, carried, atEntry);
  } else {
    loop.continues = boolean(false);
    for (const Carried &each : carried)
      if (each.placeholder)
        each.placeholder->meaning = each.initial;
  }
  loop.guardsToEnd = nest.guards.size();
  const bool isOnlyExit =
      frame.edges.size() == 1 && frame.edges.begin()->second.size() == 1 &&
      llvm::none_of(llvm::drop_begin(nest.guards, earlierGuards),
                    [](const Guard &guard) { return guard.kind == Guard::Kind::Traps; });
  for (auto &[place, exits] : std::exchange(frame.edges, std::move(waiting)))
    for (State &exit : exits) {
      leaveLoop(loop, exit, isOnlyExit);
      frame.edges[place].push_back(std::move(exit));
    }
}

} // namespace assay::polyhedral
