// Shows how often, and how quickly, each pass is proved on modules with loops and mutable globals.

#include "bench/proofs/Pairs.h"
#include "interpreter/semantics/Semantics.h"
#include "verify/Check.h"
#include "verify/StructuralEquality.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <numeric>

using namespace assay;
using namespace assay::bench;
namespace cl = llvm::cl;
using llvm::formatv;
using llvm::outs;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double leastShareOfOurs = 0.95;
/// Without the modules whose proof is empty.
constexpr double leastShareOfTheRest = 0.99;
constexpr double leastShareOfOthers = 0.85;
constexpr Milliseconds longestMedian(50);

const llvm::ExitOnError exitOnError("assay-proof-rates: ", 2);

struct Flags : PairFlags {
  Flags() : PairFlags("How many modules to give each pass", 2'000) {
    solverTime.addCategory(category);
  }

  SecondsFlag<true> solverTime{"solver-time", "Solver time for one check (default: 10)"};
  cl::opt<std::string> misses{"misses", cl::desc("Save the pairs that are not proved in DIR/PASS"),
                              cl::value_desc("DIR"), cl::cat(category)};
  CountFlag<> slow{"slow", cl::desc("Also list and save the pairs whose check takes longer"),
                   cl::value_desc("MS"), cl::cat(category)};
};

bool hasEmptyProof(const CheckResult &result) {
  const auto isEmpty = [](const auto &each) {
    return each.cause == Cause::OnlyPoison || each.cause == Cause::UndefinedInput;
  };
  return isEmpty(result) && llvm::all_of(result.functions, [&](const FunctionResult &function) {
           return function.verdict == Verdict::Proved || isEmpty(function);
         });
}

struct Tally {
  /// The pass crashed, hung, declined or gave invalid IR.
  uint64_t failed = 0;
  uint64_t changed = 0;
  uint64_t vacuous = 0;
  uint64_t wrong = 0;
  uint64_t proved = 0;
  /// Refinement holds, but some of the changed code is always undefined or poison.
  uint64_t empty = 0;
  /// Of the checks that count, which are neither vacuous nor wrong.
  std::vector<Milliseconds> times;

  void add(const CheckResult &result, Milliseconds time) {
    ++changed;
    vacuous += result.vacuous;
    wrong += result.verdict == Verdict::Wrong;
    if (result.vacuous || result.verdict == Verdict::Wrong)
      return;
    proved += result.verdict == Verdict::Proved;
    empty += hasEmptyProof(result);
    times.push_back(time);
  }
};

Tally measure(const PairSource &source, const Pass &pass, const Flags &flags) {
  const Semantics &semantics = Semantics::builtin();
  CheckOptions options;
  options.solverTime = flags.solverTime.time().value_or(options.solverTime);
  Tally tally;
  uint64_t nextSeed = flags.seed;
  for (uint64_t done = 0; done < flags.count; ++done) {
    const Input input = source.findInput(nextSeed);
    nextSeed = input.seed + 1;
    const std::string label = formatv("{0} seed {1}", pass.name, input.seed);
    const llvm::PrettyStackTraceString inCaseOfCrash(label.c_str());
    const TransformResult output = pass.transform->apply(*input.module);
    if (!output.module) {
      ++tally.failed;
      if (!flags.misses.empty())
        outs() << formatv("  {0}: {1}\n", label, output.reason);
      continue;
    }
    if (areIdentical(*input.module, *output.module))
      continue;

    const auto start = std::chrono::steady_clock::now();
    const CheckResult result =
        llvm::cantFail(checkRefinement(*input.module, *output.module, semantics, options));
    const Milliseconds time = std::chrono::steady_clock::now() - start;
    tally.add(result, time);

    const bool isMiss = !flags.misses.empty() && result.verdict != Verdict::Proved;
    const bool isSlow = flags.slow.getNumOccurrences() != 0 && time.count() > flags.slow;
    if (!isMiss && !isSlow)
      continue;
    outs() << formatv("  {0}: {1}, {2:F0} ms{3}{4}\n", label, spell(result.verdict), time.count(),
                      result.reason.empty() ? "" : ": ", result.reason);
    outs().flush();
    if (!flags.misses.empty())
      exitOnError(savePair(flags.misses + "/" + pass.name, llvm::Twine(input.seed), *input.module,
                           *output.module));
  }
  return tally;
}

constexpr const char *countColumns = "{0,-24} {1,7} {2,6} {3,7} {4,5}";

/// Returns whether the pass meets both targets.
bool report(llvm::StringRef pass, Tally tally) {
  outs() << formatv(countColumns, pass, tally.changed, tally.failed, tally.vacuous, tally.wrong);
  std::vector<Milliseconds> &times = tally.times;
  if (times.empty()) {
    outs() << "  nothing to measure\n";
    return true;
  }
  llvm::sort(times);
  const auto percentile = [&](size_t percent) { return times[times.size() * percent / 100]; };
  const std::chrono::duration<double> total = std::reduce(times.begin(), times.end());
  const double share = static_cast<double>(tally.proved) / static_cast<double>(times.size());
  const double shareOfRest =
      static_cast<double>(tally.proved) / static_cast<double>(times.size() - tally.empty);
  const bool isOftenProved = pass.starts_with("assay-")
                                 ? share >= leastShareOfOurs && shareOfRest > leastShareOfTheRest
                                 : share >= leastShareOfOthers;
  const bool meetsTargets = isOftenProved && percentile(50) <= longestMedian;
  outs() << formatv(" {0,7:P1} {1,6} {2,8:P1}", share, tally.empty, shareOfRest);
  outs() << formatv(" {0,9:F1} {1,8:F1} {2,8:F1}{3}\n", percentile(50).count(),
                    percentile(95).count(), total.count(), meetsTargets ? "" : "  falls short");
  return meetsTargets;
}

} // namespace

int main(int argc, char **argv) {
  const llvm::InitLLVM llvm(argc, argv);
  Flags flags;
  cl::HideUnrelatedOptions(flags.category);
  if (!cl::ParseCommandLineOptions(argc, argv, "How often each pass is proved\n", &llvm::errs()))
    return 2;
  const PairSource source(flags);
  const std::vector<Pass> passes = exitOnError(source.startPasses(flags.passes));

  outs() << formatv("{0} modules a pass\n", flags.count.getValue())
         << formatv(countColumns, "pass", "changed", "failed", "vacuous", "wrong")
         << "  proved  empty  of rest median ms  95th ms  total s\n";
  bool allMeetTargets = true;
  for (const Pass &pass : passes) {
    outs().flush();
    allMeetTargets &= report(pass.name, measure(source, pass, flags));
  }
  return allMeetTargets ? 0 : 1;
}
