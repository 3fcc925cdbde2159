#include "verify/prover/SymbolicExecutor.h"

#include "verify/prover/BufferStores.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::prover {

using core::Instruction;
using core::Opcode;
using core::Storage;
using ChoiceKind = SymbolicChoice::Kind;

/// After so many core instructions, unavoidable iterations count towards the bound like others.
constexpr uint64_t mostFreeInstructions = 200'000;

SymbolicExecutor::SymbolicExecutor(const core::Program &program, const Interface &interface,
                                   Terms &terms, Environment &environment, unsigned unrollBound,
                                   Deadline deadline, CutPointHandler *cutHandler)
    : program(program), interface(interface), terms(terms), environment(environment),
      unrollBound(unrollBound), deadline(deadline), cutHandler(cutHandler), paths(terms),
      memory(terms, paths),
      boundary(interface, terms, paths, environment, memory, found,
               cutHandler ? std::nullopt : std::optional(unrollBound), program.mustAllowForAliases),
      flows(program.functions.size()), recursion(program.functions.size()) {}

void SymbolicExecutor::addGlobals() {
  for (const core::GlobalId global : llvm::seq(program.globals.size()))
    globalObjects.push_back(cutHandler ? cutHandler->globalObjects()[global] : global + 1);
  std::vector<Memory::Object> objects(cutHandler ? cutHandler->globalCount()
                                                 : globalObjects.size());
  llvm::StringMap<uint32_t> externs;
  for (const auto [index, global] : llvm::enumerate(interface.externs))
    externs[global.name] = index;
  // The input's view of a public global holds for both sides.
  llvm::DenseMap<core::GlobalId, const Interface::Global *> publicGlobals;
  for (const Interface::Global &global : interface.publicGlobals)
    publicGlobals[program.findSymbol(global.name)->id] = &global;

  for (const auto [id, global] : llvm::enumerate(program.globals)) {
    const unsigned width = global.type.element().width();
    const auto fromEnvironment = [&](auto make) {
      return (environment.*make)(Environment::Role::Extern, {}, externs.at(global.name), width);
    };
    Term initial = terms.constant(global.constant);
    if (global.initial == core::InitialValue::Extern)
      initial =
          global.type.isArray()
              ? environment.arrays().supplied(fromEnvironment(&Environment::table), Term::False)
              : fromEnvironment(&Environment::variable);
    else if (global.type.isArray())
      initial = initialArray(global);
    else if (global.initial == core::InitialValue::Choice)
      initial = choose({SymbolicChoice::Kind::InitialValue, terms.number(width, 0), Term::True,
                        Term::False, static_cast<uint32_t>(id)},
                       State());
    initialValues.push_back(initial);
    const Interface::Global *view = publicGlobals.lookup(id);
    objects[globalObjects[id] - 1] = {
        .type = global.type,
        .isMutable = view ? view->isMutable : global.isMutable,
        .isWritable = view ? view->isWritable : global.isMutable,
        .cell = {{initial}, reference(terms, 0)},
        .storage = global.storage,
        .length = llvm::transformOptional(
            global.length(),
            [&](int64_t length) { return terms.number(core::positionType.width(), length); }),
        .alignment = global.alignment,
        .isGlobal = true};
  }
  for (const Memory::Object &object : objects)
    memory.add(object);
}

std::optional<State> SymbolicExecutor::startUp() {
  addGlobals();
  std::optional<State> state = State();
  state->turn = state->sharedObjects = state->syncPoints = Counter::exactly(terms, 0);
  for (const Interface::Global &global : interface.publicGlobals)
    boundary.addPublicGlobal(
        *state, globalObjects[program.findSymbol(global.name)->id],
        core::BoundaryType{.scalar = global.type, .type = global.declaredType}.memorySpace());
  memory.commit(*state);
  for (const core::FunctionId initializer : program.initializers) {
    state = run(initializer, std::move(*state));
    if (!state)
      return std::nullopt;
    memory.commit(*state);
  }
  boundary.observeReturn(*state, {});
  return finishStep(*state);
}

