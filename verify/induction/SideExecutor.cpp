#include "verify/induction/SideExecutor.h"

namespace assay::prover {

using core::Primitive;

/// The bound on recursion that only one side has.
constexpr unsigned deepestRecursion = 8;

Term hasStopped(Terms &terms, Side side, const ExitConditions &exits) {
  const Term isUndefined = terms.either(exits.undefined, exits.excluded);
  return side == Side::Input ? isUndefined : terms.either(isUndefined, exits.unsupported);
}

SideExecutor::SideExecutor(Side side, InductionContext &context, CutPoints &cutPoints,
                           NondetMatcher &matcher, const SideExecutor *output, Deadline deadline)
    : side(side), context(context), terms(context.terms), cutPoints(cutPoints), matcher(matcher),
      output(output), executor(context.program(side), context.interface, terms, context.environment,
                               deepestRecursion, deadline, this),
      memory(executor.objects()),
      sharedObjects(Counter::exactly(terms, context.interface.publicGlobals.size())) {}

Term SideExecutor::isLive(const State &state) const {
  return terms.both(executor.guard(state),
                    terms.negate(hasStopped(terms, side, executor.behaviour().exits)));
}

std::shared_ptr<Snapshot> SideExecutor::snapshotOf(const State &state) {
  return std::make_shared<Snapshot>(state, memory);
}

State SideExecutor::begin(Step next) {
  step = next;
  allowsCallbacks = false;
  memory.forgetObjectsAfter(lastingObjects);
  executor.environmentBoundary().rewind();
  executor.environmentBoundary().beginStep(step);
  State state;
  state.turn = state.syncPoints = Counter::exactly(terms, 0);
  state.sharedObjects = sharedObjects;
  return state;
}

// Without a focus, each external call would cost time for every public global.
void SideExecutor::focusOn(core::FunctionId function) {
  const std::optional<core::EffectSummary> effects = cutPoints.boundedEffectsOf(side, function);
  if (!effects)
    return;
  std::vector<uint32_t> positions;
  for (const unsigned position : effects->loaded | effects->stored)
    positions.push_back(position);
  executor.environmentBoundary().focusOn(std::move(positions));
}

SymbolicTrace SideExecutor::finish() {
  freeRounds = 0;
  trace.behaviour = executor.takeBehaviour();
  return std::exchange(trace, SymbolicTrace());
}

SymbolicTrace SideExecutor::startUp() {
  Invariant &invariant = cutPoints.module(side);
  const std::optional<State> end = executor.startUp();
  // Functions that start-up calls need a base before it is known to return. Any will do.
  invariant.base = snapshotOf(State());
  lastingObjects = memory.size();
  executor.environmentBoundary().settle();
  if (end) {
    arrive(invariant, *end, nullptr);
    started = isLive(*end);
    sharedObjects = end->sharedObjects;
  }
  return finish();
}

SymbolicTrace SideExecutor::awaitCall() {
  Invariant &invariant = cutPoints.module(side);
  Boundary &boundary = executor.environmentBoundary();
  State state = begin(Entry);
  // The calls that are not part of the induction may leave poison in shared objects.
  boundary.allowStalePoison();
  if (started != Term::False) {
    context.havoc.assume(invariant, state, memory, StartUp, state.turn);
    started = terms.both(started, factsHold(invariant, state, *invariant.base));
    memory.commit(state);
    boundary.overwriteShared(state);
    endStep(state);
    memory.commit(state);
    boundary.settle();
  }
  trace.assumed.insert(&invariant);
  const std::shared_ptr<const Snapshot> settled = snapshotOf(state);
  for (Invariant &each : cutPoints.all())
    if (each.side == side && each.kind == Invariant::Kind::Call)
      each.base = settled;
  return finish();
}

void SideExecutor::endStep(const State &state) {
  CutArrival &arrival = arrive(cutPoints.module(side), state, nullptr);
  arrival.isSparse = true;
  // A later call treats an object that was handed out as the environment's own, which would have
  // the same NaN bits on both sides.
  Term sharesNoFloat = Term::True;
  for (ObjectId id = lastingObjects + 1; id <= memory.size() && context.seesNaNBits; ++id)
    if (memory.object(id).type.element().isFloat())
      sharesNoFloat = terms.both(sharesNoFloat,
                                 terms.equal(memory.read(state, id).handle, reference(terms, 0)));
  requireShapeOf(arrival.base(), arrival, lastingObjects, sharesNoFloat);
}

SymbolicTrace SideExecutor::call(EntryId entry) {
  const core::Program &program = context.program(side);
  const core::FunctionId function = functionOf(program, context.interface, entry);
  State state = begin(Entry);
  allowsCallbacks = context.entriesOpenToCallbacks.contains(entry);
  focusOn(function);
  state.values =
      executor.environmentBoundary().supplyArguments(state, context.interface.entries[entry]);
  if (std::optional<State> end = executor.run(function, std::move(state))) {
    executor.environmentBoundary().observeReturn(*end, context.interface.entries[entry].signature);
    endStep(*end);
  }
  return finish();
}

SymbolicTrace SideExecutor::runSummarised(core::FunctionId function) {
  const CutPoints::Summary summary = cutPoints.summary(side, function);
  State state = begin(Function);
  allowsCallbacks = context.functionsOpenToCallbacks[side].contains(function);
  focusOn(function);
  trace.obligations.push_back({ProofObligation::Kind::KeepsMemoryShape,
                               summary.call,
                               Term::True,
                               {sharesOnlyGlobals(state)}});
  pass(*summary.call, state);
  // Observations assume that unwritten public globals agree. That is shown only at the end of
  // start-up, so a function that start-up calls must list them all.
  if (context.calls[side].runsAtStartUp(function))
    for (const Interface::Global &global : context.interface.publicGlobals) {
      const ObjectId id = globalObjects()[context.program(side).findSymbol(global.name)->id];
      memory.write(state, id, memory.read(state, id));
    }
  const std::shared_ptr<Snapshot> start = snapshotOf(state);
  const SymbolicValues arguments = std::exchange(start->values, {});
  if (const std::optional<State> end = executor.run(function, std::move(state))) {
    CutArrival &arrival = arrive(*summary.result, *end, start);
    arrival.state.arguments = arguments;
    requireShapeOf(*start, arrival, globalCount(), sharesOnlyGlobals(*end));
  }
  return finish();
}

CutArrival &SideExecutor::arrive(Invariant &invariant, const State &state,
                                 std::shared_ptr<const Snapshot> base) {
  return trace.arrivals.emplace_back(
      CutArrival{.invariant = &invariant,
                 .state = Snapshot(state, memory),
                 .ownBase = std::move(base),
                 .guard = executor.guard(state),
                 .hasStopped = hasStopped(terms, side, executor.behaviour().exits),
                 .turn = state.turn.term,
                 .syncPoints = state.syncPoints,
                 .observations = executor.behaviour().observations.size(),
                 .premise = isLive(state)});
}

void SideExecutor::pass(Invariant &invariant, State &state,
                        llvm::ArrayRef<SymbolicValue> arguments) {
  trace.assumed.insert(&invariant);
  Counter &visits =
      state.visits.try_emplace(invariant.primary().id, Counter::exactly(terms, 0)).first->second;
  context.havoc.assume(invariant, state, memory, step, visits, arguments);
  visits = visits.next(terms);
  if (invariant.isSyncPoint)
    state.syncPoints = state.syncPoints.next(terms);
}

Term SideExecutor::factsHold(const Invariant &invariant, const State &state, const Snapshot &base) {
  const Snapshot now(state, memory);
  Term all = Term::True;
  for (const RangeFact &fact : invariant.facts)
    all = terms.both(all, fact.holds(terms, now, base));
  return all;
}

Term SideExecutor::sharesOnlyGlobals(const State &state) const {
  return terms.equal(state.sharedObjects.term,
                     reference(terms, context.interface.publicGlobals.size()));
}

void SideExecutor::requireShapeOf(const Snapshot &earlier, const CutArrival &arrival,
                                  ObjectId objectCount, Term sharesNothingNew) {
  Term claim = sharesNothingNew;
  const auto requireKnown = [&](SymbolicValue pointer) {
    for (const uint32_t referent : referentsOf(terms, pointer.bits))
      if (referent > objectCount && referent < core::firstFunctionReference)
        claim =
            terms.both(claim, terms.negate(terms.equal(pointer.bits, reference(terms, referent))));
  };
  for (const StateVariable var : arrival.invariant->values)
    if (var.type == core::ScalarType::reference())
      requireKnown(arrival.state.values[var.index]);
  for (const ObjectId global : context.referenceGlobals[side])
    requireKnown(arrival.state.cell(global).value);
  for (const ObjectId id : arrival.state.writtenObjects()) {
    if (id > objectCount)
      break;
    const Cell before = earlier.cell(id);
    const Cell now = arrival.state.cell(id);
    const Term isSharedAlike = terms.equal(before.handle, now.handle);
    if (isSharedAlike != Term::True && id <= globalCount())
      trace.escapes.insert(id);
    claim = terms.both(claim, terms.both(isSharedAlike, terms.equal(before.isLent, now.isLent)));
  }
  if (claim != Term::True)
    trace.obligations.push_back(
        {ProofObligation::Kind::KeepsMemoryShape, arrival.invariant, arrival.premise, {claim}});
}

CutPointHandler::Treatment SideExecutor::treat(LoopSite loop, const State &state, unsigned rounds,
                                               unsigned conditionalRounds) {
  constexpr unsigned mostFreeRounds = 1024;
  const InductionConfig &config = cutPoints.config();
  if (cutPoints.loop(side, loop).isSyncPoint)
    return rounds < config.pairedRounds ? Treatment::Unroll : Treatment::Cut;
  if (config.unpairedRounds == 0)
    return Treatment::Cut;
  if (conditionalRounds == 0 && freeRounds++ < mostFreeRounds)
    return Treatment::Unroll;
  if (context.queries.isImpossible(isLive(state)))
    return Treatment::Unreachable;
  return rounds < config.unpairedRounds ? Treatment::Unroll : Treatment::Cut;
}

void SideExecutor::enterLoop(LoopSite loop, State &state) {
  Invariant &invariant = cutPoints.loop(side, loop);
  const std::shared_ptr<const Snapshot> entered = snapshotOf(state);
  arrive(invariant, state, entered);
  pass(invariant, state);
  if (!invariant.facts.empty())
    executor.noteUndefined(state.path, terms.negate(factsHold(invariant, state, *entered)));
  openLoops.push_back({&invariant, entered, state});
}

void SideExecutor::repeatLoop(const State &state) {
  const OpenLoop &loop = openLoops.back();
  CutArrival &arrival = arrive(*loop.invariant, state, loop.entered);
  arrival.head = snapshotOf(loop.head);
  arrival.headSyncPoint = loop.head.syncPoints.term;
  requireShapeOf(*loop.entered, arrival, loop.entered->objectCount(),
                 terms.equal(state.sharedObjects.term, loop.head.sharedObjects.term));
  if (loop.invariant->isSyncPoint)
    return;

  trace.repeatsUnpaired = terms.either(trace.repeatsUnpaired, arrival.guard);
  const Term callsNothing = terms.equal(state.turn.term, loop.head.turn.term);
  const Term passesNoSyncPoint = terms.equal(state.syncPoints.term, loop.head.syncPoints.term);
  trace.obligations.push_back({ProofObligation::Kind::IsSilent,
                               loop.invariant,
                               arrival.premise,
                               {terms.both(callsNothing, passesNoSyncPoint)}});
  if (side == Side::Output)
    requireEnd(loop, arrival);
}

// Termination, by a ranking function: an integer that moves the same way in every iteration cannot
// do so for ever. Poison does not qualify, since invariants leave its bits open.
void SideExecutor::requireEnd(const OpenLoop &loop, const CutArrival &arrival) {
  ProofObligation obligation{ProofObligation::Kind::Ends, loop.invariant, arrival.guard, {}};
  for (const auto &[var, candidate] : loop.invariant->candidates) {
    if (!candidate.varies() || !loop.entered->at(var) || !isInteger(var.type))
      continue;
    const SymbolicValue before = *arrival.head->at(var);
    const SymbolicValue after = *arrival.state.at(var);
    const Term isSound =
        terms.negate(terms.either(arrival.hasStopped, terms.either(before.poison, after.poison)));
    for (const Primitive isLess : {Primitive::SLess, Primitive::ULess})
      for (const auto &[low, high] : {std::pair(before, after), std::pair(after, before)})
        obligation.claims.push_back(terms.both(isSound, terms.apply(isLess, low.bits, high.bits)));
  }
  if (obligation.claims.empty())
    obligation.claims.push_back(Term::False);
  trace.obligations.push_back(std::move(obligation));
}

bool SideExecutor::callSummary(core::FunctionId function, State &state) {
  const CutPoints::Summary summary = cutPoints.summary(side, function);
  const CutArrival &arrival = arrive(*summary.call, state, nullptr);
  requireShapeOf(Snapshot(State(), memory), arrival, globalCount(), sharesOnlyGlobals(state));
  trace.assumed.insert(summary.result);
  if (!summary.result->isReached)
    return false;
  const SymbolicValues arguments = std::exchange(state.values, {});
  pass(*summary.result, state, arguments);
  // The summary leaves out what the environment did meanwhile to globals that only the caller uses.
  static const core::Function environmentTurn = [] {
    core::Function function;
    function.signature.emplace();
    return function;
  }();
  if (const std::optional<core::EffectSummary> effects = cutPoints.boundedEffectsOf(side, function);
      effects && effects->may(core::EffectSet::CallsEnvironment) &&
      !context.interface.publicGlobals.empty())
    executor.environmentBoundary().callExternal(state, environmentTurn, {}, Party::Function);
  return true;
}

// A callback is a call like any other: it needs the module's invariant, and gives it back.
void SideExecutor::callBack(State &state) {
  if (!allowsCallbacks)
    return;
  Invariant &invariant = cutPoints.module(side);
  CutArrival &arrival = arrive(invariant, state, nullptr);
  arrival.isSparse = true;
  requireShapeOf(arrival.base(), arrival, lastingObjects, Term::True);
  const State before = state;
  pass(invariant, state);
  // The environment overwrites these next, but only those in focus.
  for (const StateVariable var : llvm::make_first_range(invariant.candidates))
    if (const Cell cell = memory.read(before, var.index); memory.object(var.index).isWritable &&
                                                          cell.handle != reference(terms, 0) &&
                                                          terms.valueOf(cell.handle))
      memory.write(state, var.index, cell);
  if (!invariant.facts.empty())
    executor.noteUndefined(state.path, terms.negate(factsHold(invariant, state, *invariant.base)));
}

Term SideExecutor::choose(const SymbolicChoice &choice, const State &state) {
  if (side == Side::Output)
    return matcher.chooseForOutput(choice, state, llvm::any_of(openLoops, [](const OpenLoop &loop) {
                                     return !loop.invariant->isSyncPoint;
                                   }));
  if (choice.kind != SymbolicChoice::Kind::InitialValue) {
    trace.makesChoices = true;
    return matcher.chooseForInput(choice, state, executor.guard(state));
  }
  const std::optional<core::GlobalId> counterpart = context.sides.counterpartOf(choice.tag);
  return counterpart ? output->executor.initialValue(*counterpart) : choice.variable;
}

} // namespace assay::prover
