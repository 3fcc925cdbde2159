#include "verify/smt/Z3Session.h"

#include "support/AtomicFile.h"
#include "verify/smt/SolverProcess.h"
#include "verify/smt/Z3Encoder.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <atomic>
#include <csignal>
#include <mutex>

namespace assay::smt {
namespace {

/// One Z3 context. It may overrun its time limit, and an error in it ends the process, so it runs
/// only inside a `SolverProcess`.
class Z3Engine {
public:
  Z3Engine();
  Z3Engine(const Z3Engine &) = delete;
  Z3Engine &operator=(const Z3Engine &) = delete;
  ~Z3Engine();

  /// `effort` picks the tactics, and `mostWork` limits them unless it is zero.
  CircuitResult decide(const Circuit &circuit, Effort effort, uint32_t mostWork,
                       Clock::duration timeLimit);
  /// Standard SMT-LIB 2, with the status `unknown`.
  std::string print(const Circuit &circuit);

private:
  Z3_solver makeSolver(const Circuit &circuit, Effort effort, uint32_t mostWork);

  Z3_context context;
  /// Z3's count of work is cumulative over the context.
  uint32_t workDone = 0;
};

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
  /// The timer's thread may be late, and find a later timeout active than the one that set it.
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
    // The timer repeats, since Z3 forgets an interruption that comes before its search has begun.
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
  // The SMT core starts sooner and supports uninterpreted functions. The SAT solver behind `qfbv`
  // gets further on hard formulas.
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
  // Any value will do, since `Solver` checks every model.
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
  const uint32_t workBefore = std::exchange(workDone, countWork(context, solver));
  const uint32_t work = workDone - workBefore;
  // An answer that Z3 gives while it is being interrupted is not trusted.
  if (timeout.hasExpired() || (mostWork != 0 && work > mostWork))
    return {.reason = {UnknownReason::Kind::OutOfTime}, .work = work};
  if (outcome == Z3_L_FALSE)
    return {.kind = Satisfiability::Unsatisfiable, .work = work};
  if (outcome == Z3_L_UNDEF) {
    const llvm::StringRef reason = Z3_solver_get_reason_unknown(context, solver);
    if (reason.contains("memory"))
      SolverProcess::exitForLackOfMemory();
    return {.reason = {UnknownReason::Kind::SolverFailed, "the solver gave up: " + reason.str()},
            .work = work};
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

static void visitFields(auto &visit, CircuitResult &outcome) {
  auto &[kind, values, reason, work] = outcome;
  visit(kind, values, reason.kind, reason.detail, work);
}

namespace {

struct Request {
  enum class Kind : uint8_t { Decide, Print };

  Kind kind = Kind::Decide;
  Effort effort = Effort::Unlimited;
  uint64_t session = 0;
  Clock::duration timeLimit = {};
  uint32_t mostWork = 0;
};

constexpr std::chrono::nanoseconds usualTimeOfWork(300);
constexpr std::chrono::microseconds usualTimeOfQuery(1000);

/// Under a `WorkMeter` the deadline becomes a limit on Z3's work. The time limit then only ends a
/// query in which Z3 has stopped counting.
void limitByWork(Request &request) {
  const int64_t left = request.timeLimit / usualTimeOfWork;
  const uint32_t most =
      request.mostWork != 0 ? request.mostWork : std::numeric_limits<uint32_t>::max();
  request.mostWork = std::clamp<int64_t>(left, 1, most);
  request.timeLimit = left <= 0 ? Clock::duration()
                                : std::chrono::seconds(5) + 20 * usualTimeOfWork * request.mostWork;
}

/// Runs in the solver process.
std::string serve(llvm::StringRef message) {
  const auto [request, circuit] = deserialize<std::pair<Request, Circuit>>(message);
  // Printing uses its own context, so that dumping changes no answer.
  if (request.kind == Request::Kind::Print)
    return Z3Engine().print(circuit);

  static std::optional<Z3Engine> engine;
  static uint64_t session = 0;
  if (std::exchange(session, request.session) != request.session || !engine)
    engine.emplace();
  const CircuitResult outcome =
      engine->decide(circuit, request.effort, request.mostWork, request.timeLimit);
  // Later answers must not depend on exactly where this query was interrupted.
  if (outcome.kind == Satisfiability::Undecided)
    engine.reset();
  return serialize(outcome);
}

llvm::StringRef statusOf(Satisfiability kind) {
  if (kind == Satisfiability::Undecided)
    return "unknown";
  return kind == Satisfiability::Satisfiable ? "sat" : "unsat";
}

/// Files are named after their contents, so that processes and threads need not agree on names.
llvm::Error dump(llvm::StringRef folder, llvm::StringRef script, Satisfiability kind) {
  const llvm::StringRef status = statusOf(kind);
  const std::string path =
      llvm::formatv("{0}/{1}-{2:x-16}.smt2", folder, status, llvm::xxh3_64bits(script));
  const auto [head, tail] = script.split(":status unknown");
  if (llvm::Error error = writeAtomically(path, (head + ":status " + status + tail).str()))
    return llvm::createFileError(path, std::move(error));
  return llvm::Error::success();
}

std::atomic<uint64_t> lastSession = 0;

} // namespace

Z3Session::Z3Session(SolverOptions options) : id(++lastSession), options(std::move(options)) {}

CircuitResult Z3Session::decide(const Circuit &circuit, Effort effort, Deadline deadline) const {
  const auto ask = [&](Request::Kind kind) {
    thread_local SolverProcess process(serve);
    Request request{kind, effort, id, deadline - Clock::now(), static_cast<uint32_t>(effort)};
    if (Clock::countsWork())
      limitByWork(request);
    return process.ask(serialize(std::pair(request, circuit)), options.memoryBytes,
                       request.timeLimit);
  };
  const auto decide = [&] {
    const std::variant<std::string, UnknownReason> reply = ask(Request::Kind::Decide);
    const auto *message = std::get_if<std::string>(&reply);
    CircuitResult outcome = message ? deserialize<CircuitResult>(*message)
                                    : CircuitResult{.reason = std::get<UnknownReason>(reply)};
    Clock::spend(usualTimeOfQuery + usualTimeOfWork * outcome.work);
    return outcome;
  };
  if (options.dumpFolder.empty())
    return decide();

  // Print first, because deciding may take all the time.
  const std::variant<std::string, UnknownReason> script = ask(Request::Kind::Print);
  if (const auto *reason = std::get_if<UnknownReason>(&script))
    return {.reason = *reason};
  CircuitResult outcome = decide();
  if (llvm::Error error = dump(options.dumpFolder, std::get<std::string>(script), outcome.kind))
    if (const std::string problem = llvm::toString(std::move(error)); options.onDumpError)
      options.onDumpError(problem);
  return outcome;
}

} // namespace assay::smt