std::optional<State> SymbolicExecutor::call(const State &start, uint32_t step, Term isCalled,
                                            EntryId entry) {
  isStartingUp = false;
  const std::optional<Path> path = paths.extend(start.path, isCalled);
  if (!path)
    return std::nullopt;
  State state = start;
  state.path = *path;
  state.turn = Counter::exactly(terms, 0);
  boundary.beginStep(step);
  boundary.overwriteShared(state);
  state.values = boundary.supplyArguments(state, interface.entries[entry]);
  std::optional<State> end = run(functionOf(program, interface, entry), std::move(state));
  if (end)
    boundary.observeReturn(*end, interface.entries[entry].signature);
  return end;
}

void SymbolicExecutor::callBack(State &state) {
  if (cutHandler)
    cutHandler->callBack(state);
  // The external calls of a callback make no callbacks of their own.
  llvm::SaveAndRestore outer(callbackEntries, {});
  llvm::SmallVector<State, 0> ends;
  for (const EntryId entry : outer.get()) {
    const Term isCalled = boundary.callsBack(state, entry);
    State start = state;
    start.path = *paths.extend(state.path, isCalled);
    state.path = *paths.extend(state.path, terms.negate(isCalled));
    start.values = boundary.supplyArguments(start, interface.entries[entry]);
    const core::FunctionId function = functionOf(program, interface, entry);
    if (std::optional<State> end = run(function, std::move(start))) {
      boundary.observeReturn(*end, interface.entries[entry].signature,
                             &program.functions[function]);
      ends.push_back(std::move(*end));
    }
  }
  if (!ends.empty()) {
    ends.push_back(std::move(state));
    state = memory.merge(ends);
  }
}

std::optional<State> SymbolicExecutor::finishStep(llvm::MutableArrayRef<State> alternatives) {
  if (alternatives.empty())
    return std::nullopt;
  State state = memory.merge(alternatives);
  memory.commit(state);
  return state;
}

SymbolicBehaviour SymbolicExecutor::takeBehaviour() {
  executed = 0;
  return std::exchange(found, SymbolicBehaviour());
}

void SymbolicExecutor::note(Term &exitCondition, Path path, Term condition) {
  exitCondition = terms.either(exitCondition, terms.both(paths.guard(path), condition));
}

void SymbolicExecutor::noteUnsupported(Path path, const Instruction &instruction, Term condition) {
  found.unsupported.emplace_back(
      terms.both(paths.guard(path), condition), program.sites[instruction.site].reason,
      instruction.opcode == Opcode::NeedOwn ? Cause::OpenAliasing : Cause::NoSemantics);
  note(found.exits.unsupported, path, condition);
}

void SymbolicExecutor::noteUndefined(Path path, Term condition) {
  note(found.exits.undefined, path, condition);
}

bool SymbolicExecutor::admitRound(Rounds &rounds, Path path, const Instruction *start) {
  rounds.add(paths.guard(path));
  // The first time at a loop's head, or in a function, is not yet a repeat.
  if (rounds.total - 1 <= unrollBound ||
      (rounds.conditional <= unrollBound && executed < mostFreeInstructions))
    return true;
  note(found.exits.exceeded, path);
  note(found.overruns[start], path);
  return false;
}

bool SymbolicExecutor::admitIteration(Frame &frame, core::BlockId head) {
  constexpr size_t longestPeriod = 4;
  Loop &loop = frame.loops.back();
  if (admitRound(loop.rounds, frame.state.path, frame.function.instructions(head).data())) {
    if (loop.recent.size() == longestPeriod)
      loop.recent.erase(loop.recent.begin());
    loop.recent.push_back(frame.state);
    return true;
  }
  for (const State &earlier : loop.recent)
    note(found.exits.spins, frame.state.path,
         terms.both(paths.guard(earlier.path), memory.areEqual(earlier, frame.state)));
  return false;
}

bool SymbolicExecutor::cutIteration(Frame &frame, core::BlockId head) {
  Loop &loop = frame.loops.back();
  if (loop.isCut) {
    cutHandler->repeatLoop(frame.state);
    return false;
  }
  loop.rounds.add(paths.guard(frame.state.path));
  const CutPointHandler::Treatment treatment = cutHandler->treat(
      {frame.id, head}, frame.state, loop.rounds.total - 1, loop.rounds.conditional);
  loop.isCut = treatment == CutPointHandler::Treatment::Cut;
  if (loop.isCut)
    cutHandler->enterLoop({frame.id, head}, frame.state);
  return treatment != CutPointHandler::Treatment::Unreachable;
}

