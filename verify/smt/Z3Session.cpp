#include "verify/smt/Z3Session.h"

#include "support/AtomicFile.h"
#include "verify/smt/SolverProcess.h"
#include "verify/smt/Z3Engine.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <atomic>

namespace assay::prover {

static void visitFields(auto &visit, CircuitResult &outcome) {
  auto &[kind, values, limitation, work] = outcome;
  visit(kind, values, limitation.cause, limitation.reason, work);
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
  // In a context of its own, so that dumping changes no answer.
  if (request.kind == Request::Kind::Print)
    return Z3Engine().print(circuit);

  static std::optional<Z3Engine> engine;
  static uint64_t session = 0;
  if (std::exchange(session, request.session) != request.session || !engine)
    engine.emplace();
  const CircuitResult outcome =
      engine->decide(circuit, request.effort, request.mostWork, request.timeLimit);
  // Otherwise later answers would depend on just where it was interrupted.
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
  if (llvm::Error error = writeWhole(path, (head + ":status " + status + tail).str()))
    return llvm::createFileError(path, std::move(error));
  return llvm::Error::success();
}

std::atomic<uint64_t> lastSession = 0;

} // namespace

Z3Session::Z3Session(const CheckOptions &options)
    : id(++lastSession), memoryBytes(options.solverMemoryBytes), dumpFolder(options.smtFolder),
      onDumpError(options.onDumpError) {}

CircuitResult Z3Session::decide(const Circuit &circuit, Effort effort, Deadline deadline) const {
  const auto ask = [&](Request::Kind kind) {
    thread_local SolverProcess process(serve);
    Request request{kind, effort, id, deadline - Clock::now(), static_cast<uint32_t>(effort)};
    if (Clock::countsWork())
      limitByWork(request);
    return process.ask(serialize(std::pair(request, circuit)), memoryBytes, request.timeLimit);
  };
  const auto decide = [&] {
    const std::variant<std::string, Limitation> reply = ask(Request::Kind::Decide);
    const auto *message = std::get_if<std::string>(&reply);
    CircuitResult outcome =
        message ? deserialize<CircuitResult>(*message) : CircuitResult{.limitation = std::get<Limitation>(reply)};
    Clock::spend(usualTimeOfQuery + usualTimeOfWork * outcome.work);
    return outcome;
  };
  if (dumpFolder.empty())
    return decide();

  // First, because deciding may take all the time.
  const std::variant<std::string, Limitation> script = ask(Request::Kind::Print);
  if (const auto *limitation = std::get_if<Limitation>(&script))
    return {.limitation = *limitation};
  CircuitResult outcome = decide();
  if (llvm::Error error = dump(dumpFolder, std::get<std::string>(script), outcome.kind))
    if (const std::string problem = llvm::toString(std::move(error)); onDumpError)
      onDumpError(problem);
  return outcome;
}

} // namespace assay::prover
