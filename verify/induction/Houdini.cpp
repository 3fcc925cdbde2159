#include "verify/induction/Houdini.h"

#include "verify/smt/Preprocessing.h"

#include "llvm/ADT/StableHashing.h"

#include <set>

namespace assay::prover {

using Arrivals = llvm::ArrayRef<const CutArrival *>;
using Form = CandidateInvariant::Form;

namespace {

/// The arrivals of one side, or of both together, at a cut point. They are indexed by the objects
/// that they wrote.
class ArrivalSet {
public:
  explicit ArrivalSet(Terms &terms) : terms(terms) {}

  struct JointArrival {
    Term premise;
    /// Mutually exclusive alternatives, each with the condition that it happens.
    BySide<llvm::SmallVector<std::pair<Term, const CutArrival *>, 1>> arrivals;
  };

  void add(JointArrival joint);
  /// The arrivals at which a relation among these variables may break.
  llvm::SmallVector<const JointArrival *> concerning(llvm::ArrayRef<SidedVariable> vars) const;
  /// Nothing if the variable does not exist at that arrival.
  std::optional<SymbolicValue> valueAt(const JointArrival &joint, SidedVariable var) const;
  /// A hash that is equal for two variables that hold the same terms at every arrival.
  uint64_t fingerprint(SidedVariable var) const;

private:
  Terms &terms;
  std::vector<JointArrival> all;
  std::vector<uint32_t> dense;
  /// By side and object: the sparse arrivals that wrote the object.
  BySide<llvm::DenseMap<ObjectId, llvm::SmallVector<uint32_t, 2>>> writers;
};

void ArrivalSet::add(JointArrival joint) {
  const uint32_t number = all.size();
  bool isSparse = true;
  for (const Side side : bothSides)
    for (const CutArrival *arrival : llvm::make_second_range(joint.arrivals[side])) {
      isSparse &= arrival->isSparse;
      if (arrival->isSparse)
        for (const ObjectId object : arrival->state.writtenObjects())
          writers[side][object].push_back(number);
    }
  if (!isSparse)
    dense.push_back(number);
  all.push_back(std::move(joint));
}

llvm::SmallVector<const ArrivalSet::JointArrival *>
ArrivalSet::concerning(llvm::ArrayRef<SidedVariable> vars) const {
  llvm::SmallVector<const JointArrival *> found;
  const auto include = [&](llvm::ArrayRef<uint32_t> numbers) {
    for (const uint32_t number : numbers)
      found.push_back(&all[number]);
  };
  include(dense);
  for (const auto &[side, var] : vars)
    if (const auto written = writers[side].find(var.index);
        var.kind == StateVariable::Kind::Object && written != writers[side].end())
      include(written->second);
  llvm::sort(found);
  found.erase(llvm::unique(found), found.end());
  return found;
}

std::optional<SymbolicValue> ArrivalSet::valueAt(const JointArrival &joint,
                                                 SidedVariable var) const {
  std::optional<SymbolicValue> value;
  for (const auto &[happens, arrival] : joint.arrivals[var.side]) {
    // An object that a loop made is no part of its invariant.
    if (var.var.kind == StateVariable::Kind::Object && !arrival->base().at(var.var))
      continue;
    if (const std::optional<SymbolicValue> own = arrival->state.at(var.var))
      value = value ? ite(terms, happens, *own, *value) : own;
  }
  return value;
}

uint64_t ArrivalSet::fingerprint(SidedVariable var) const {
  uint64_t hash = var.var.type.key();
  for (const JointArrival *joint : concerning(var))
    if (const std::optional<SymbolicValue> value = valueAt(*joint, var))
      hash = llvm::stable_hash_combine(hash, joint - all.data(), static_cast<uint32_t>(value->bits),
                                       static_cast<uint32_t>(value->poison));
  // The shift avoids the keys that `DenseMap` reserves.
  return hash >> 1;
}

using JointArrival = ArrivalSet::JointArrival;

/// How a variable may deviate from its candidate. Taking the output for more poisonous than it is,
/// or the input for less, only makes a proof harder, since poison never gives a side less to do.
enum class Slack : uint8_t { None, LessPoison, MorePoison };

/// Weakens one side's half of an invariant. The *twin* of a variable is one that holds the very
/// same terms at every arrival.
class Weakener {
public:
  Weakener(Invariant &invariant, Arrivals arrivals, Arrivals inputArrivals,
           InductionContext &context, const InductionConfig &config);

