#include "verify/induction/RangeInference.h"

#include "verify/testing/BlockTraces.h"

namespace assay::prover {

using llvm::APInt;
using Relation = RangeFact::Relation;

RangeInference::RangeInference(InductionContext &context, const LoopPairing &loops,
                               llvm::ArrayRef<EntryId> entries)
    : context(context) {
  std::vector<BlockWatch> probes;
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

  const BlockTraces seen = traceBlocks(context.sides, entries, probes, {}, context.options);
  for (const auto [probe, scenarios] : llvm::zip_equal(probes, seen.input)) {
    const ControlFlowInfo &flow = loops.flows.input[probe.function];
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

const RangeInference::Rows &RangeInference::rowsAt(const Invariant &invariant) {
  static const Rows none;
  return invariant.kind == Invariant::Kind::Loop ? traces[invariant.site] : none;
}

/// Adds the constants that a function compares with, masks with, divides by or stores.
static void addConstantsOf(const core::Function &function, core::ScalarType type,
                           llvm::SetVector<APInt> &constants) {
  using enum core::Primitive;
  llvm::DenseSet<core::Slot> relevant;
  for (const core::Instruction &each : function.code) {
    if (each.opcode == core::Opcode::StoreGlobal)
      relevant.insert(each.b);
    if (each.opcode <= core::Opcode::ComputeNarrow &&
        llvm::is_contained({Equal, SLess, ULess, And, URem, SRem}, each.op.primitive))
      relevant.insert_range(std::array{each.a, each.b});
  }
  for (const core::Reg reg : function.constants)
    if (reg.type == type && relevant.contains(reg.slot))
      constants.insert(core::readBits(&function.frame[reg.slot], type));
}

std::vector<APInt> RangeInference::limitsFor(const Invariant &invariant, StateVariable subject) {
  constexpr size_t mostLimits = 16;
  llvm::SetVector<APInt> limits;
  limits.insert(APInt::getZero(subject.type.width()));
  std::vector<APInt> seen;
  if (subject.kind == StateVariable::Kind::Value)
    for (const auto &row : rowsAt(invariant))
      if (const std::optional<APInt> &value = row[subject.index])
        seen.push_back(*value);
  if (!seen.empty())
    for (const auto isLess : {+[](const APInt &lhs, const APInt &rhs) { return lhs.slt(rhs); },
                              +[](const APInt &lhs, const APInt &rhs) { return lhs.ult(rhs); }})
      limits.insert_range(
          std::array{*llvm::min_element(seen, isLess), *llvm::max_element(seen, isLess)});

  const llvm::ArrayRef<core::Function> functions = context.sides.input.functions;
  for (const core::Function &function : invariant.kind == Invariant::Kind::Loop
                                            ? functions.slice(invariant.site.function, 1)
                                            : functions)
    if (limits.size() < mostLimits)
      addConstantsOf(function, subject.type, limits);
  return limits.getArrayRef().take_front(mostLimits);
}

bool RangeInference::isSeenToFail(const RangeFact &fact, const Rows &rows) {
  const auto *other = std::get_if<StateVariable>(&fact.bound);
  const auto *constant = std::get_if<APInt>(&fact.bound);
  if (fact.subject.kind != StateVariable::Kind::Value ||
      (!constant && (!other || other->kind != StateVariable::Kind::Value)))
    return false;
  return llvm::any_of(rows, [&](const auto &row) {
    const std::optional<APInt> &value = row[fact.subject.index];
    const std::optional<APInt> limit = constant ? *constant : row[other->index];
    return value && limit && !fact.relates(*value, *limit);
  });
}

void RangeInference::propose(Invariant &invariant, StateVariable subject) {
  constexpr size_t mostBounds = 32;
  constexpr unsigned mostLowBits = 6;
  std::vector<decltype(RangeFact::bound)> bounds{RangeFact::Initial()};
  llvm::append_range(bounds, limitsFor(invariant, subject));
  llvm::SetVector<StateVariable, std::vector<StateVariable>, std::set<StateVariable>> others(
      llvm::from_range, invariant.values);
  others.insert_range(llvm::make_first_range(invariant.candidates));
  for (const StateVariable other : others)
    if (other.type == subject.type && other != subject && bounds.size() < mostBounds)
      bounds.emplace_back(other);

  const auto offer = [&](RangeFact fact) {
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

bool RangeInference::dropFailures(Invariant &invariant, const CutArrival &arrival) {
  Terms &terms = context.terms;
  QueryEngine &queries = context.queries;
  std::vector<RangeFact> &facts = invariant.facts;
  const size_t before = facts.size();
  const auto holds = [&](const RangeFact &fact) {
    return fact.holds(terms, arrival.state, arrival.base());
  };
  llvm::erase_if(facts, [&](const RangeFact &fact) {
    return queries.holdsInSomeSample(terms.both(arrival.premise, terms.negate(holds(fact))));
  });
  for (;;) {
    Term all = Term::True;
    for (const RangeFact &fact : facts)
      all = terms.both(all, holds(fact));
    SolverResult answer = queries.findExample(queries.violation(arrival.premise, all));
    if (answer.model) {
      llvm::erase_if(facts,
                     [&](const RangeFact &fact) { return !answer.model->holds(holds(fact)); });
      continue;
    }
    if (answer.kind == Satisfiability::Undecided)
      llvm::erase_if(facts, [&](const RangeFact &fact) {
        return !queries.follows(arrival.premise, holds(fact));
      });
    return facts.size() != before;
  }
}

bool RangeInference::revise(Invariant &invariant, llvm::ArrayRef<const CutArrival *> arrivals) {
  constexpr size_t mostFacts = 4096;
  if (invariant.side != Side::Input || invariant.isOfSummary())
    return false;
  bool hasChanged = false;
  for (const auto &[var, candidate] : invariant.candidates)
    if (candidate.varies() && isInteger(var.type) && invariant.facts.size() < mostFacts &&
        proposedFor.emplace(invariant.id, var).second) {
      propose(invariant, var);
      hasChanged = true;
    }
  for (const CutArrival *arrival : arrivals)
    hasChanged |= dropFailures(invariant, *arrival);
  return hasChanged;
}

} // namespace assay::prover
