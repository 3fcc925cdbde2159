#include "verify/induction/SideRun.h"

namespace assay::prover {

using core::Primitive;

/// For recursion that only one side has.
constexpr unsigned deepestRecursion = 8;

Term hasStopped(Terms &terms, Side side, const ExitConditions &exits) {
  const Term isUndefined = terms.either(exits.undefined, exits.excluded);
  return side == Side::Input ? isUndefined : terms.either(isUndefined, exits.unsupported);
}

SideRun::SideRun(Side side, Groundwork &groundwork, Hypothesis &hypothesis, NondetMatcher &mirror,
                 const SideRun *output, Deadline deadline)
    : side(side), groundwork(groundwork), terms(groundwork.terms), hypothesis(hypothesis),
      mirror(mirror), output(output),
      executor(groundwork.program(side), groundwork.interface, terms, groundwork.environment,
               deepestRecursion, deadline, this),
      memory(executor.objects()),
      sharedObjects(Counter::exactly(terms, groundwork.interface.publicGlobals.size())) {}

Term SideRun::isLive(const State &state) const {
  return terms.both(executor.guard(state),
                    terms.negate(hasStopped(terms, side, executor.behaviour().exits)));
}

std::shared_ptr<Snapshot> SideRun::snapshotOf(const State &state) {
  return std::make_shared<Snapshot>(state, memory);
}

State SideRun::begin(Step next) {
  step = next;
  memory.forgetObjectsAfter(lastingObjects);
  executor.interaction().rewind();
  executor.interaction().beginStep(step);
  State state;
  state.turn = state.syncPoints = Counter::exactly(terms, 0);
  state.sharedObjects = sharedObjects;
  return state;
}

// Otherwise each external call would cost as much as there are public globals.
void SideRun::focusOn(core::FunctionId function) {
  const std::optional<core::EffectSummary> effects = hypothesis.boundedEffectsOf(side, function);
  if (!effects)
    return;
  std::vector<uint32_t> positions;
  for (const unsigned position : effects->loaded | effects->stored)
    positions.push_back(position);
  executor.interaction().focusOn(std::move(positions));
}

SymbolicTrace SideRun::finish() {
  freeRounds = 0;
  passage.behaviour = executor.takeBehaviour();
  return std::exchange(passage, SymbolicTrace());
}

SymbolicTrace SideRun::startUp() {
  Invariant &invariant = hypothesis.module(side);
  const std::optional<State> end = executor.startUp();
  // Functions that start-up calls need a base before it is known to return. Any will do.
  invariant.base = snapshotOf(State());
  lastingObjects = memory.size();
  executor.interaction().settle();
  if (end) {
    arrive(invariant, *end, nullptr);
    started = isLive(*end);
    sharedObjects = end->sharedObjects;
  }
  return finish();
}

SymbolicTrace SideRun::awaitCall() {
  Invariant &invariant = hypothesis.module(side);
  Boundary &boundary = executor.interaction();
  State state = begin(Entry);
  // The calls that are not part of the induction may leave poison in what the outside writes.
  boundary.allowStalePoison();
  if (started != Term::False) {
    groundwork.unknowns.assume(invariant, state, memory, StartUp, state.turn);
    started = terms.both(started, factsHold(invariant, state, *invariant.base));
    memory.commit(state);
    boundary.overwriteShared(state);
    endStep(state);
    memory.commit(state);
    boundary.settle();
  }
  passage.assumed.insert(&invariant);
  const std::shared_ptr<const Snapshot> settled = snapshotOf(state);
  for (Invariant &each : hypothesis.all())
    if (each.side == side && each.kind == Invariant::Kind::Call)
      each.base = settled;
  return finish();
}

void SideRun::endStep(const State &state) {
  Arrival &arrival = arrive(hypothesis.module(side), state, nullptr);
  arrival.isSparse = true;
  // A later call takes an object that was handed out for one of the outside's, which would have the
  // same NaNs on both sides.
  Term sharesNoFloat = Term::True;
  for (ObjectId id = lastingObjects + 1; id <= memory.size() && groundwork.seesNaNBits; ++id)
    if (memory.object(id).type.element().isFloat())
      sharesNoFloat = terms.both(sharesNoFloat,
                                 terms.equal(memory.read(state, id).handle, reference(terms, 0)));
  requireShapeOf(arrival.base(), arrival, lastingObjects, sharesNoFloat);
}

SymbolicTrace SideRun::call(EntryId entry) {
  const core::Program &program = groundwork.program(side);
  const core::FunctionId function = functionOf(program, groundwork.interface, entry);
  const core::Signature &signature = *program.functions[function].signature;
  State state = begin(Entry);
  focusOn(function);
  state.values = executor.interaction().supply(state, signature.arguments);
  if (std::optional<State> end = executor.run(function, std::move(state))) {
    executor.interaction().observeReturn(*end, signature.results);
    endStep(*end);
  }
  return finish();
}

SymbolicTrace SideRun::runSummarised(core::FunctionId function) {
  const Hypothesis::Summary summary = hypothesis.summary(side, function);
  State state = begin(Function);
  focusOn(function);
  passage.duties.push_back({ProofObligation::Kind::KeepsMemoryShape,
                            summary.call,
                            Term::True,
                            {sharesOnlyGlobals(state)}});
  pass(*summary.call, state);
  // Observations take the public globals that nobody wrote to agree, as start-up has shown by its
  // end. During start-up nothing has shown it yet.
  if (groundwork.calls[side].runsAtStartUp(function))
    for (const Interface::Global &global : groundwork.interface.publicGlobals) {
      const ObjectId id = globalObjects()[groundwork.program(side).findSymbol(global.name)->id];
      memory.write(state, id, memory.read(state, id));
    }
  const std::shared_ptr<Snapshot> start = snapshotOf(state);
  const SymbolicValues arguments = std::exchange(start->values, {});
  if (const std::optional<State> end = executor.run(function, std::move(state))) {
    Arrival &arrival = arrive(*summary.result, *end, start);
    arrival.state.arguments = arguments;
    requireShapeOf(*start, arrival, globalCount(), sharesOnlyGlobals(*end));
  }
  return finish();
}

Arrival &SideRun::arrive(Invariant &invariant, const State &state,
                         std::shared_ptr<const Snapshot> base) {
  return passage.arrivals.emplace_back(
      Arrival{.invariant = &invariant,
              .state = Snapshot(state, memory),
              .ownBase = std::move(base),
              .guard = executor.guard(state),
              .hasStopped = hasStopped(terms, side, executor.behaviour().exits),
              .turn = state.turn.term,
              .syncPoints = state.syncPoints,
              .premise = isLive(state)});
}

void SideRun::pass(Invariant &invariant, State &state, llvm::ArrayRef<SymbolicValue> arguments) {
  passage.assumed.insert(&invariant);
  Counter &visits =
      state.visits.try_emplace(invariant.leading().id, Counter::exactly(terms, 0)).first->second;
  groundwork.unknowns.assume(invariant, state, memory, step, visits, arguments);
  visits = visits.next(terms);
  if (invariant.isSyncPoint)
    state.syncPoints = state.syncPoints.next(terms);
}

Term SideRun::factsHold(const Invariant &invariant, const State &state, const Snapshot &base) {
  const Snapshot now(state, memory);
  Term all = Term::True;
  for (const Fact &fact : invariant.facts)
    all = terms.both(all, fact.holds(terms, now, base));
  return all;
}

Term SideRun::sharesOnlyGlobals(const State &state) const {
  return terms.equal(state.sharedObjects.term,
                     reference(terms, groundwork.interface.publicGlobals.size()));
}

void SideRun::requireShapeOf(const Snapshot &earlier, const Arrival &arrival, ObjectId objectCount,
                             Term sharesNothingNew) {
  Term claim = sharesNothingNew;
  const auto requireKnown = [&](SymbolicValue pointer) {
    for (const uint32_t referent : referentsOf(terms, pointer.bits))
      if (referent > objectCount && referent < core::firstFunctionReference)
        claim =
            terms.both(claim, terms.negate(terms.equal(pointer.bits, reference(terms, referent))));
  };
  for (const Place place : arrival.invariant->values)
    if (place.type == core::ScalarType::reference())
      requireKnown(arrival.state.values[place.index]);
  for (const ObjectId global : groundwork.referenceGlobals[side])
    requireKnown(arrival.state.cell(global).value);
  for (const ObjectId id : arrival.state.writtenObjects()) {
    if (id > objectCount)
      break;
    const Cell before = earlier.cell(id);
    const Cell now = arrival.state.cell(id);
    const Term isSharedAlike = terms.equal(before.handle, now.handle);
    if (isSharedAlike != Term::True && id <= globalCount())
      passage.escapes.insert(id);
    claim = terms.both(claim, terms.both(isSharedAlike, terms.equal(before.isLent, now.isLent)));
  }
  if (claim != Term::True)
    passage.duties.push_back(
        {ProofObligation::Kind::KeepsMemoryShape, arrival.invariant, arrival.premise, {claim}});
}

Cutter::Treatment SideRun::treat(LoopSite loop, const State &state, unsigned rounds,
                                 unsigned conditionalRounds) {
  constexpr unsigned mostFreeRounds = 1024;
  const Tactics &tactics = hypothesis.tactics();
  if (hypothesis.loop(side, loop).isSyncPoint)
    return rounds < tactics.pairedRounds ? Treatment::Unroll : Treatment::Cut;
  if (tactics.loneRounds == 0)
    return Treatment::Cut;
  if (conditionalRounds == 0 && freeRounds++ < mostFreeRounds)
    return Treatment::Unroll;
  if (groundwork.queries.isImpossible(isLive(state)))
    return Treatment::Unreachable;
  return rounds < tactics.loneRounds ? Treatment::Unroll : Treatment::Cut;
}

void SideRun::enterLoop(LoopSite loop, State &state) {
  Invariant &invariant = hypothesis.loop(side, loop);
  const std::shared_ptr<const Snapshot> entered = snapshotOf(state);
  arrive(invariant, state, entered);
  pass(invariant, state);
  if (!invariant.facts.empty())
    executor.noteUndefined(state.path, terms.negate(factsHold(invariant, state, *entered)));
  openLoops.push_back({&invariant, entered, state});
}

void SideRun::repeatLoop(const State &state) {
  const OpenLoop &loop = openLoops.back();
  Arrival &arrival = arrive(*loop.invariant, state, loop.entered);
  arrival.head = snapshotOf(loop.head);
  arrival.headSyncPoint = loop.head.syncPoints.term;
  requireShapeOf(*loop.entered, arrival, loop.entered->objectCount(),
                 terms.equal(state.sharedObjects.term, loop.head.sharedObjects.term));
  if (loop.invariant->isSyncPoint)
    return;

  passage.repeatsAlone = terms.either(passage.repeatsAlone, arrival.guard);
  const Term callsNothing = terms.equal(state.turn.term, loop.head.turn.term);
  const Term meetsNothing = terms.equal(state.syncPoints.term, loop.head.syncPoints.term);
  passage.duties.push_back({ProofObligation::Kind::IsSilent,
                            loop.invariant,
                            arrival.premise,
                            {terms.both(callsNothing, meetsNothing)}});
  if (side == Side::Output)
    requireEnd(loop, arrival);
}

// A number that moves one way in every round cannot do so for ever. Poison is no number: invariants
// leave its bits open.
void SideRun::requireEnd(const OpenLoop &loop, const Arrival &arrival) {
  ProofObligation obligation{ProofObligation::Kind::Ends, loop.invariant, arrival.guard, {}};
  for (const auto &[place, guess] : loop.invariant->guesses) {
    if (!guess.varies() || !loop.entered->at(place) || !isInteger(place.type))
      continue;
    const SymbolicValue before = *arrival.head->at(place);
    const SymbolicValue after = *arrival.state.at(place);
    const Term isSound =
        terms.negate(terms.either(arrival.hasStopped, terms.either(before.poison, after.poison)));
    for (const Primitive isLess : {Primitive::SLess, Primitive::ULess})
      for (const auto &[low, high] : {std::pair(before, after), std::pair(after, before)})
        obligation.claims.push_back(terms.both(isSound, terms.apply(isLess, low.bits, high.bits)));
  }
  if (obligation.claims.empty())
    obligation.claims.push_back(Term::False);
  passage.duties.push_back(std::move(obligation));
}

bool SideRun::callSummary(core::FunctionId function, State &state) {
  const Hypothesis::Summary summary = hypothesis.summary(side, function);
  const Arrival &arrival = arrive(*summary.call, state, nullptr);
  requireShapeOf(Snapshot(State(), memory), arrival, globalCount(), sharesOnlyGlobals(state));
  passage.assumed.insert(summary.result);
  if (!summary.result->isReached)
    return false;
  const SymbolicValues arguments = std::exchange(state.values, {});
  pass(*summary.result, state, arguments);
  // The summary leaves out what the outside did meanwhile to globals that only the caller uses.
  static const core::Function interlude = [] {
    core::Function function;
    function.signature.emplace();
    return function;
  }();
  if (const std::optional<core::EffectSummary> effects =
          hypothesis.boundedEffectsOf(side, function);
      effects && effects->may(core::EffectSet::CallsEnvironment) &&
      !groundwork.interface.publicGlobals.empty())
    executor.interaction().callExternal(state, interlude, {}, Party::Function);
  return true;
}

Term SideRun::choose(const SymbolicChoice &choice, const State &state) {
  if (side == Side::Output)
    return mirror.chooseForOutput(choice, state, llvm::any_of(openLoops, [](const OpenLoop &loop) {
                                    return !loop.invariant->isSyncPoint;
                                  }));
  if (choice.kind != SymbolicChoice::Kind::InitialValue) {
    passage.choosesFreely = true;
    return mirror.chooseForInput(choice, state, executor.guard(state));
  }
  const std::optional<core::GlobalId> counterpart = groundwork.sides.counterpartOf(choice.tag);
  return counterpart ? output->executor.initialValue(*counterpart) : choice.variable;
}

} // namespace assay::prover