  /// Whether a variable of the input is the twin of an unproved variable of this side.
  bool hasTwinOf(StateVariable input) const {
    return unprovedHashes.contains(together.fingerprint({Side::Input, input}));
  }
  bool weaken(llvm::function_ref<bool(StateVariable)> hasTwin);

private:
  void addArrivals(Arrivals arrivals, Arrivals inputArrivals);
  /// The live values, the variables that have a candidate, and the objects that differ from the
  /// base.
  std::set<StateVariable> findChangeable(Arrivals arrivals) const;
  /// The globals that both sides write, if `widensEagerly`. They count as unproved even if they
  /// hold.
  std::set<StateVariable> findEagerlyWidened(Arrivals ofInput) const;

  Term agrees(core::ScalarType type, SymbolicValue expected, SymbolicValue actual, Slack slack);
  /// For a candidate that is `Unchanged` or `Counting`.
  std::optional<SymbolicValue> expectedAt(const CutArrival &arrival, StateVariable var,
                                          const CandidateInvariant &candidate);
  /// Calls `visit` for each arrival. Stops and returns false as soon as `visit` does.
  bool compareAtEach(StateVariable var, const CandidateInvariant &candidate,
                     llvm::function_ref<bool(Term premise, std::optional<SymbolicValue> expected,
                                             SymbolicValue actual)>
                         visit);
  bool holdsSyntactically(StateVariable var, const CandidateInvariant &candidate);
  bool holds(StateVariable var, const CandidateInvariant &candidate, Slack slack = Slack::None);
  /// A change takes a round of Houdini to get from one global to the next, and each round executes
  /// all the code. After a few rounds, a long chain of globals is widened in one go.
  bool widensEagerly() const {
    constexpr unsigned exactRounds = 4;
    return invariant.kind == Invariant::Kind::Module && !config.isThorough &&
           invariant.primary().revisions >= exactRounds;
  }
  bool stillHolds(StateVariable var, bool hasTwin);
  CandidateInvariant candidateFor(StateVariable var) const {
    return invariant.candidates.contains(var) ? invariant.candidates.at(var) : CandidateInvariant();
  }

  std::optional<CandidateInvariant> constantCandidate(StateVariable var);
  std::optional<CandidateInvariant> countingCandidate(StateVariable var);
  std::optional<SidedVariable> findInputTwin(StateVariable var);
  std::optional<SidedVariable> findLeader(StateVariable var);
  std::optional<SidedVariable> searchAmong(StateVariable var, Side side,
                                           llvm::ArrayRef<StateVariable> pool);
  void addOwnLeader(StateVariable var);
  void replaceCandidate(StateVariable var, std::optional<SidedVariable> leader);
  bool widen(StateVariable var, CandidateInvariant &candidate);

