#include "verify/induction/FactFinder.h"

#include "verify/testing/BlockTraces.h"

namespace assay::prover {

using llvm::APInt;
using Relation = Fact::Relation;

FactFinder::FactFinder(Groundwork &groundwork, const LoopPairing &loops,
                       llvm::ArrayRef<EntryId> entries)
    : groundwork(groundwork) {
  std::vector<BlockProbe> probes;
  for (const auto [function, flow] : llvm::enumerate(loops.flows.input))
    for (const auto [head, end] : llvm::zip_equal(flow.order, flow.loopEnd)) {
      if (end == 0)
        continue;
      probes.push_back({static_cast<core::FunctionId>(function), head, {}});
      for (const core::Slot slot : flow.liveIn[head])
        if (isInteger(flow.types[slot]))
          probes.back().registers.push_back({slot, flow.types[slot]});
    }
  if (probes.empty())
    return;

  const BlockTraces seen = traceBlocks(groundwork.sides, entries, probes, {}, groundwork.options);
  for (const auto [probe, scenarios] : llvm::zip_equal(probes, seen.input)) {
    const Flow &flow = loops.flows.input[probe.function];
    Rows &rows = traces[{probe.function, probe.block}];
    for (const BlockVisits &visits : scenarios)
      for (llvm::ArrayRef<Value> values : visits.values) {
        auto &row = rows.emplace_back();
        for (const core::Slot slot : flow.liveIn[probe.block]) {
          const Value *value = isInteger(flow.types[slot]) ? &values.consume_front() : nullptr;
          row.push_back(value && !value->isPoison() ? std::optional(value->bits) : std::nullopt);
        }
      }
  }
}

const FactFinder::Rows &FactFinder::rowsAt(const Invariant &invariant) {
  static const Rows none;
  return invariant.kind == Invariant::Kind::Loop ? traces[invariant.site] : none;
}

/// Adds the constants that a function compares with, masks with, divides by or stores.
static void addConstantsOf(const core::Function &function, core::ScalarType type,
                           llvm::SetVector<APInt> &constants) {
  using enum core::Primitive;
  llvm::DenseSet<core::Slot> telling;
  for (const core::Instruction &each : function.code) {
    if (each.opcode == core::Opcode::StoreGlobal)
      telling.insert(each.b);
    if (each.opcode <= core::Opcode::ComputeNarrow &&
        llvm::is_contained({Equal, SLess, ULess, And, URem, SRem}, each.op.primitive))
      telling.insert_range(std::array{each.a, each.b});
  }
  for (const core::Reg reg : function.constants)
    if (reg.type == type && telling.contains(reg.slot))
      constants.insert(core::readBits(&function.frame[reg.slot], type));
}

std::vector<APInt> FactFinder::limitsFor(const Invariant &invariant, Place subject) {
  constexpr size_t mostLimits = 16;
  llvm::SetVector<APInt> limits;
  limits.insert(APInt::getZero(subject.type.width()));
  std::vector<APInt> seen;
  if (subject.kind == Place::Kind::Value)
    for (const auto &row : rowsAt(invariant))
      if (const std::optional<APInt> &value = row[subject.index])
        seen.push_back(*value);
  if (!seen.empty())
    for (const auto isLess : {+[](const APInt &lhs, const APInt &rhs) { return lhs.slt(rhs); },
                              +[](const APInt &lhs, const APInt &rhs) { return lhs.ult(rhs); }})
      limits.insert_range(
          std::array{*llvm::min_element(seen, isLess), *llvm::max_element(seen, isLess)});

  const llvm::ArrayRef<core::Function> functions = groundwork.sides.input.functions;
  for (const core::Function &function : invariant.kind == Invariant::Kind::Loop
                                            ? functions.slice(invariant.site.function, 1)
                                            : functions)
    if (limits.size() < mostLimits)
      addConstantsOf(function, subject.type, limits);
  return limits.getArrayRef().take_front(mostLimits);
}

bool FactFinder::isSeenToFail(const Fact &fact, const Rows &rows) {
  const auto *other = std::get_if<Place>(&fact.bound);
  const auto *constant = std::get_if<APInt>(&fact.bound);
  if (fact.subject.kind != Place::Kind::Value ||
      (!constant && (!other || other->kind != Place::Kind::Value)))
    return false;
  return llvm::any_of(rows, [&](const auto &row) {
    const std::optional<APInt> &value = row[fact.subject.index];
    const std::optional<APInt> limit = constant ? *constant : row[other->index];
    return value && limit && !fact.relates(*value, *limit);
  });
}

void FactFinder::propose(Invariant &invariant, Place subject) {
  constexpr size_t mostBounds = 32;
  constexpr unsigned mostLowBits = 6;
  std::vector<decltype(Fact::bound)> bounds{Fact::Initial()};
  llvm::append_range(bounds, limitsFor(invariant, subject));
  llvm::SetVector<Place, std::vector<Place>, std::set<Place>> others(llvm::from_range,
                                                                     invariant.values);
  others.insert_range(llvm::make_first_range(invariant.guesses));
  for (const Place other : others)
    if (other.type == subject.type && other != subject && bounds.size() < mostBounds)
      bounds.emplace_back(other);

  const auto offer = [&](Fact fact) {
    if (!isSeenToFail(fact, rowsAt(invariant)))
      invariant.facts.push_back(std::move(fact));
  };
  for (const auto &bound : bounds)
    for (const Relation relation :
         {Relation::Below, Relation::AtMost, Relation::AtLeast, Relation::Above})
      for (const bool isSigned : {true, false})
        offer({subject, relation, bound, isSigned});
  for (unsigned bits = 1; bits <= std::min(mostLowBits, subject.type.width() - 1); ++bits)
    offer({.subject = subject, .relation = Relation::SameLowBits, .bound = {}, .lowBits = bits});
}

bool FactFinder::dropFailures(Invariant &invariant, const Arrival &arrival) {
  Terms &terms = groundwork.terms;
  QueryEngine &queries = groundwork.queries;
  std::vector<Fact> &facts = invariant.facts;
  const size_t before = facts.size();
  const auto holds = [&](const Fact &fact) {
    return fact.holds(terms, arrival.state, arrival.base());
  };
  llvm::erase_if(facts, [&](const Fact &fact) {
    return queries.isSampled(terms.both(arrival.premise, terms.negate(holds(fact))));
  });
  for (;;) {
    Term all = Term::True;
    for (const Fact &fact : facts)
      all = terms.both(all, holds(fact));
    Answer answer = queries.findExample(queries.violation(arrival.premise, all));
    if (answer.model) {
      llvm::erase_if(facts, [&](const Fact &fact) { return !answer.model->holds(holds(fact)); });
      continue;
    }
    if (answer.kind == Answer::Kind::Undecided)
      llvm::erase_if(
          facts, [&](const Fact &fact) { return !queries.follows(arrival.premise, holds(fact)); });
    return facts.size() != before;
  }
}

bool FactFinder::revise(Invariant &invariant, llvm::ArrayRef<const Arrival *> arrivals) {
  constexpr size_t mostFacts = 4096;
  if (invariant.side != Side::Input || invariant.isOfSummary())
    return false;
  bool hasChanged = false;
  for (const auto &[place, guess] : invariant.guesses)
    if (guess.varies() && isInteger(place.type) && invariant.facts.size() < mostFacts &&
        takenUp.emplace(invariant.id, place).second) {
      propose(invariant, place);
      hasChanged = true;
    }
  for (const Arrival *arrival : arrivals)
    hasChanged |= dropFailures(invariant, *arrival);
  return hasChanged;
}

} // namespace assay::prover
