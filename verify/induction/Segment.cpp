#include "verify/induction/Segment.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/CheckResult.h"
#include "verify/induction/Explanation.h"

namespace assay::prover {

Segment::Segment(BySide<SymbolicTrace> both, Term given, Terms &terms)
    : passages(std::move(both)), given(given) {
  for (const Side side : bothSides)
    for (Arrival &arrival : passages[side].arrivals)
      arrival.premise = terms.both(given, arrival.premise);
  for (Arrival &arrival : passages.input.arrivals)
    findCounterparts(arrival, terms);
}

void Segment::findCounterparts(Arrival &arrival, Terms &terms) const {
  for (const Arrival &other : passages.output.arrivals) {
    if (other.invariant->partner != arrival.invariant ||
        !other.syncPoints.mayEqual(arrival.syncPoints) || !other.head != !arrival.head)
      continue;
    const Term sameSyncPoint = terms.equal(arrival.syncPoints.term, other.syncPoints.term);
    const Term isInStep =
        terms.both(sameSyncPoint, terms.equal(arrival.headSyncPoint, other.headSyncPoint));
    // A run has one arrival at each meeting, so then no other can be the counterpart.
    if (other.guard == arrival.guard && isInStep == Term::True) {
      arrival.counterparts = {{Term::True, &other}};
      return;
    }
    if (const Term isTogether = terms.both(other.guard, isInStep); isTogether != Term::False)
      arrival.counterparts.emplace_back(isTogether, &other);
  }
}

Term Segment::isInputDefined(Terms &terms) const {
  return terms.negate(hasStopped(terms, Side::Input, passages.input.behaviour.exits));
}

// What follows a summarised call is no excuse, since the call may never return.
Term Segment::isDefinedThroughout(Terms &terms) const {
  const auto isCall = [](const Arrival &arrival) {
    return arrival.invariant->kind == Invariant::Kind::Call;
  };
  if (llvm::any_of(passages.input.arrivals, isCall))
    return given;
  return terms.both(given, isInputDefined(terms));
}

bool Segment::seemsDefined(Groundwork &groundwork) const {
  return groundwork.queries.isSampled(isInputDefined(groundwork.terms));
}

static std::string describe(const ProofObligation &obligation, const Groundwork &groundwork) {
  const std::string cut = nameCut(*obligation.cut, groundwork);
  switch (obligation.kind) {
  case ProofObligation::Kind::KeepsMemoryShape:
    return "which memory exists and is shared at " + cut;
  case ProofObligation::Kind::IsSilent:
    return "a counterpart of " + cut;
  case ProofObligation::Kind::Ends:
    return "that " + cut + " ends";
  }
  llvm_unreachable("every kind is listed");
}

std::optional<FailedObligation> Segment::findFailedObligation(Groundwork &groundwork) const {
  Terms &terms = groundwork.terms;
  QueryEngine &queries = groundwork.queries;
  const Behaviour &input = passages.input.behaviour;
  const Term isDefined = terms.both(given, isInputDefined(terms));
  if (!queries.isImpossible(terms.both(isDefined, input.exits.exceeded)))
    return input.hasOpenSizes
               ? FailedObligation{.text = "anything for all dynamic sizes", .isFinal = true}
               : FailedObligation{"a counterpart of a recursive function"};
  for (const auto &[isMet, what, cause] : input.unsupported)
    if (!queries.isImpossible(terms.both(isDefined, isMet)))
      return FailedObligation{"a way past " + what.str()};

  for (const Side side : bothSides)
    for (const ProofObligation &obligation : passages[side].duties) {
      const Term premise = terms.both(
          obligation.kind == ProofObligation::Kind::Ends ? isDefinedThroughout(terms) : given,
          obligation.premise);
      if (llvm::none_of(obligation.claims,
                        [&](Term claim) { return queries.follows(premise, claim); }))
        return FailedObligation{describe(obligation, groundwork)};
    }
  return std::nullopt;
}

static std::string describe(const SymbolicObservation &observation) {
  switch (observation.kind) {
  case SymbolicObservation::Kind::Call:
    if (!observation.external->op)
      return "that the sides agree on the public globals after a call";
    if (observation.external->isPrint)
      return "that the sides print alike";
    return observation.party == Party::OpaqueOp
               ? "that the sides agree on '" + SourceSite::of(observation.external->op).opName + "'"
               : "that the sides call @" + spellName(observation.external->name) + " alike";
  case SymbolicObservation::Kind::Return:
    return "that the sides return alike";
  case SymbolicObservation::Kind::Trap:
    return "that the sides fail the same assertions";
  }
  llvm_unreachable("every kind is listed");
}

static FailedObligation missedSyncPoint(const Invariant &cut, const Groundwork &groundwork) {
  if (cut.kind == Invariant::Kind::Module)
    return {"that the output returns whenever the input does"};
  return {"that the sides keep in step at " + nameCut(cut, groundwork),
          cut.kind == Invariant::Kind::Loop ? std::optional(cut.site) : std::nullopt};
}

std::optional<FailedObligation> Segment::findGap(Groundwork &groundwork) const {
  if (std::optional<FailedObligation> gap = findFailedObligation(groundwork))
    return gap;
  Terms &terms = groundwork.terms;
  // The output's own loops end, so the passages that leave them tell all.
  const Term counts =
      terms.both(isDefinedThroughout(terms), terms.negate(passages.output.repeatsAlone));

  for (const Arrival &arrival : passages.input.arrivals) {
    if (!arrival.invariant->isSyncPoint)
      continue;
    Term isMet = Term::False;
    for (const auto &[isTogether, other] : arrival.counterparts) {
      const Term sameTurn = terms.equal(arrival.turn, other->turn);
      const Term isSound = terms.both(sameTurn, terms.negate(other->hasStopped));
      isMet = terms.either(isMet, terms.both(isTogether, isSound));
    }
    if (!groundwork.queries.follows(terms.both(counts, arrival.premise), isMet))
      return missedSyncPoint(*arrival.invariant, groundwork);
  }

  const std::vector<SymbolicObservation> &observations = passages.input.behaviour.observations;
  for (const auto [index, expected] : llvm::enumerate(observations)) {
    const Term isMatched = isObservationMatched(
        terms, groundwork.environment.arrays(), observations, index,
        passages.output.behaviour.observations, [&](const SymbolicObservation &actual) {
          const Term isInStep = terms.equal(expected.syncPoints, actual.syncPoints);
          return terms.both(isInStep, terms.negate(hasStopped(terms, Side::Output, actual.exits)));
        });
    const Term isLive =
        terms.both(expected.happens, terms.negate(hasStopped(terms, Side::Input, expected.exits)));
    if (groundwork.queries.isOverdue() ||
        !groundwork.queries.follows(terms.both(counts, isLive), isMatched))
      return FailedObligation{describe(expected)};
  }
  return std::nullopt;
}

} // namespace assay::prover
