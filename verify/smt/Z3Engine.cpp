#include "verify/smt/Z3Engine.h"

#include "verify/smt/SolverProcess.h"
#include "verify/smt/Z3Encoder.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/Sequence.h"

#include <csignal>
#include <mutex>

namespace assay::prover {
namespace {

/// Interrupts a context once this process has used so much CPU time. Z3's own timeout goes by the
/// wall clock. Only one may live at a time.
class CpuTimeout {
public:
  CpuTimeout(Z3_context context, Clock::duration limit)
      : context(context), start(cpuTime(CLOCK_PROCESS_CPUTIME_ID)), limit(limit) {
    const std::scoped_lock lock(mutex);
    active = this;
    schedule(limit);
  }
  CpuTimeout(const CpuTimeout &) = delete;
  ~CpuTimeout() {
    const std::scoped_lock lock(mutex);
    active = nullptr;
    schedule({});
  }

  bool hasExpired() const { return cpuTime(CLOCK_PROCESS_CPUTIME_ID) - start >= limit; }

private:
  /// The timer's thread may be late, and find another timeout than the one that it was set for.
  static void interrupt(sigval) {
    const std::scoped_lock lock(mutex);
    if (active && active->hasExpired())
      Z3_interrupt(active->context);
  }

  /// Zero stops the timer.
  static void schedule(Clock::duration delay) {
    static const timer_t timer = [] {
      sigevent event{};
      event.sigev_notify = SIGEV_THREAD;
      event.sigev_notify_function = interrupt;
      timer_t created{};
      if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &created) != 0)
        SolverProcess::exitForLackOfMemory();
      return created;
    }();
    const auto seconds = std::chrono::floor<std::chrono::seconds>(delay);
    // It repeats, since Z3 forgets an interruption that comes before its search has begun.
    const itimerspec times{.it_interval = {0, 10'000'000},
                           .it_value = {seconds.count(), (delay - seconds).count()}};
    timer_settime(timer, 0, &times, nullptr);
  }

  static inline std::mutex mutex;
  static inline const CpuTimeout *active = nullptr;

  Z3_context context;
  Clock::duration start;
  Clock::duration limit;
};

} // namespace

static bool hasFloats(const Circuit &circuit) {
  return llvm::any_of(circuit.gates(), [](const Gate &gate) {
    return gate.op.operand.isFloat() || gate.op.result.isFloat();
  });
}

Z3Engine::Z3Engine() {
  Z3_config config = Z3_mk_config();
  context = config ? Z3_mk_context(config) : nullptr;
  if (!context)
    SolverProcess::exitForLackOfMemory();
  Z3_del_config(config);
  // Nothing that a context says after an error is to be trusted.
  Z3_set_error_handler(context, [](Z3_context, Z3_error_code code) {
    if (code == Z3_MEMOUT_FAIL)
      SolverProcess::exitForLackOfMemory();
    std::abort();
  });
}

Z3Engine::~Z3Engine() { Z3_del_context(context); }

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

/// The caller owns a reference to the result.
Z3_solver Z3Engine::makeSolver(const Circuit &circuit, Effort effort, uint32_t mostWork) {
  // The core starts sooner and knows functions. The SAT solver behind `qfbv` gets further.
  const bool usesCore = !circuit.isExact() || effort == Effort::Slight;
  Z3_tactic tactic = usesCore ? chainTactics(context, {"simplify", "fpa2bv", "propagate-values",
                                                       "solve-eqs", "simplify", "smt"})
                              : chainTactics(context, {"simplify", "fpa2bv", "qfbv"});
  Z3_solver solver = Z3_mk_solver_from_tactic(context, tactic);
  Z3_solver_inc_ref(context, solver);
  Z3_tactic_dec_ref(context, tactic);

  Z3_params parameters = Z3_mk_params(context);
  Z3_params_inc_ref(context, parameters);
  const auto set = [&](const char *name, unsigned value) {
    Z3_params_set_uint(context, parameters, Z3_mk_string_symbol(context, name), value);
  };
  set("rlimit", mostWork);
  // Tracking which atoms matter costs bit-vector problems more than it saves.
  if (usesCore)
    set("relevancy", 0);
  Z3_solver_set_params(context, solver, parameters);
  Z3_params_dec_ref(context, parameters);
  return solver;
}