bool SymbolicExecutor::isOverdue() const {
  return terms.isFull() || environment.arrays().size() > 2 * Terms::most || Clock::now() > deadline;
}

static SymbolicValues readList(llvm::ArrayRef<SymbolicValue> registers,
                               llvm::ArrayRef<core::Reg> list) {
  return llvm::map_to_vector<4>(list, [&](core::Reg reg) { return registers[reg.slot]; });
}

static void writeList(llvm::MutableArrayRef<SymbolicValue> registers,
                      llvm::ArrayRef<core::Reg> list, llvm::ArrayRef<SymbolicValue> values) {
  for (const auto [reg, value] : llvm::zip_equal(list, values))
    registers[reg.slot] = value;
}

bool SymbolicExecutor::pushFrame(core::FunctionId id, State state) {
  const Rounds outerRounds = recursion[id];
  const core::Function &function = program.functions[id];
  if (!admitRound(recursion[id], state.path, function.code.data())) {
    recursion[id] = outerRounds;
    return false;
  }
  if (!cutHandler && !flows[id])
    flows[id] = ControlFlowInfo::of(function);
  const ControlFlowInfo &flow = cutHandler ? cutHandler->flowOf(id) : *flows[id];
  Frame &frame = frames.emplace_back(Frame{id, function, flow, outerRounds});
  frame.arrivals.resize(function.blocks.size());
  frame.registers.resize(function.frame.size());
  for (const core::Reg reg : function.constants) {
    const Value value = Value::read(&function.frame[reg.slot], reg.type);
    frame.registers[reg.slot] = {terms.constant(value.bits), Terms::boolean(value.isPoison())};
  }
  writeList(frame.registers, function.parameters, std::exchange(state.values, {}));
  frame.state = std::move(state);
  goTo(frame, 0, Term::True);
  return true;
}

std::optional<State> SymbolicExecutor::popFrame() {
  Frame &frame = frames.back();
  recursion[frame.id] = frame.outerRounds;
  std::optional<State> end;
  if (!frame.returns.empty())
    end = memory.merge(frame.returns);
  frames.pop_back();
  return end;
}

std::optional<State> SymbolicExecutor::run(core::FunctionId function, State state) {
  const size_t outerFrames = frames.size();
  if (hasGivenUp || !pushFrame(function, std::move(state)))
    return std::nullopt;
  while (!hasGivenUp) {
    Frame &frame = frames.back();
    if (!frame.rest.empty()) {
      // The clock is read before every event, whose cost grows with the number of shared objects.
      const bool isEvent =
          llvm::is_contained({Opcode::Event, Opcode::OpaqueEvent}, frame.rest.front().opcode);
      if ((++executed % 256 == 0 || isEvent) && isOverdue()) {
        hasGivenUp = true;
        return std::nullopt;
      }
      noteProbes(frame, frame.rest.front());
      execute(frame, frame.rest.consume_front());
      continue;
    }
    if (enterNextBlock(frame))
      continue;

    std::optional<State> end = popFrame();
    if (frames.size() == outerFrames)
      return end;
    Frame &caller = frames.back();
    if (!end) {
      caller.rest = {};
      continue;
    }
    const Instruction &call = caller.rest.data()[-1];
    writeList(caller.registers, caller.function.list(call.c), std::exchange(end->values, {}));
    caller.state = std::move(*end);
  }
  return std::nullopt;
}

bool SymbolicExecutor::enterNextBlock(Frame &frame) {
  const ControlFlowInfo &flow = frame.flow;
  for (;;) {
    if (!frame.loops.empty() && frame.position == flow.loopEnd[frame.loops.back().head]) {
      if (frame.arrivals[flow.order[frame.loops.back().head]].empty()) {
        if (frame.loops.pop_back_val().isCut)
          cutHandler->leaveLoop();
        continue;
      }
      frame.position = frame.loops.back().head;
    }
    if (frame.position == flow.order.size())
      return false;

    // An irreducible loop may be entered past its head, so it is opened whether or not any
    // state waits there.
    const uint32_t position = frame.position++;
    const bool isHead = flow.loopEnd[position] != 0;
    if (isHead && (frame.loops.empty() || frame.loops.back().head != position)) {
      frame.loops.push_back({position});
      // A cut stands for all states that enter the loop, so the others must first reach its head.
      const auto isWaitedAt = [&](core::BlockId block) { return !frame.arrivals[block].empty(); };
      if (cutHandler && llvm::any_of(flow.blocksOfLoop(position).drop_front(), isWaitedAt))
        continue;
    }
    const core::BlockId block = flow.order[position];
    auto arrivals = std::exchange(frame.arrivals[block], {});
    if (arrivals.empty())
      continue;
    Clock::spend(std::chrono::microseconds(1));
    frame.state = memory.merge(arrivals);
    if (isHead && !(cutHandler ? cutIteration(frame, block) : admitIteration(frame, block)))
      continue;

    for (const auto [slot, value] : llvm::zip_equal(flow.liveIn[block], frame.state.values))
      frame.registers[slot] = value;
    frame.state.values.clear();
    frame.rest = frame.function.instructions(block);
    return true;
  }
}

