#include "verify/solver/Z3Session.h"

#include "verify/solver/Message.h"
#include "verify/solver/SolverProcess.h"
#include "verify/solver/Z3Engine.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <atomic>

namespace assay::prover {
namespace {

/// A circuit follows it.
struct Request {
  enum class Kind : uint8_t { Decide, Print };

  Kind kind = Kind::Decide;
  Effort effort = Effort::Unlimited;
  uint64_t session = 0;
  Deadline deadline;
  uint32_t mostWork = 0;
};

constexpr std::chrono::nanoseconds usualTimeOfWork(300);
constexpr std::chrono::microseconds usualTimeOfQuery(1000);

/// Under a `WorkMeter` the deadline becomes a limit on Z3's work. The wall clock then only ends a
/// query in which Z3 has stopped counting.
void limitByWork(Request &request) {
  const int64_t left = (request.deadline - Clock::now()) / usualTimeOfWork;
  const uint32_t most =
      request.mostWork != 0 ? request.mostWork : std::numeric_limits<uint32_t>::max();
  request.mostWork = std::clamp<int64_t>(left, 1, most);
  request.deadline = left <= 0 ? Deadline()
                               : WallClock::now() + std::chrono::seconds(5) +
                                     20 * usualTimeOfWork * request.mostWork;
}

std::string pack(const Search &search) {
  std::string message;
  put(message, search.kind);
  put(message, search.work);
  put(message, search.values.size());
  for (const llvm::APInt &value : search.values) {
    put(message, value.getBitWidth());
    putList(message, llvm::ArrayRef(value.getRawData(), value.getNumWords()).vec());
  }
  return message + search.reason;
}

Search unpack(llvm::StringRef message) {
  Search search{take<Satisfiability>(message)};
  search.work = take<uint32_t>(message);
  search.values.resize(take<size_t>(message));
  for (llvm::APInt &value : search.values) {
    const auto width = take<unsigned>(message);
    value = llvm::APInt(width, takeList<uint64_t>(message));
  }
  search.reason = message;
  return search;
}

/// Runs in the solver process.
std::string serve(llvm::StringRef message) {
  const auto request = take<Request>(message);
  const Circuit circuit = Circuit::takeFrom(message);
  // In a context of its own, so that dumping changes no answer.
  if (request.kind == Request::Kind::Print)
    return Z3Engine().print(circuit);

  static std::optional<Z3Engine> engine;
  static uint64_t session = 0;
  if (std::exchange(session, request.session) != request.session || !engine)
    engine.emplace();
  const Search search = engine->decide(circuit, request.effort, request.mostWork, request.deadline);
  // Otherwise later answers would depend on just where it was interrupted.
  if (search.kind == Satisfiability::Undecided)
    engine.reset();
  return pack(search);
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
  return llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    const auto [head, tail] = script.split(":status unknown");
    out << head << ":status " << status << tail;
    return llvm::Error::success();
  });
}

std::atomic<uint64_t> lastSession = 0;

} // namespace

Z3Session::Z3Session(const CheckOptions &options)
    : id(++lastSession), memoryBytes(options.solverMemoryBytes), dumpFolder(options.smtFolder) {}

Search Z3Session::decide(const Circuit &circuit, Effort effort, Deadline deadline) const {
  const auto ask = [&](Request::Kind kind) {
    thread_local SolverProcess process(serve);
    std::string message;
    Request request{kind, effort, id, deadline, static_cast<uint32_t>(effort)};
    if (Clock::countsWork())
      limitByWork(request);
    put(message, request);
    circuit.appendTo(message);
    return process.ask(message, memoryBytes, request.deadline);
  };
  const auto decide = [&] {
    llvm::Expected<std::string> reply = ask(Request::Kind::Decide);
    Search search = reply ? unpack(*reply) : Search{.reason = llvm::toString(reply.takeError())};
    Clock::spend(usualTimeOfQuery + usualTimeOfWork * search.work);
    return search;
  };
  if (dumpFolder.empty())
    return decide();

  // First, because deciding may take all the time.
  llvm::Expected<std::string> script = ask(Request::Kind::Print);
  if (!script)
    return {.reason = llvm::toString(script.takeError())};
  Search search = decide();
  if (llvm::Error error = dump(dumpFolder, *script, search.kind))
    return {.reason = "cannot dump a query: " + llvm::toString(std::move(error))};
  return search;
}

} // namespace assay::prover
