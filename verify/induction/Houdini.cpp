#include "verify/induction/Houdini.h"

#include "verify/induction/Sightings.h"
#include "verify/prover/Lookups.h"

#include <set>

namespace assay::prover {

using Arrivals = llvm::ArrayRef<const Arrival *>;
using Form = CandidateInvariant::Form;
using Sighting = Sightings::Sighting;

namespace {

/// How a place may stray from its guess. To take the output for more poisonous than it is, or the
/// input for less, only makes a proof harder, since poison never gives a side less to do.
enum class Slack : uint8_t { None, LessPoison, MorePoison };

/// Weakens one side's invariant.
class Weakener {
public:
  Weakener(Invariant &invariant, Arrivals arrivals, Arrivals inputArrivals, Groundwork &groundwork,
           const Tactics &tactics);

  /// Whether a place of the input holds the same terms as one of this side's that is in doubt.
  bool hasTwinOf(Place input) const {
    return doubtfulPrints.contains(together.fingerprint({Side::Input, input}));
  }
  bool weaken(llvm::function_ref<bool(Place)> hasTwin);

private:
  void addSightings(Arrivals arrivals, Arrivals inputArrivals);
  /// The values, the places that have a guess, and the objects that differ from their base.
  std::set<Place> findSuspects(Arrivals arrivals) const;
  /// When hurried, the globals that both sides write are in doubt even if they plainly hold.
  std::set<Place> findHurried(Arrivals ofInput) const;

  Term agrees(core::ScalarType type, SymbolicValue guessed, SymbolicValue actual, Slack slack);
  /// For a place that is unchanged, or counts.
  std::optional<SymbolicValue> expectedAt(const Arrival &arrival, Place place,
                                          const CandidateInvariant &guess);
  /// Stops at the first for which `visit` is false, and then returns false too.
  bool compareAtEach(Place place, const CandidateInvariant &guess,
                     llvm::function_ref<bool(Term premise, std::optional<SymbolicValue> guessed,
                                             SymbolicValue actual)>
                         visit);
  bool plainlyHolds(Place place, const CandidateInvariant &guess);
  bool holds(Place place, const CandidateInvariant &guess, Slack slack = Slack::None);
  /// A change takes a round to get from one global to the next, and each round runs all the code.
  /// So a long chain of them is cut short.
  bool isHurried() const {
    return invariant.kind == Invariant::Kind::Module && !tactics.isThorough &&
           invariant.leading().revisions >= 4;
  }
  bool stillHolds(Place place, bool hasTwin);
  CandidateInvariant guessFor(Place place) const {
    return invariant.guesses.contains(place) ? invariant.guesses.at(place) : CandidateInvariant();
  }

  std::optional<CandidateInvariant> constantGuess(Place place);
  std::optional<CandidateInvariant> countingGuess(Place place);
  std::optional<SidePlace> findInputTwin(Place place);
  std::optional<SidePlace> findLeader(Place place);
  std::optional<SidePlace> searchAmong(Place place, Side side, llvm::ArrayRef<Place> candidates);
  void addOwnLeader(Place place);
  void replaceGuess(Place place, std::optional<SidePlace> leader);
  bool widen(Place place, CandidateInvariant &guess);