void SymbolicExecutor::goTo(Frame &frame, core::BlockId block, Term condition) {
  const std::optional<Path> path = paths.extend(frame.state.path, condition);
  if (!path)
    return;
  State &arrival = frame.arrivals[block].emplace_back(frame.state);
  arrival.path = *path;
  for (const core::Slot slot : frame.flow.liveIn[block])
    arrival.values.push_back(frame.registers[slot]);
}

void SymbolicExecutor::watch(llvm::ArrayRef<Probe *> probes) {
  for (const Probe *probe : probes)
    watched[probe->instruction].push_back(probe);
}

void SymbolicExecutor::noteProbes(const Frame &frame, const Instruction &instruction) {
  const auto probes = watched.find(&instruction);
  if (probes == watched.end())
    return;
  for (const Probe *probe : probes->second) {
    // The third visit to a head comes after the second iteration.
    if (probe->kind == Probe::Kind::Repeats && frame.loops.back().rounds.total != 3)
      continue;
    const bool yields = probe->kind == Probe::Kind::Yields;
    ProbeConditions &conditions = found.probes[probe];
    note(conditions.isHit, frame.state.path,
         yields ? terms.negate(frame.registers[probe->slot].poison) : Term::True);
    note(conditions.isReached, frame.state.path,
         terms.negate(terms.either(found.exits.undefined, found.exits.excluded)));
  }
}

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

void SymbolicExecutor::storeWhole(State &state, Term pointer, core::ScalarType type,
                                  SymbolicValue value) {
  // A whole buffer is stored only to free it.
  if (type.isArray())
    for (const ObjectId id : memory.targets(pointer, type))
      boundary.noteAliasDependence(state, id, terms.equal(pointer, reference(terms, id)));
  else
    noteUndefined(state.path, isReadOnly(terms, memory, pointer,
                                         terms.number(core::positionType.width(), 0), type));
  memory.storeThrough(state, pointer, type, value);
  if (type.isArray())
    freeOverlays(terms, memory, state, pointer);
}

void SymbolicExecutor::lendOrNeedOwn(State &state, const Instruction &instruction, Term pointer) {
  for (const ObjectId id : memory.targets(pointer, instruction.op.operand)) {
    const Term isMeant = terms.equal(pointer, reference(terms, id));
    Cell cell = memory.read(state, id);
    if (instruction.opcode == Opcode::Lend) {
      cell.isLent = terms.either(cell.isLent, isMeant);
      memory.write(state, id, cell);
    } else if (cell.isLent != Term::False) {
      noteUnsupported(state.path, instruction, terms.both(isMeant, cell.isLent));
    }
  }
}

// The token is a constant unless a loop is cut inside the scope.
void SymbolicExecutor::leaveScope(State &state, Term token) {
  for (ObjectId id = *llvm::min_element(referentsOf(terms, token)) + 1; id <= memory.size(); ++id) {
    const SymbolicValue contents = memory.read(state, id).value;
    if (memory.object(id).storage != Storage::Stack || contents.poison == Term::True)
      continue;
    const Term isInside = terms.apply(core::Primitive::ULess, token, reference(terms, id));
    boundary.noteAliasDependence(state, id, isInside);
    memory.store(state, id, {contents.bits, terms.either(contents.poison, isInside)});
  }
}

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

  // When a pass folds such an op, the NaN that remains is one of its operands.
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