  Invariant &invariant;
  InductionContext &context;
  Terms &terms;
  QueryEngine &queries;
  const InductionConfig &config;
  ArrivalSet alone;
  /// For the output's half: its arrivals paired with the input's.
  ArrivalSet together;
  std::vector<StateVariable> unproved;
  llvm::DenseSet<uint64_t> unprovedHashes;
  std::vector<StateVariable> ownLeaders;
  llvm::DenseMap<uint64_t, StateVariable> ownLeadersByHash;
  std::vector<StateVariable> inputLeaders;
  llvm::DenseMap<uint64_t, StateVariable> inputLeadersByHash;
};

} // namespace

Weakener::Weakener(Invariant &invariant, Arrivals arrivals, Arrivals inputArrivals,
                   InductionContext &context, const InductionConfig &config)
    : invariant(invariant), context(context), terms(context.terms), queries(context.queries),
      config(config), alone(terms), together(terms) {
  if (arrivals.empty())
    return;
  addArrivals(arrivals, inputArrivals);
  const std::set<StateVariable> eager =
      findEagerlyWidened(invariant.inputHalf ? inputArrivals : arrivals);
  std::set<StateVariable> changeable = findChangeable(arrivals);
  changeable.insert(eager.begin(), eager.end());
  for (const StateVariable var : changeable)
    if (const CandidateInvariant candidate = candidateFor(var);
        eager.contains(var) ||
        (candidate.form != Form::Free && !holdsSyntactically(var, candidate))) {
      unproved.push_back(var);
      if (invariant.inputHalf)
        unprovedHashes.insert(together.fingerprint({Side::Output, var}));
    }
}

void Weakener::addArrivals(Arrivals arrivals, Arrivals inputArrivals) {
  for (const CutArrival *arrival : arrivals) {
    JointArrival joint{arrival->premise, {}};
    joint.arrivals[invariant.side].emplace_back(Term::True, arrival);
    alone.add(std::move(joint));
  }
  for (const CutArrival *arrival : inputArrivals) {
    JointArrival joint{Term::False, {{{Term::True, arrival}}, {}}};
    for (const auto &[isTogether, counterpart] : arrival->counterparts)
      if (counterpart->invariant == &invariant) {
        joint.arrivals.output.emplace_back(isTogether, counterpart);
        joint.premise = terms.either(joint.premise, isTogether);
      }
    joint.premise = terms.both(arrival->premise, joint.premise);
    if (joint.premise != Term::False)
      together.add(std::move(joint));
  }
}

std::set<StateVariable> Weakener::findChangeable(Arrivals arrivals) const {
  std::set<StateVariable> changeable(invariant.values.begin(), invariant.values.end());
  for (const StateVariable var : llvm::make_first_range(invariant.candidates))
    changeable.insert(var);
  for (const CutArrival *arrival : arrivals) {
    const Snapshot &base = arrival->base();
    for (const ObjectId id : arrival->isSparse ? arrival->state.writtenObjects()
                                               : arrival->state.objectsApartFrom(base))
      if (id <= base.objectCount() && (!invariant.isOfSummary() || id <= context.globalCount) &&
          arrival->state.at(base.variableOf(id)) != base.cell(id).value)
        changeable.insert(base.variableOf(id));
  }
  return changeable;
}

std::set<StateVariable> Weakener::findEagerlyWidened(Arrivals ofInput) const {
  std::set<StateVariable> eager;
  if (!widensEagerly())
    return eager;
  for (const CutArrival *arrival : ofInput)
    for (const auto &[isTogether, other] : arrival->counterparts)
      for (const ObjectId id : other->state.writtenObjects())
        if (id <= context.globalCount && arrival->state.hasWritten(id) &&
            !invariant.candidates.contains(arrival->state.variableOf(id)))
          eager.insert(arrival->state.variableOf(id));
  return eager;
}

Term Weakener::agrees(core::ScalarType type, SymbolicValue expected, SymbolicValue actual,
                      Slack slack) {
  if (expected == actual)
    return Term::True;
  const Term isAsPoisonous = terms.equal(expected.poison, actual.poison);
  if (type.isArray()) {
    const SymbolicValue expectedElement = context.havoc.anyElement(expected.bits, type.element());
    const SymbolicValue element = context.havoc.anyElement(actual.bits, type.element());
    const Term elementsAgree = agrees(type.element(), expectedElement, element, slack);
    return terms.both(isAsPoisonous, terms.either(actual.poison, elementsAgree));
  }
  const core::ScalarType seenAs =
      context.seesNaNBits ? core::ScalarType::integer(type.width()) : type;
  // A poison pointer does not escape, so that poison does give a side less to do.
  if (slack == Slack::None || type == core::ScalarType::reference())
    return terms.both(
        isAsPoisonous,
        terms.either(actual.poison, terms.equalModuloNaN(seenAs, expected.bits, actual.bits)));
  return slack == Slack::LessPoison ? valueRefines(terms, seenAs, expected, actual)
                                    : valueRefines(terms, seenAs, actual, expected);
}

std::optional<SymbolicValue> Weakener::expectedAt(const CutArrival &arrival, StateVariable var,
                                                  const CandidateInvariant &candidate) {
  if (candidate.form == Form::Unchanged || !arrival.head)
    return arrival.base().at(var);
  const SymbolicValue last = *arrival.head->at(var);
  return SymbolicValue{terms.apply(core::Primitive::Add, last.bits, candidate.constant.bits),
                       last.poison};
}

bool Weakener::compareAtEach(
    StateVariable var, const CandidateInvariant &candidate,
    llvm::function_ref<bool(Term, std::optional<SymbolicValue>, SymbolicValue)> visit) {
  const SidedVariable own{invariant.side, var};
  const bool isEquality = candidate.form == Form::EqualTo;
  const ArrivalSet &joints =
      isEquality && candidate.leader.side != invariant.side ? together : alone;
  for (const JointArrival *joint : joints.concerning({own, isEquality ? candidate.leader : own})) {
    const std::optional<SymbolicValue> actual = joints.valueAt(*joint, own);
    if (!actual)
      continue;
    std::optional<SymbolicValue> expected = candidate.constant;
    if (isEquality)
      expected = joints.valueAt(*joint, candidate.leader);
    else if (candidate.form != Form::Constant)
      expected = expectedAt(*joint->arrivals[invariant.side].front().second, var, candidate);
    if (!visit(joint->premise, expected, *actual))
      return false;
  }
  return true;
}

bool Weakener::holdsSyntactically(StateVariable var, const CandidateInvariant &candidate) {
  return compareAtEach(var, candidate,
                       [](Term, auto expected, auto actual) { return expected == actual; });
}

bool Weakener::holds(StateVariable var, const CandidateInvariant &candidate, Slack slack) {
  // A caller keeps what a function leaves unchanged, so the equality at a call must be exact.
  if (candidate.form == Form::EqualTo && candidate.leader.side != invariant.side &&
      invariant.kind != Invariant::Kind::Call)
    slack = Slack::LessPoison;
  llvm::SmallVector<std::pair<Term, Term>> claims;
  const auto seemsToHold = [&](Term premise, std::optional<SymbolicValue> expected,
                               SymbolicValue actual) {
    if (!expected)
      return false;
    const Term claim = agrees(var.type, *expected, actual, slack);
    claims.emplace_back(premise, claim);
    return claim == Term::True ||
           !queries.holdsInSomeSample(terms.both(premise, terms.negate(claim)));
  };
  return compareAtEach(var, candidate, seemsToHold) &&
         llvm::all_of(claims, [&](auto each) { return queries.follows(each.first, each.second); });
}

// A relation within one side seldom matters unless it is syntactic, so only a thorough attempt asks
// the solver about it.
bool Weakener::stillHolds(StateVariable var, bool hasTwin) {
  const CandidateInvariant candidate = candidateFor(var);
  if (candidate.form == Form::EqualTo && candidate.leader.side != invariant.side)
    return holds(var, candidate);
  const bool allowsMorePoison = !config.infersRanges && invariant.side == Side::Input && !hasTwin &&
                                !invariant.isOfSummary() && !context.inputHasExclusions;
  return config.isThorough &&
         holds(var, candidate, allowsMorePoison ? Slack::MorePoison : Slack::None);
}

std::optional<CandidateInvariant> Weakener::constantCandidate(StateVariable var) {
  const SidedVariable own{invariant.side, var};
  if (var.kind == StateVariable::Kind::Object || var.type.isArray() ||
      invariant.candidates.contains(var))
    return std::nullopt;
  for (const JointArrival *joint : alone.concerning(own))
    if (const SymbolicValue value = *alone.valueAt(*joint, own);
        terms.valueOf(value.bits) && terms.valueOf(value.poison)) {
      const CandidateInvariant candidate{.form = Form::Constant, .constant = value};
      return holds(var, candidate) ? std::optional(candidate) : std::nullopt;
    }
  return std::nullopt;
}

std::optional<CandidateInvariant> Weakener::countingCandidate(StateVariable var) {
  if (!config.countsRounds || invariant.candidates.contains(var) || !isInteger(var.type) ||
      var.type.width() > CandidateInvariant::widestCounter)
    return std::nullopt;
  for (const JointArrival *joint : alone.concerning({})) {
    const CutArrival &arrival = *joint->arrivals[invariant.side].front().second;
    if (!arrival.head || !arrival.base().at(var))
      continue;
    const smt::SplitPosition first = splitOffset(terms, arrival.base().at(var)->bits);
    const smt::SplitPosition second = splitOffset(terms, arrival.state.at(var)->bits);
    if (first.base == second.base && first.offset != second.offset)
      return CandidateInvariant{
          .form = Form::Counting,
          .constant = {terms.apply(core::Primitive::Sub, second.offset, first.offset)}};
  }
  return std::nullopt;
}

std::optional<SidedVariable> Weakener::searchAmong(StateVariable var, Side side,
                                                   llvm::ArrayRef<StateVariable> pool) {
  // In a large module nearly every variable has a twin or a namesake.
  constexpr size_t mostCandidates = 64;
  const CandidateInvariant old = candidateFor(var);
  std::vector<StateVariable> ordered;
  if (side != invariant.side && llvm::binary_search(pool, var))
    ordered.push_back(var);
  for (const StateVariable other : pool.take_back(mostCandidates))
    if (other.type == var.type)
      ordered.push_back(other);
  for (const StateVariable other : ordered)
    if (const SidedVariable leader{side, other};
        !llvm::is_contained(old.tried, leader) &&
        holds(var, {.form = Form::EqualTo, .leader = leader}))
      return leader;
  return std::nullopt;
}

std::optional<SidedVariable> Weakener::findInputTwin(StateVariable var) {
  const auto twin = inputLeadersByHash.find(together.fingerprint({Side::Output, var}));
  if (twin == inputLeadersByHash.end() || twin->second.type != var.type)
    return std::nullopt;
  const SidedVariable leader{Side::Input, twin->second};
  return llvm::is_contained(candidateFor(var).tried, leader) ? std::nullopt : std::optional(leader);
}

std::optional<SidedVariable> Weakener::findLeader(StateVariable var) {
  if (const std::optional<SidedVariable> leader = searchAmong(var, Side::Input, inputLeaders))
    return leader;
  if (const auto twin = ownLeadersByHash.find(alone.fingerprint({invariant.side, var}));
      twin != ownLeadersByHash.end() && twin->second.type == var.type)
    if (const SidedVariable leader{invariant.side, twin->second};
        !llvm::is_contained(candidateFor(var).tried, leader))
      return leader;
  return config.isThorough ? searchAmong(var, invariant.side, ownLeaders) : std::nullopt;
}

void Weakener::addOwnLeader(StateVariable var) {
  ownLeaders.push_back(var);
  ownLeadersByHash.try_emplace(alone.fingerprint({invariant.side, var}), var);
}

void Weakener::replaceCandidate(StateVariable var, std::optional<SidedVariable> leader) {
  CandidateInvariant &candidate = invariant.candidates[var];
  candidate.form = leader ? Form::EqualTo : Form::Free;
  if (leader)
    candidate.tried.push_back(candidate.leader = *leader);
  else
    addOwnLeader(var);
}

bool Weakener::widen(StateVariable var, CandidateInvariant &candidate) {
  bool hasWidened = false;
  const SidedVariable own{invariant.side, var};
  for (const JointArrival *joint : alone.concerning(own)) {
    const std::optional<SymbolicValue> value = alone.valueAt(*joint, own);
    if (!value)
      continue;
    const auto allow = [&](bool &flag, Term isPoison) {
      if (flag || isPoison == Term::False ||
          (config.isThorough && queries.follows(joint->premise, terms.negate(isPoison))))
        return;
      flag = hasWidened = true;
    };
    allow(candidate.mayBePoison,
          widensEagerly() && !var.type.isArray() ? Term::True : value->poison);
    if (var.type.isArray())
      allow(candidate.mayHoldPoison,
            context.havoc.anyElement(value->bits, var.type.element()).poison);
    if (var.type != core::ScalarType::reference())
      continue;
    for (const uint32_t referent : referentsOf(terms, value->bits))
      if (!llvm::is_contained(candidate.referents, referent)) {
        candidate.referents.push_back(referent);
        hasWidened = true;
      }
  }
  return hasWidened;
}

bool Weakener::weaken(llvm::function_ref<bool(StateVariable)> hasTwin) {
  if (!unproved.empty()) {
    // Arguments that are equal so far may differ later, and the sides may have picked different
    // ones.
    if (config.isThorough)
      for (const StateVariable argument : invariant.arguments)
        addOwnLeader(argument);
    for (const auto &[var, candidate] : invariant.candidates)
      if (candidate.form == Form::Free)
        addOwnLeader(var);
    if (invariant.inputHalf)
      for (const auto &[var, candidate] : invariant.inputHalf->candidates)
        if (candidate.form == Form::Free) {
          inputLeaders.push_back(var);
          inputLeadersByHash.try_emplace(together.fingerprint({Side::Input, var}), var);
        }
  }

  bool hasChanged = false;
  for (const StateVariable var : unproved) {
    // If both sides compute the same terms for a variable, their equality is nearly always enough.
    const std::optional<SidedVariable> inputTwin = findInputTwin(var);
    if (!inputTwin && stillHolds(var, hasTwin(var)))
      continue;
    hasChanged = true;
    if (const std::optional<CandidateInvariant> exact = invariant.kind == Invariant::Kind::Loop
                                                            ? countingCandidate(var)
                                                            : constantCandidate(var))
      invariant.candidates[var] = *exact;
    else
      replaceCandidate(var, inputTwin ? inputTwin : findLeader(var));
  }
  for (auto &[var, candidate] : invariant.candidates)
    if (candidate.form == Form::Free)
      hasChanged |= widen(var, candidate);
  return hasChanged;
}

bool weaken(Invariant &invariant, llvm::function_ref<Arrivals(const Invariant &)> arrivalsAt,
            InductionContext &context, const InductionConfig &config) {
  std::deque<Weakener> outputs;
  for (Invariant *outputHalf : invariant.outputHalves)
    outputs.emplace_back(*outputHalf, arrivalsAt(*outputHalf), arrivalsAt(invariant), context,
                         config);
  const auto hasTwin = [&](StateVariable var) {
    return llvm::any_of(outputs, [&](const Weakener &output) { return output.hasTwinOf(var); });
  };
  bool hasChanged = Weakener(invariant, arrivalsAt(invariant), {}, context, config).weaken(hasTwin);
  for (Weakener &output : outputs)
    hasChanged |= output.weaken([](StateVariable) { return false; });
  invariant.revisions += hasChanged;
  return hasChanged;
}

} // namespace assay::prover