static uint32_t countWork(Z3_context context, Z3_solver solver) {
  Z3_stats statistics = Z3_solver_get_statistics(context, solver);
  Z3_stats_inc_ref(context, statistics);
  const llvm::scope_exit release([&] { Z3_stats_dec_ref(context, statistics); });
  for (const unsigned index : llvm::seq(Z3_stats_size(context, statistics)))
    if (llvm::StringRef(Z3_stats_get_key(context, statistics, index)) == "rlimit count" &&
        Z3_stats_is_uint(context, statistics, index))
      return Z3_stats_get_uint_value(context, statistics, index);
  return 0;
}

static llvm::APInt valueIn(Z3_context context, Z3_model model, Z3_ast bits, unsigned width) {
  Z3_ast value = nullptr;
  if (Z3_model_eval(context, model, bits, /*model_completion=*/true, &value) &&
      Z3_is_numeral_ast(context, value))
    return {width, Z3_get_numeral_string(context, value), 10};
  // Any value will do, since no model is taken on trust.
  return llvm::APInt::getZero(width);
}

CircuitResult Z3Engine::decide(const Circuit &circuit, Effort effort, uint32_t mostWork,
                        Clock::duration timeLimit) {
  const CpuTimeout timeout(context, timeLimit);
  Z3Encoder encoder(circuit, context, Z3Encoder::Language::Z3);
  Z3_solver solver = makeSolver(circuit, effort, mostWork);
  const llvm::scope_exit release([&] { Z3_solver_dec_ref(context, solver); });
  for (Z3_ast assertion : encoder.assertions())
    Z3_solver_assert(context, solver, assertion);

  const Z3_lbool outcome = Z3_solver_check(context, solver);
  // What Z3 concludes while it is being interrupted is not worth the risk.
  const uint32_t workBefore = std::exchange(workDone, countWork(context, solver));
  const uint32_t work = workDone - workBefore;
  if (timeout.hasExpired() || (mostWork != 0 && work > mostWork))
    return {.limitation = outOfTime(), .work = work};
  if (outcome == Z3_L_FALSE)
    return {.kind = Satisfiability::Unsatisfiable, .work = work};
  if (outcome == Z3_L_UNDEF) {
    const llvm::StringRef reason = Z3_solver_get_reason_unknown(context, solver);
    if (reason.contains("memory"))
      SolverProcess::exitForLackOfMemory();
    return {.limitation = {Cause::SolverFailed, "the solver gave up: " + reason.str()}, .work = work};
  }

  CircuitResult result{.kind = Satisfiability::Satisfiable, .work = work};
  Z3_model model = Z3_solver_get_model(context, solver);
  Z3_model_inc_ref(context, model);
  for (const auto &[index, gate] : llvm::enumerate(circuit.gates()))
    if (gate.isFree())
      result.values.push_back(valueIn(context, model, encoder.bitsOf(static_cast<Term>(index)),
                                      gate.op.result.width()));
  Z3_model_dec_ref(context, model);
  return result;
}

std::string Z3Engine::print(const Circuit &circuit) {
  const Z3Encoder encoder(circuit, context, Z3Encoder::Language::Standard);
  const llvm::ArrayRef<Z3_ast> assertions = encoder.assertions();
  const std::string logic = std::string("QF_") + (circuit.isExact() ? "" : "UF") + "BV" +
                            (hasFloats(circuit) ? "FP" : "");
  return Z3_benchmark_to_smtlib_string(context, "A query of Assay", logic.c_str(), "unknown", "",
                                       assertions.size() - 1, assertions.data(), assertions.back());
}

} // namespace assay::prover