SymbolicValue SymbolicExecutor::chooseAny(Frame &frame, const Instruction &instruction) {
  const SymbolicValue condition = frame.registers[instruction.b];
  SymbolicValue value = frame.registers[instruction.a];
  if (condition.bits != Term::False) {
    const SymbolicChoice choice{.kind = ChoiceKind::Any,
                                .variable = value.bits,
                                .happens = terms.both(guard(frame.state), condition.bits),
                                .subject = condition.bits,
                                .opaqueDepth = opaqueDepthAt(frame, instruction)};
    value = ite(terms, condition.bits, {choose(choice, frame.state)}, value);
  }
  return {value.bits, terms.either(condition.poison, value.poison)};
}

// There is one choice per exact value and licence, so that duplicating or merging such an op
// changes nothing.
SymbolicValue SymbolicExecutor::approximate(Frame &frame, const Instruction &instruction) {
  const SymbolicValue exact = frame.registers[instruction.a];
  const Term subject = terms.forgetNaN(instruction.op.result, exact.bits);
  const SymbolicChoice choice{ChoiceKind::Approximation, exact.bits, guard(frame.state), subject,
                              instruction.c};
  if (cutHandler)
    return {choose(choice, frame.state), exact.poison};
  const auto [entry, isNew] = approximations.try_emplace({subject, instruction.c});
  if (isNew)
    entry->second = choose(choice, frame.state);
  return {entry->second, exact.poison};
}

void SymbolicExecutor::executeCall(Frame &frame, const Instruction &instruction) {
  State &state = frame.state;
  state.values = readList(frame.registers, frame.function.list(instruction.b));
  if (!cutHandler || !cutHandler->summarises(instruction.a)) {
    if (pushFrame(instruction.a, std::move(state)))
      frames.back().opaqueDepth = opaqueDepthAt(frame, instruction);
    else
      frame.rest = {};
  } else if (cutHandler->callSummary(instruction.a, state)) {
    writeList(frame.registers, frame.function.list(instruction.c), std::exchange(state.values, {}));
  } else {
    frame.rest = {};
  }
}

void SymbolicExecutor::executeEvent(Frame &frame, const Instruction &instruction,
                                    const core::Function &external, Party party) {
  const SymbolicValues arguments = readList(frame.registers, frame.function.list(instruction.b));
  writeList(frame.registers, frame.function.list(instruction.c),
            boundary.callExternal(frame.state, external, arguments, party,
                                  [&] { callBack(frame.state); }));
}

// The path goes on, since every primitive is total and the rest no longer matters.
void SymbolicExecutor::executeGuard(Path path, Opcode opcode, SymbolicValue condition) {
  if (opcode == Opcode::UndefinedIf)
    return noteUndefined(path, terms.either(condition.poison, condition.bits));
  const Term holds = terms.both(terms.negate(condition.poison), condition.bits);
  if (opcode == Opcode::ExcludedIf)
    return note(found.exits.excluded, path, terms.both(holds, terms.negate(found.exits.undefined)));
  note(found.meetsOpaqueOp, path);
  noteUndefined(path, holds);
}

