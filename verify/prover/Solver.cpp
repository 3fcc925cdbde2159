#include "verify/prover/Solver.h"

#include "verify/prover/Z3Encoder.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

constexpr llvm::StringLiteral timeOut = "the solver ran out of time";

class Solver::Z3Session {
public:
  explicit Z3Session(Terms &terms)
      : terms(terms), context(makeContext()), encoder(terms, context), tactic(makeTactic()) {}
  ~Z3Session() {
    Z3_tactic_dec_ref(context, tactic);
    Z3_del_context(context);
  }

  Answer solve(Term formula, std::chrono::milliseconds timeLimit);

private:
  static Z3_context makeContext();
  Z3_tactic makeTactic();
  Assignment readModel(Z3_solver solver, Term formula);

  Terms &terms;
  Z3_context context;
  Z3Encoder encoder;
  Z3_tactic tactic;
};

Z3_context Solver::Z3Session::makeContext() {
  Z3_config config = Z3_mk_config();
  Z3_context context = Z3_mk_context(config);
  Z3_del_config(config);
  // The default handler exits. Without one, a failed check is merely undecided.
  Z3_set_error_handler(context, nullptr);
  return context;
}

Z3_tactic Solver::Z3Session::makeTactic() {
  Z3_tactic chain = nullptr;
  for (const char *name : {"simplify", "fpa2bv", "qfbv"}) {
    Z3_tactic step = Z3_mk_tactic(context, name);
    Z3_tactic_inc_ref(context, step);
    if (chain) {
      Z3_tactic longer = Z3_tactic_and_then(context, chain, step);
      Z3_tactic_inc_ref(context, longer);
      Z3_tactic_dec_ref(context, chain);
      Z3_tactic_dec_ref(context, step);
      step = longer;
    }
    chain = step;
  }
  return chain;
}

Assignment Solver::Z3Session::readModel(Z3_solver solver, Term formula) {
  Z3_model model = Z3_solver_get_model(context, solver);
  Z3_model_inc_ref(context, model);
  Assignment assignment(terms);
  for (const Term variable : terms.variablesOf(formula)) {
    Z3_ast value = nullptr;
    if (Z3_model_eval(context, model, encoder.bits(variable), /*model_completion=*/true, &value) &&
        Z3_is_numeral_ast(context, value))
      assignment.set(variable, {terms.width(variable), Z3_get_numeral_string(context, value), 10});
  }
  Z3_model_dec_ref(context, model);
  return assignment;
}

Answer Solver::Z3Session::solve(Term formula, std::chrono::milliseconds timeLimit) {
  Z3_ast assertion = encoder.formula(formula);
  Z3_solver solver = Z3_mk_solver_from_tactic(context, tactic);
  Z3_solver_inc_ref(context, solver);
  const llvm::scope_exit release([&] { Z3_solver_dec_ref(context, solver); });

  Z3_params parameters = Z3_mk_params(context);
  Z3_params_inc_ref(context, parameters);
  Z3_params_set_uint(context, parameters, Z3_mk_string_symbol(context, "timeout"),
                     std::min<int64_t>(timeLimit.count(), std::numeric_limits<int32_t>::max()));
  Z3_solver_set_params(context, solver, parameters);
  Z3_params_dec_ref(context, parameters);

  Z3_solver_assert(context, solver, assertion);
  switch (Z3_solver_check(context, solver)) {
  case Z3_L_FALSE:
    return {Answer::Kind::Unsatisfiable};
  case Z3_L_TRUE: {
    Assignment model = readModel(solver, formula);
    if (!model.holds(formula))
      return {.reason = "the solver gave a model that does not satisfy the query"};
    return {Answer::Kind::Satisfiable, std::move(model)};
  }
  case Z3_L_UNDEF:
    break;
  }
  const llvm::StringRef reason = Z3_solver_get_reason_unknown(context, solver);
  if (reason.contains("timeout") || reason.contains("canceled"))
    return {.reason = timeOut.str()};
  return {.reason = "the solver gave up: " + reason.str()};
}

Solver::Solver(Terms &terms) : terms(terms) {}
Solver::~Solver() = default;

Answer Solver::solve(Term formula, Deadline deadline) {
  if (formula == Term::False || refuted.contains(formula))
    return {Answer::Kind::Unsatisfiable};
  if (Assignment zeros(terms); zeros.holds(formula))
    return {Answer::Kind::Satisfiable, std::move(zeros)};

  const auto timeLeft = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  if (timeLeft.count() <= 0)
    return {.reason = timeOut.str()};
  if (!z3)
    z3 = std::make_unique<Z3Session>(terms);
  Answer answer = z3->solve(formula, timeLeft);
  if (answer.kind == Answer::Kind::Unsatisfiable)
    refuted.insert(formula);
  return answer;
}

std::string z3Version() {
  std::array<unsigned, 4> parts{};
  Z3_get_version(parts.data(), &parts[1], &parts[2], &parts[3]);
  return llvm::formatv("{0}.{1}.{2}", parts[0], parts[1], parts[2]);
}

} // namespace assay::prover
