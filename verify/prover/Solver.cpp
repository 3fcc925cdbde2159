#include "verify/prover/Solver.h"

#include "verify/prover/Facts.h"
#include "verify/prover/Lookups.h"
#include "verify/prover/Z3Encoder.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

constexpr llvm::StringLiteral timeOut = "the solver ran out of time";

static Z3_context makeContext() {
  Z3_config config = Z3_mk_config();
  Z3_context context = Z3_mk_context(config);
  Z3_del_config(config);
  // The default handler exits. Without one, a failed check is merely undecided.
  Z3_set_error_handler(context, nullptr);
  return context;
}

/// The caller owns a reference to the result.
static Z3_tactic chainTactics(Z3_context context, llvm::ArrayRef<const char *> names) {
  Z3_tactic first = Z3_mk_tactic(context, names.front());
  Z3_tactic_inc_ref(context, first);
  if (names.size() == 1)
    return first;
  Z3_tactic rest = chainTactics(context, names.drop_front());
  Z3_tactic chain = Z3_tactic_and_then(context, first, rest);
  Z3_tactic_inc_ref(context, chain);
  Z3_tactic_dec_ref(context, first);
  Z3_tactic_dec_ref(context, rest);
  return chain;
}

class Solver::Z3Session {
public:
  explicit Z3Session(Terms &terms)
      : terms(terms), context(makeContext()),
        exact{{terms, context, Precision::Exact},
              chainTactics(context, {"simplify", "fpa2bv", "qfbv"})},
        abstract{{terms, context, Precision::Abstract},
                 chainTactics(context, {"simplify", "fpa2bv", "simplify", "smt"})} {}
  ~Z3Session() {
    Z3_tactic_dec_ref(context, exact.tactic);
    Z3_tactic_dec_ref(context, abstract.tactic);
    Z3_del_context(context);
  }

  Answer solve(Term formula, Precision precision, Deadline deadline);

private:
  struct Method {
    Z3Encoder encoder;
    Z3_tactic tactic;
  };

  void setTimeLimit(Z3_solver solver, std::chrono::milliseconds limit);
  Assignment readModel(Z3_solver solver, Z3Encoder &encoder, Term formula);

  Terms &terms;
  Z3_context context;
  Method exact;
  Method abstract;
};

void Solver::Z3Session::setTimeLimit(Z3_solver solver, std::chrono::milliseconds limit) {
  Z3_params parameters = Z3_mk_params(context);
  Z3_params_inc_ref(context, parameters);
  Z3_params_set_uint(context, parameters, Z3_mk_string_symbol(context, "timeout"),
                     std::min<int64_t>(limit.count(), std::numeric_limits<int32_t>::max()));
  Z3_solver_set_params(context, solver, parameters);
  Z3_params_dec_ref(context, parameters);
}

Assignment Solver::Z3Session::readModel(Z3_solver solver, Z3Encoder &encoder, Term formula) {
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

Answer Solver::Z3Session::solve(Term formula, Precision precision, Deadline deadline) {
  Method &method = precision == Precision::Exact ? exact : abstract;
  Z3_ast assertion = method.encoder.formula(formula);
  const auto timeLeft = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  if (timeLeft.count() <= 0)
    return {.reason = timeOut.str()};

  Z3_solver solver = Z3_mk_solver_from_tactic(context, method.tactic);
  Z3_solver_inc_ref(context, solver);
  const llvm::scope_exit release([&] { Z3_solver_dec_ref(context, solver); });
  setTimeLimit(solver, timeLeft);
  Z3_solver_assert(context, solver, assertion);
  switch (Z3_solver_check(context, solver)) {
  case Z3_L_FALSE:
    return {Answer::Kind::Unsatisfiable};
  case Z3_L_TRUE: {
    Assignment model = readModel(solver, method.encoder, formula);
    if (model.holds(formula))
      return {Answer::Kind::Satisfiable, std::move(model)};
    const auto hasNoExactAnswer = [](const Node &node) {
      return node.kind == Node::Kind::Apply && isTranscendental(node.op.primitive);
    };
    return {.reason = terms.findAll(formula, hasNoExactAnswer).empty()
                          ? "the solver gave a model that does not satisfy the query"
                          : "the sides may differ in a value that has no exact answer"};
  }
  case Z3_L_UNDEF:
    break;
  }
  const llvm::StringRef reason = Z3_solver_get_reason_unknown(context, solver);
  if (reason.contains("timeout") || reason.contains("canceled"))
    return {.reason = timeOut.str()};
  return {.reason = "the solver gave up: " + reason.str()};
}

Solver::Solver(Terms &terms, const CheckOptions & /*options*/) : terms(terms) {}
Solver::~Solver() = default;

Answer Solver::solve(Term formula, Deadline deadline) {
  if (formula == Term::False || refuted.contains(formula))
    return {Answer::Kind::Unsatisfiable};
  if (Assignment zeros(terms); zeros.holds(formula))
    return {Answer::Kind::Satisfiable, std::move(zeros)};

  const auto isOverdue = [&] { return Clock::now() >= deadline || terms.isFull(); };
  const FlatFormula flattened(terms, formula, isOverdue);
  if (!flattened.formula() || Clock::now() >= deadline)
    return {.reason = timeOut.str()};
  const Term flat = *flattened.formula();
  if (!z3)
    z3 = std::make_unique<Z3Session>(terms);
  Answer answer;
  if (const Deadline now = Clock::now(); !terms.findAll(flat, isCostly).empty())
    answer = z3->solve(terms.both(flat, factsAbout(terms, flat)), Precision::Abstract,
                       now + (deadline - now) / 3);
  if (answer.kind == Answer::Kind::Undecided)
    answer = z3->solve(flat, Precision::Exact, deadline);
  if (answer.model)
    flattened.fillTables(*answer.model);
  if (answer.kind == Answer::Kind::Unsatisfiable)
    refuted.insert(formula);
  return answer;
}

bool Solver::refutes(Term formula, Deadline deadline) {
  return solve(formula, deadline).kind == Answer::Kind::Unsatisfiable;
}

std::string z3Version() {
  std::array<unsigned, 4> parts{};
  Z3_get_version(parts.data(), &parts[1], &parts[2], &parts[3]);
  return llvm::formatv("{0}.{1}.{2}", parts[0], parts[1], parts[2]);
}

} // namespace assay::prover
