#include "verify/induction/TracePair.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/CheckResult.h"
#include "verify/induction/CutPoints.h"

namespace assay::prover {

TracePair::TracePair(BySide<SymbolicTrace> both, Term given, Terms &terms)
    : traces(std::move(both)), given(given),
      mayExit(mayExitFrom(terms, traces.input.behaviour.observations)),
      hasSummarisedCall(llvm::any_of(traces.input.arrivals, [](const CutArrival &arrival) {
        return arrival.invariant->kind == Invariant::Kind::Call;
      })) {
  for (const Side side : bothSides)
    for (CutArrival &arrival : traces[side].arrivals)
      arrival.premise = terms.both(given, arrival.premise);
  for (CutArrival &arrival : traces.input.arrivals)
    findCounterparts(arrival, terms);
}

void TracePair::findCounterparts(CutArrival &arrival, Terms &terms) const {
  for (const CutArrival &other : traces.output.arrivals) {
    if (other.invariant->inputHalf != arrival.invariant ||
        !other.syncPoints.mayEqual(arrival.syncPoints) || !other.head != !arrival.head)
      continue;
    const Term sameSyncPoint = terms.equal(arrival.syncPoints.term, other.syncPoints.term);
    const Term isInStep =
        terms.both(sameSyncPoint, terms.equal(arrival.headSyncPoint, other.headSyncPoint));
    // A run has one arrival for each sync point count, so no other can be the counterpart.
    if (other.guard == arrival.guard && isInStep == Term::True) {
      arrival.counterparts = {{Term::True, &other}};
      return;
    }
    if (const Term isTogether = terms.both(other.guard, isInStep); isTogether != Term::False)
      arrival.counterparts.emplace_back(isTogether, &other);
  }
}

Term TracePair::isInputDefined(Terms &terms) const {
  return terms.negate(hasStopped(terms, Side::Input, traces.input.behaviour.exits));
}

// Undefined behaviour after a summarised call excuses nothing, since the call may never return.
Term TracePair::isBinding(Terms &terms, size_t observations) const {
  if (hasSummarisedCall)
    return given;
  return terms.both(given, terms.either(isInputDefined(terms), mayExit[observations]));
}

bool TracePair::seemsDefined(InductionContext &context) const {
  return context.queries.holdsInSomeSample(isInputDefined(context.terms));
}

static std::string describe(const ProofObligation &obligation, const InductionContext &context) {
  const std::string cut = nameCut(*obligation.cut, context);
  switch (obligation.kind) {
  case ProofObligation::Kind::KeepsMemoryShape:
    return "the prover cannot track which buffers exist and alias at " + cut;
  case ProofObligation::Kind::IsSilent:
    return "the prover found no counterpart of " + cut;
  case ProofObligation::Kind::Ends:
    return "the prover could not show that " + cut + " ends";
  }
  llvm_unreachable("every kind is listed");
}

std::optional<FailedObligation> TracePair::checkSideObligations(InductionContext &context) const {
  Terms &terms = context.terms;
  QueryEngine &queries = context.queries;
  const SymbolicBehaviour &input = traces.input.behaviour;
  const Term isDefined = terms.both(given, isInputDefined(terms));
  if (!queries.isImpossible(terms.both(isDefined, input.exits.exceeded)))
    return FailedObligation{"the prover found no counterpart of a recursive function"};
  for (const auto &[isMet, what, cause] : input.unsupported)
    if (!queries.isImpossible(terms.both(isDefined, isMet)))
      return FailedObligation{"there are no semantics for " + what.str()};

  for (const Side side : bothSides)
    for (const ProofObligation &obligation : traces[side].obligations) {
      const Term premise =
          terms.both(obligation.kind == ProofObligation::Kind::Ends ? isBinding(terms, 0) : given,
                     obligation.premise);
      if (llvm::none_of(obligation.claims,
                        [&](Term claim) { return queries.follows(premise, claim); }))
        return FailedObligation{describe(obligation, context)};
    }
  return std::nullopt;
}

static std::string describe(const SymbolicObservation &observation) {
  switch (observation.kind) {
  case SymbolicObservation::Kind::Call:
    if (!observation.external->op)
      return "the prover could not show that the public globals match after a call";
    if (observation.external->isPrint)
      return "the prover could not show that the printed values match";
    return observation.party != Party::Function
               ? "the prover could not show that the input and the output agree on '" +
                     SourceSite::of(observation.external->op).opName + "'"
               : "the prover could not show that the calls to @" +
                     spellName(observation.external->name) + " match";
  case SymbolicObservation::Kind::Return:
    return "the prover could not show that the results match";
  case SymbolicObservation::Kind::Trap:
    return "the prover could not show that the same assertions fail";
  }
  llvm_unreachable("every kind is listed");
}

static FailedObligation missedSyncPoint(const Invariant &cut, const InductionContext &context) {
  if (cut.kind == Invariant::Kind::Module)
    return {"the prover could not show that the output returns whenever the input does"};
  return {"the prover could not align the output with the input at " + nameCut(cut, context),
          cut.kind == Invariant::Kind::Loop ? std::optional(cut.site) : std::nullopt};
}

std::optional<FailedObligation> TracePair::findFailure(InductionContext &context) const {
  if (std::optional<FailedObligation> failure = checkSideObligations(context))
    return failure;
  Terms &terms = context.terms;
  // The output's unpaired loops end, so only the paths that leave them need checking.
  const Term leaves = terms.negate(traces.output.repeatsUnpaired);

  for (const CutArrival &arrival : traces.input.arrivals) {
    if (!arrival.invariant->isSyncPoint)
      continue;
    Term isMet = Term::False;
    for (const auto &[isTogether, other] : arrival.counterparts) {
      const Term sameTurn = terms.equal(arrival.turn, other->turn);
      const Term isSound = terms.both(sameTurn, terms.negate(other->hasStopped));
      isMet = terms.either(isMet, terms.both(isTogether, isSound));
    }
    const Term counts = terms.both(isBinding(terms, arrival.observations), leaves);
    if (!context.queries.follows(terms.both(counts, arrival.premise), isMet))
      return missedSyncPoint(*arrival.invariant, context);
  }

  const std::vector<SymbolicObservation> &observations = traces.input.behaviour.observations;
  for (const auto [index, expected] : llvm::enumerate(observations)) {
    const Term isMatched = isObservationMatched(
        terms, context.environment.arrays(), observations, index,
        traces.output.behaviour.observations, [&](const SymbolicObservation &actual) {
          const Term isInStep = terms.equal(expected.syncPoints, actual.syncPoints);
          return terms.both(isInStep, terms.negate(hasStopped(terms, Side::Output, actual.exits)));
        });
    const Term isLive =
        terms.both(expected.happens, terms.negate(hasStopped(terms, Side::Input, expected.exits)));
    const Term counts = terms.both(expected.mayExit() ? given : isBinding(terms, index), leaves);
    if (context.queries.isOverdue() ||
        !context.queries.follows(terms.both(counts, isLive), isMatched))
      return FailedObligation{describe(expected)};
  }
  return std::nullopt;
}

} // namespace assay::prover