  Invariant &invariant;
  Groundwork &groundwork;
  Terms &terms;
  QueryEngine &queries;
  const Tactics &tactics;
  Sightings alone;
  /// For the output: with the input's.
  Sightings together;
  std::vector<Place> doubtful;
  llvm::DenseSet<uint64_t> doubtfulPrints;
  std::vector<Place> ownLeaders;
  llvm::DenseMap<uint64_t, Place> ownLeadersByPrint;
  std::vector<Place> inputLeaders;
  llvm::DenseMap<uint64_t, Place> inputLeadersByPrint;
};

} // namespace

Weakener::Weakener(Invariant &invariant, Arrivals arrivals, Arrivals inputArrivals,
                   Groundwork &groundwork, const Tactics &tactics)
    : invariant(invariant), groundwork(groundwork), terms(groundwork.terms),
      queries(groundwork.queries), tactics(tactics), alone(terms), together(terms) {
  if (arrivals.empty())
    return;
  addSightings(arrivals, inputArrivals);
  const std::set<Place> hurried = findHurried(invariant.partner ? inputArrivals : arrivals);
  std::set<Place> suspects = findSuspects(arrivals);
  suspects.insert(hurried.begin(), hurried.end());
  for (const Place place : suspects)
    if (const CandidateInvariant guess = guessFor(place);
        hurried.contains(place) || (guess.form != Form::Free && !plainlyHolds(place, guess))) {
      doubtful.push_back(place);
      if (invariant.partner)
        doubtfulPrints.insert(together.fingerprint({Side::Output, place}));
    }
}

void Weakener::addSightings(Arrivals arrivals, Arrivals inputArrivals) {
  for (const Arrival *arrival : arrivals) {
    Sighting sighting{arrival->premise, {}};
    sighting.arrivals[invariant.side].emplace_back(Term::True, arrival);
    alone.add(std::move(sighting));
  }
  for (const Arrival *arrival : inputArrivals) {
    Sighting sighting{Term::False, {{{Term::True, arrival}}, {}}};
    for (const auto &[isTogether, counterpart] : arrival->counterparts)
      if (counterpart->invariant == &invariant) {
        sighting.arrivals.output.emplace_back(isTogether, counterpart);
        sighting.premise = terms.either(sighting.premise, isTogether);
      }
    sighting.premise = terms.both(arrival->premise, sighting.premise);
    if (sighting.premise != Term::False)
      together.add(std::move(sighting));
  }
}

std::set<Place> Weakener::findSuspects(Arrivals arrivals) const {
  std::set<Place> suspects(invariant.values.begin(), invariant.values.end());
  for (const Place place : llvm::make_first_range(invariant.guesses))
    suspects.insert(place);
  for (const Arrival *arrival : arrivals) {
    const Snapshot &base = arrival->base();
    for (const ObjectId id : arrival->isSparse ? arrival->state.writtenObjects()
                                               : arrival->state.objectsApartFrom(base))
      if (id <= base.objectCount() && (!invariant.isOfSummary() || id <= groundwork.globalCount) &&
          arrival->state.at(base.placeOf(id)) != base.cell(id).value)
        suspects.insert(base.placeOf(id));
  }
  return suspects;
}

std::set<Place> Weakener::findHurried(Arrivals ofInput) const {
  std::set<Place> hurried;
  if (!isHurried())
    return hurried;
  for (const Arrival *arrival : ofInput)
    for (const auto &[isTogether, other] : arrival->counterparts)
      for (const ObjectId id : other->state.writtenObjects())
        if (id <= groundwork.globalCount && arrival->state.hasWritten(id) &&
            !invariant.guesses.contains(arrival->state.placeOf(id)))
          hurried.insert(arrival->state.placeOf(id));
  return hurried;
}

Term Weakener::agrees(core::ScalarType type, SymbolicValue guessed, SymbolicValue actual,
                      Slack slack) {
  if (guessed == actual)
    return Term::True;
  const Term isAsPoisonous = terms.equal(guessed.poison, actual.poison);
  if (type.isArray()) {
    const SymbolicValue guessedElement =
        groundwork.unknowns.anyElement(guessed.bits, type.element());
    const SymbolicValue element = groundwork.unknowns.anyElement(actual.bits, type.element());
    const Term elementsAgree = agrees(type.element(), guessedElement, element, slack);
    return terms.both(isAsPoisonous, terms.either(actual.poison, elementsAgree));
  }
  const core::ScalarType seenAs =
      groundwork.seesNaNBits ? core::ScalarType::integer(type.width()) : type;
  // A pointer that is poison does not escape, so that one does give a side less to do.
  if (slack == Slack::None || type == core::ScalarType::reference())
    return terms.both(
        isAsPoisonous,
        terms.either(actual.poison, terms.lookAlike(seenAs, guessed.bits, actual.bits)));
  return slack == Slack::LessPoison ? valueRefines(terms, seenAs, guessed, actual)
                                    : valueRefines(terms, seenAs, actual, guessed);
}

std::optional<SymbolicValue> Weakener::expectedAt(const Arrival &arrival, Place place,
                                                  const CandidateInvariant &guess) {
  if (guess.form == Form::Unchanged || !arrival.head)
    return arrival.base().at(place);
  const SymbolicValue last = *arrival.head->at(place);
  return SymbolicValue{terms.apply(core::Primitive::Add, last.bits, guess.constant.bits),
                       last.poison};
}

bool Weakener::compareAtEach(
    Place place, const CandidateInvariant &guess,
    llvm::function_ref<bool(Term, std::optional<SymbolicValue>, SymbolicValue)> visit) {
  const SidePlace own{invariant.side, place};
  const bool isLike = guess.form == Form::Like;
  const Sightings &sightings = isLike && guess.leader.side != invariant.side ? together : alone;
  for (const Sighting *sighting : sightings.concerning({own, isLike ? guess.leader : own})) {
    const std::optional<SymbolicValue> actual = sightings.valueAt(*sighting, own);
    if (!actual)
      continue;
    std::optional<SymbolicValue> guessed = guess.constant;
    if (isLike)
      guessed = sightings.valueAt(*sighting, guess.leader);
    else if (guess.form != Form::Constant)
      guessed = expectedAt(*sighting->arrivals[invariant.side].front().second, place, guess);
    if (!visit(sighting->premise, guessed, *actual))
      return false;
  }
  return true;
}

bool Weakener::plainlyHolds(Place place, const CandidateInvariant &guess) {
  return compareAtEach(place, guess,
                       [](Term, auto guessed, auto actual) { return guessed == actual; });
}

bool Weakener::holds(Place place, const CandidateInvariant &guess, Slack slack) {
  // A caller takes over what a function leaves unchanged, and so needs it to start exactly so.
  if (guess.form == Form::Like && guess.leader.side != invariant.side &&
      invariant.kind != Invariant::Kind::Call)
    slack = Slack::LessPoison;
  llvm::SmallVector<std::pair<Term, Term>> claims;
  const auto seemsToHold = [&](Term premise, std::optional<SymbolicValue> guessed,
                               SymbolicValue actual) {
    if (!guessed)
      return false;
    const Term claim = agrees(place.type, *guessed, actual, slack);
    claims.emplace_back(premise, claim);
    return claim == Term::True || !queries.isSampled(terms.both(premise, terms.negate(claim)));
  };
  return compareAtEach(place, guess, seemsToHold) &&
         llvm::all_of(claims, [&](auto each) { return queries.follows(each.first, each.second); });
}

// What one side's places have to do with each other seldom matters unless it is plain.
bool Weakener::stillHolds(Place place, bool hasTwin) {
  const CandidateInvariant guess = guessFor(place);
  if (guess.form == Form::Like && guess.leader.side != invariant.side)
    return holds(place, guess);
  const bool mayStray = !tactics.findsFacts && invariant.side == Side::Input && !hasTwin &&
                        !invariant.isOfSummary() && !groundwork.inputHasExclusions;
  return tactics.isThorough && holds(place, guess, mayStray ? Slack::MorePoison : Slack::None);
}

std::optional<CandidateInvariant> Weakener::constantGuess(Place place) {
  const SidePlace own{invariant.side, place};
  if (place.kind == Place::Kind::Object || place.type.isArray() ||
      invariant.guesses.contains(place))
    return std::nullopt;
  for (const Sighting *sighting : alone.concerning(own))
    if (const SymbolicValue value = *alone.valueAt(*sighting, own);
        terms.valueOf(value.bits) && terms.valueOf(value.poison)) {
      const CandidateInvariant guess{.form = Form::Constant, .constant = value};
      return holds(place, guess) ? std::optional(guess) : std::nullopt;
    }
  return std::nullopt;
}

std::optional<CandidateInvariant> Weakener::countingGuess(Place place) {
  if (!tactics.countsRounds || invariant.guesses.contains(place) || !isInteger(place.type) ||
      place.type.width() > CandidateInvariant::widestCounter)
    return std::nullopt;
  for (const Sighting *sighting : alone.concerning({})) {
    const Arrival &arrival = *sighting->arrivals[invariant.side].front().second;
    if (!arrival.head || !arrival.base().at(place))
      continue;
    const SplitPosition first = splitOffset(terms, arrival.base().at(place)->bits);
    const SplitPosition second = splitOffset(terms, arrival.state.at(place)->bits);
    if (first.base == second.base && first.offset != second.offset)
      return CandidateInvariant{
          .form = Form::Counting,
          .constant = {terms.apply(core::Primitive::Sub, second.offset, first.offset)}};
  }
  return std::nullopt;
}

std::optional<SidePlace> Weakener::searchAmong(Place place, Side side,
                                               llvm::ArrayRef<Place> candidates) {
  // In a large module nearly every place has a twin or a namesake.
  constexpr size_t mostCandidates = 64;
  const CandidateInvariant old = guessFor(place);
  std::vector<Place> ordered;
  if (side != invariant.side && llvm::binary_search(candidates, place))
    ordered.push_back(place);
  for (const Place candidate : candidates.take_back(mostCandidates))
    if (candidate.type == place.type)
      ordered.push_back(candidate);
  for (const Place candidate : ordered)
    if (const SidePlace leader{side, candidate};
        !llvm::is_contained(old.tried, leader) &&
        holds(place, {.form = Form::Like, .leader = leader}))
      return leader;
  return std::nullopt;
}

std::optional<SidePlace> Weakener::findInputTwin(Place place) {
  const auto twin = inputLeadersByPrint.find(together.fingerprint({Side::Output, place}));
  if (twin == inputLeadersByPrint.end() || twin->second.type != place.type)
    return std::nullopt;
  const SidePlace leader{Side::Input, twin->second};
  return llvm::is_contained(guessFor(place).tried, leader) ? std::nullopt : std::optional(leader);
}

std::optional<SidePlace> Weakener::findLeader(Place place) {
  if (const std::optional<SidePlace> leader = searchAmong(place, Side::Input, inputLeaders))
    return leader;
  if (const auto twin = ownLeadersByPrint.find(alone.fingerprint({invariant.side, place}));
      twin != ownLeadersByPrint.end() && twin->second.type == place.type)
    if (const SidePlace leader{invariant.side, twin->second};
        !llvm::is_contained(guessFor(place).tried, leader))
      return leader;
  return tactics.isThorough ? searchAmong(place, invariant.side, ownLeaders) : std::nullopt;
}

void Weakener::addOwnLeader(Place place) {
  ownLeaders.push_back(place);
  ownLeadersByPrint.try_emplace(alone.fingerprint({invariant.side, place}), place);
}

void Weakener::replaceGuess(Place place, std::optional<SidePlace> leader) {
  CandidateInvariant &guess = invariant.guesses[place];
  guess.form = leader ? Form::Like : Form::Free;
  if (leader)
    guess.tried.push_back(guess.leader = *leader);
  else
    addOwnLeader(place);
}

bool Weakener::widen(Place place, CandidateInvariant &guess) {
  bool hasWidened = false;
  const SidePlace own{invariant.side, place};
  for (const Sighting *sighting : alone.concerning(own)) {
    const std::optional<SymbolicValue> value = alone.valueAt(*sighting, own);
    if (!value)
      continue;
    const auto allow = [&](bool &flag, Term isPoison) {
      if (flag || isPoison == Term::False ||
          (tactics.isThorough && queries.follows(sighting->premise, terms.negate(isPoison))))
        return;
      flag = hasWidened = true;
    };
    allow(guess.mayBePoison, isHurried() && !place.type.isArray() ? Term::True : value->poison);
    if (place.type.isArray())
      allow(guess.mayHoldPoison,
            groundwork.unknowns.anyElement(value->bits, place.type.element()).poison);
    if (place.type != core::ScalarType::reference())
      continue;
    for (const uint32_t referent : referentsOf(terms, value->bits))
      if (!llvm::is_contained(guess.referents, referent)) {
        guess.referents.push_back(referent);
        hasWidened = true;
      }
  }
  return hasWidened;
}

bool Weakener::weaken(llvm::function_ref<bool(Place)> hasTwin) {
  if (!doubtful.empty()) {
    // Arguments that are equal so far may part later, and the sides may have picked different ones.
    if (tactics.isThorough)
      for (const Place argument : invariant.arguments)
        addOwnLeader(argument);
    for (const auto &[place, guess] : invariant.guesses)
      if (guess.form == Form::Free)
        addOwnLeader(place);
    if (invariant.partner)
      for (const auto &[place, guess] : invariant.partner->guesses)
        if (guess.form == Form::Free) {
          inputLeaders.push_back(place);
          inputLeadersByPrint.try_emplace(together.fingerprint({Side::Input, place}), place);
        }
  }

  bool hasChanged = false;
  for (const Place place : doubtful) {
    // If both sides do the same with a place, that is nearly always all there is to know of it.
    const std::optional<SidePlace> inputTwin = findInputTwin(place);
    if (!inputTwin && stillHolds(place, hasTwin(place)))
      continue;
    hasChanged = true;
    if (const std::optional<CandidateInvariant> exact =
            invariant.kind == Invariant::Kind::Loop ? countingGuess(place) : constantGuess(place))
      invariant.guesses[place] = *exact;
    else
      replaceGuess(place, inputTwin ? inputTwin : findLeader(place));
  }
  for (auto &[place, guess] : invariant.guesses)
    if (guess.form == Form::Free)
      hasChanged |= widen(place, guess);
  return hasChanged;
}

bool weaken(Invariant &invariant, llvm::function_ref<Arrivals(const Invariant &)> arrivalsAt,
            Groundwork &groundwork, const Tactics &tactics) {
  std::deque<Weakener> outputs;
  for (Invariant *follower : invariant.followers)
    outputs.emplace_back(*follower, arrivalsAt(*follower), arrivalsAt(invariant), groundwork,
                         tactics);
  const auto hasTwin = [&](Place place) {
    return llvm::any_of(outputs, [&](const Weakener &output) { return output.hasTwinOf(place); });
  };
  bool hasChanged =
      Weakener(invariant, arrivalsAt(invariant), {}, groundwork, tactics).weaken(hasTwin);
  for (Weakener &output : outputs)
    hasChanged |= output.weaken([](Place) { return false; });
  invariant.revisions += hasChanged;
  return hasChanged;
}

} // namespace assay::prover
