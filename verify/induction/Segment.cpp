#include "verify/induction/Segment.h"

#include "interpreter/use/UsePrinter.h"
#include "verify/CheckResult.h"
#include "verify/induction/Explanation.h"

namespace assay::prover {

Segment::Segment(BySide<Passage> both, Term given, Terms &terms)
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
        !other.meetings.mayEqual(arrival.meetings) || !other.head != !arrival.head)
      continue;
    const Term sameMeeting = terms.equal(arrival.meetings.term, other.meetings.term);
    const Term isInStep =
        terms.both(sameMeeting, terms.equal(arrival.headMeeting, other.headMeeting));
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
  return terms.negate(hasStopped(terms, Side::Input, passages.input.behaviour.mishaps));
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
  return groundwork.examiner.isSampled(isInputDefined(groundwork.terms));
}

static std::string describe(const Duty &duty, const Groundwork &groundwork) {
  const std::string cut = nameCut(*duty.cut, groundwork);
  switch (duty.kind) {
  case Duty::Kind::KeepsMemoryShape:
    return "which memory exists and is shared at " + cut;
  case Duty::Kind::IsSilent:
    return "a counterpart of " + cut;
  case Duty::Kind::Ends:
    return "that " + cut + " ends";
  }
  llvm_unreachable("every kind is listed");
}

std::optional<Gap> Segment::findUnmetDuty(Groundwork &groundwork) const {
  Terms &terms = groundwork.terms;
  Examiner &examiner = groundwork.examiner;
  const Behaviour &input = passages.input.behaviour;
  const Term isDefined = terms.both(given, isInputDefined(terms));
  if (!examiner.isImpossible(terms.both(isDefined, input.mishaps.exceeded)))
    return input.hasOpenSizes ? Gap{.text = "anything for all dynamic sizes", .isFinal = true}
                              : Gap{"a counterpart of a recursive function"};
  for (const auto &[isMet, what, cause] : input.unsupported)
    if (!examiner.isImpossible(terms.both(isDefined, isMet)))
      return Gap{"a way past " + what.str()};

  for (const Side side : bothSides)
    for (const Duty &duty : passages[side].duties) {
      const Term premise = terms.both(
          duty.kind == Duty::Kind::Ends ? isDefinedThroughout(terms) : given, duty.premise);
      if (llvm::none_of(duty.claims, [&](Term claim) { return examiner.follows(premise, claim); }))
        return Gap{describe(duty, groundwork)};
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

static Gap missedMeeting(const Invariant &cut, const Groundwork &groundwork) {
  if (cut.kind == Invariant::Kind::Module)
    return {"that the output returns whenever the input does"};
  return {"that the sides keep in step at " + nameCut(cut, groundwork),
          cut.kind == Invariant::Kind::Loop ? std::optional(cut.site) : std::nullopt};
}

std::optional<Gap> Segment::findGap(Groundwork &groundwork) const {
  if (std::optional<Gap> gap = findUnmetDuty(groundwork))
    return gap;
  Terms &terms = groundwork.terms;
  // The output's own loops end, so the passages that leave them tell all.
  const Term counts =
      terms.both(isDefinedThroughout(terms), terms.negate(passages.output.repeatsAlone));

  for (const Arrival &arrival : passages.input.arrivals) {
    if (!arrival.invariant->isMeeting)
      continue;
    Term isMet = Term::False;
    for (const auto &[isTogether, other] : arrival.counterparts) {
      const Term sameTurn = terms.equal(arrival.turn, other->turn);
      const Term isSound = terms.both(sameTurn, terms.negate(other->hasStopped));
      isMet = terms.either(isMet, terms.both(isTogether, isSound));
    }
    if (!groundwork.examiner.follows(terms.both(counts, arrival.premise), isMet))
      return missedMeeting(*arrival.invariant, groundwork);
  }

  const std::vector<SymbolicObservation> &observations = passages.input.behaviour.observations;
  for (const auto [index, expected] : llvm::enumerate(observations)) {
    const Term isMatched = isObservationMatched(
        terms, groundwork.outside.arrays(), observations, index,
        passages.output.behaviour.observations, [&](const SymbolicObservation &actual) {
          const Term isInStep = terms.equal(expected.meetings, actual.meetings);
          return terms.both(isInStep,
                            terms.negate(hasStopped(terms, Side::Output, actual.mishaps)));
        });
    const Term isLive = terms.both(expected.happens,
                                   terms.negate(hasStopped(terms, Side::Input, expected.mishaps)));
    if (groundwork.examiner.isOverdue() ||
        !groundwork.examiner.follows(terms.both(counts, isLive), isMatched))
      return Gap{describe(expected)};
  }
  return std::nullopt;
}

} // namespace assay::prover
