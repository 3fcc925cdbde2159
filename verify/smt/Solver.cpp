#include "verify/smt/Solver.h"

#include "verify/smt/Abstraction.h"
#include "verify/smt/Preprocessing.h"
#include "verify/smt/Simulation.h"

#include "llvm/Support/FormatVariadic.h"

#include <z3.h>

namespace assay::smt {

using enum Satisfiability;

/// Simulation budgets, about as long as Z3 takes over a trivial query, a costly one and a hard one.
constexpr uint64_t fewSteps = 1 << 17;
constexpr uint64_t someSteps = 1 << 21;
constexpr uint64_t manySteps = 1 << 26;
/// The time limit of `Effort::Brief`, since Z3 leaves some of its work out of its count.
constexpr std::chrono::milliseconds briefTime(500);
/// The shortcuts get these fractions of the remaining time, and leave most to the exact formula.
constexpr int shareOfAbstraction = 3;
constexpr int shareOfNarrowing = 4;

SolverResult Solver::decide(Term formula, Goal goal, Deadline deadline) {
  if (formula == Term::False || refuted.contains(formula))
    return {Unsatisfiable};
  if (Assignment zeros(terms); zeros.holds(formula))
    return {Satisfiable, std::move(zeros)};

  const auto isOverdue = [&] { return Clock::now() >= deadline || terms.isFull(); };
  const TableFreeFormula flattened(terms, formula, isOverdue);
  if (!flattened.formula() || Clock::now() >= deadline)
    return {.reason = {UnknownReason::Kind::OutOfTime}};
  SolverResult answer = decideFlat(*flattened.formula(), goal, deadline);
  if (answer.model)
    flattened.fillTables(*answer.model);
  if (answer.kind == Unsatisfiable)
    refuted.insert(formula);
  return answer;
}

SolverResult Solver::decideFlat(Term formula, Goal goal, Deadline deadline) {
  const Circuit circuit(terms, formula);
  const bool hasCostlyGates = llvm::any_of(circuit.gates(), isCostly);
  CircuitResult outcome = enumerate(circuit, hasCostlyGates ? someSteps : fewSteps, deadline);
  if (outcome.kind == Undecided)
    outcome = sample(circuit, fewSteps);
  if (outcome.kind == Undecided) {
    if (!hasCostlyGates)
      outcome = z3.decide(circuit, Effort::Slight, deadline);
    else if (SolverResult answer =
                 decideAbstractly(formula, firstOfParts(shareOfAbstraction, deadline));
             answer.kind != Undecided)
      return answer;
  }
  if (outcome.kind == Undecided)
    outcome = enumerate(circuit, manySteps, deadline);
  if (outcome.kind == Undecided && goal == Goal::Either) {
    outcome = z3.decide(circuit, Effort::Brief, std::min(deadline, Clock::now() + briefTime));
    if (outcome.kind == Undecided)
      if (SolverResult answer = findNarrowModel(formula, firstOfParts(shareOfNarrowing, deadline));
          answer.model)
        return answer;
  }
  if (outcome.kind == Undecided)
    outcome = z3.decide(circuit, Effort::Unlimited, deadline);
  return confirm(formula, circuit, std::move(outcome));
}

SolverResult Solver::decideAbstractly(Term formula, Deadline deadline) {
  constexpr unsigned mostRounds = 8;
  Abstraction abstraction(terms, formula);
  for (unsigned round = 0; round < mostRounds; ++round) {
    const Circuit circuit = abstraction.circuit();
    const CircuitResult outcome = z3.decide(circuit, Effort::Unlimited, deadline);
    SolverResult answer = confirm(formula, circuit, outcome);
    if (answer.kind != Undecided || outcome.kind == Undecided ||
        !abstraction.refine(circuit, outcome.values))
      return answer;
  }
  return {};
}

SolverResult Solver::findNarrowModel(Term formula, Deadline deadline) {
  for (const unsigned openBits : {2, 4, 6, 8, 16}) {
    if (Clock::now() >= deadline)
      break;
    const NarrowFormula narrow(terms, formula, openBits);
    if (narrow.formula() == formula)
      break;
    const Circuit circuit(terms, narrow.formula());
    CircuitResult outcome = enumerate(circuit, manySteps, deadline);
    if (outcome.kind == Undecided)
      outcome = z3.decide(circuit, Effort::Unlimited, deadline);
    if (SolverResult answer = confirm(narrow.formula(), circuit, std::move(outcome)); answer.model)
      if (Assignment model = narrow.widen(*answer.model); model.holds(formula))
        return {Satisfiable, std::move(model)};
  }
  return {};
}

SolverResult Solver::confirm(Term formula, const Circuit &circuit, CircuitResult outcome) {
  if (outcome.kind != Satisfiable)
    return {outcome.kind, std::nullopt, std::move(outcome.reason)};
  Assignment model = circuit.assign(terms, outcome.values, &Gate::isVariable);
  if (model.holds(formula))
    return {Satisfiable, std::move(model)};
  if (circuit.isExact())
    return {.reason = {UnknownReason::Kind::SolverFailed,
                       "the solver gave a model that does not satisfy the query"}};
  return {.reason = {UnknownReason::Kind::InexactOperation}};
}

std::string z3Version() {
  std::array<unsigned, 4> parts{};
  Z3_get_version(parts.data(), &parts[1], &parts[2], &parts[3]);
  return llvm::formatv("{0}.{1}.{2}", parts[0], parts[1], parts[2]);
}

} // namespace assay::smt