// The switch has no `default`, so that -Wswitch rejects an opcode that is not handled here.
void SymbolicExecutor::execute(Frame &frame, const Instruction &instruction) {
  State &state = frame.state;
  ArrayStore &arrays = environment.arrays();
  const auto at = [&](core::Slot slot) { return frame.registers[slot]; };
  const auto operands = [&] {
    return readList(frame.registers, frame.function.list(instruction.b));
  };
  const auto define = [&](SymbolicValue value) { frame.registers[instruction.result] = value; };
  switch (instruction.opcode) {
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
  case Opcode::MultiplyAdd:
    return define(compute(frame, instruction));
  case Opcode::Copy:
  case Opcode::Reinterpret:
    return define(at(instruction.a));
  case Opcode::Select: {
    const SymbolicValue condition = at(instruction.a);
    const SymbolicValue chosen = ite(terms, condition.bits, at(instruction.b), at(instruction.c));
    return define({chosen.bits, terms.either(condition.poison, chosen.poison)});
  }
  case Opcode::PoisonIf: {
    const Term becomesPoison = terms.either(at(instruction.b).poison, at(instruction.b).bits);
    return define({at(instruction.a).bits, terms.either(at(instruction.a).poison, becomesPoison)});
  }
  case Opcode::Choose:
    return define(chooseAny(frame, instruction));
  case Opcode::Approximate:
    return define(approximate(frame, instruction));
  case Opcode::UndefinedIf:
  case Opcode::PerhapsUndefinedIf:
  case Opcode::ExcludedIf:
    return executeGuard(state.path, instruction.opcode, at(instruction.a));

  case Opcode::LoadGlobal:
    return define(memory.read(state, globalObjects[instruction.a]).value);
  case Opcode::AddressOf:
    return define({reference(terms, globalObjects[instruction.a])});
  case Opcode::Load:
    return define(memory.loadThrough(state, at(instruction.a).bits, instruction.op.result));
  case Opcode::StoreGlobal:
    if (program.hasOpenAliasing && program.globals[instruction.a].type.isArray())
      boundary.noteTensorIsKept(state);
    return memory.store(state, globalObjects[instruction.a], at(instruction.b));
  case Opcode::Store:
    return storeWhole(state, at(instruction.a).bits, instruction.op.result, at(instruction.b));

  case Opcode::FilledArray:
    return define({arrays.filled(at(instruction.a))});
  case Opcode::ConstantArray:
    return define({arrays.constant(program.tables[instruction.a])});
  case Opcode::CloneArray:
    return define({arrays.withPoisonInside(at(instruction.a))});
  case Opcode::GetElement: {
    const SymbolicValue array = at(instruction.a);
    const SymbolicValue position = at(instruction.b);
    const auto [bits, poison] = arrays.read(array.bits, position.bits, instruction.op.result);
    return define({bits, terms.either(poison, terms.either(array.poison, position.poison))});
  }
  case Opcode::SetElement:
    frame.registers[instruction.a].bits =
        arrays.write(at(instruction.a).bits, at(instruction.b).bits, at(instruction.c));
    return;
  case Opcode::Allocate:
    return define({reference(terms, memory.add({.type = instruction.op.operand,
                                                .isMutable = true,
                                                .isWritable = true,
                                                .cell = {at(instruction.a), reference(terms, 0)},
                                                .storage = static_cast<Storage>(instruction.c),
                                                .length = at(instruction.b).bits,
                                                .alignment = instruction.alignment}))});
  case Opcode::StorageOf:
    return define({storageOf(state, at(instruction.a).bits, instruction.op.operand)});
  case Opcode::Overlays:
    return define({areOverlays(terms, memory, at(instruction.a).bits, at(instruction.b).bits)});
  case Opcode::StoreElement:
    noteUndefined(state.path, isReadOnly(terms, memory, at(instruction.a).bits,
                                         at(instruction.b).bits, instruction.op.operand));
    return storeElement(terms, arrays, memory, state, at(instruction.a).bits,
                        at(instruction.b).bits, instruction.op.operand, at(instruction.c));
  case Opcode::Lend:
  case Opcode::NeedOwn:
    return lendOrNeedOwn(state, instruction, at(instruction.a).bits);
  case Opcode::Shape:
    return;
  case Opcode::EnterScope:
    return define({reference(terms, memory.size())});
  case Opcode::LeaveScope:
    return leaveScope(state, at(instruction.a).bits);

  case Opcode::Call:
    return executeCall(frame, instruction);
  case Opcode::Event:
    return executeEvent(frame, instruction, frame.function, Party::Function);
  case Opcode::OpaqueEvent:
    note(found.meetsOpaqueOp, state.path);
    return executeEvent(frame, instruction, program.opaqueEvents[instruction.a], Party::OpaqueOp);
  case Opcode::Print:
    return boundary.print(state, program.prints[instruction.a], operands());
  case Opcode::Jump:
    return goTo(frame, instruction.a, Term::True);
  case Opcode::Branch:
    noteUndefined(state.path, at(instruction.a).poison);
    goTo(frame, instruction.b, at(instruction.a).bits);
    return goTo(frame, instruction.c, terms.negate(at(instruction.a).bits));
  case Opcode::Return:
    state.values = operands();
    return frame.returns.push_back(std::move(state));
  case Opcode::Trap:
    return boundary.observeTrap(state);
  case Opcode::Undefined:
    return noteUndefined(state.path);
  case Opcode::Unsupported:
    return noteUnsupported(state.path, instruction);
  }
}

} // namespace assay::prover
