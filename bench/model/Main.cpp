// Looks for faults of the model: pairs that exit 0 although native code tells their sides apart.
#include "bench/model/Checks.h"
#include "bench/model/Mutations.h"
#include "tools/flags/NumberFlags.h"

#include "mlir/InitAllPasses.h"
#include "llvm/Support/InitLLVM.h"

using namespace assay;
using namespace assay::bench;

namespace {

namespace cl = llvm::cl;
using llvm::formatv;
using llvm::outs;

struct ModelFlags {
  ModelFlags() { solverTime.addCategory(category); }

  cl::OptionCategory category{"Options"};
  cl::opt<ModelCheck> check{
      "check", cl::desc("What to check"), cl::init(ModelCheck::Mutants), cl::cat(category),
      cl::values(clEnumValN(ModelCheck::Mutants, "mutants",
                            "Mutants of attributes, guards, loop kinds and op order (default)"),
                 clEnumValN(ModelCheck::Opaque, "opaque", "Mutants around opaque ops"),
                 clEnumValN(ModelCheck::Scaled, "scaled", "Mutants that are caught, scaled up"),
                 clEnumValN(ModelCheck::ChangedOps, "changed-ops",
                            "Faults in the ops that a stock pass has changed"),
                 clEnumValN(ModelCheck::Toggles, "toggles", "Attributes that change the LLVM IR"))};
  cl::opt<std::string> only{"only", cl::desc("Apply only the mutations whose name has this word"),
                            cl::value_desc("WORD"), cl::cat(category)};
  CountFlag<1> count{"count", cl::desc("How many modules to take"), cl::init(3'000),
                     cl::cat(category)};
  CountFlag<> seed{"seed", cl::desc("The seed of the first module"), cl::cat(category)};
  SecondsFlag<> solverTime{"solver-time", "Solver time for one pair (default: 0.03)"};
  cl::opt<bool> assumeAll{
      "assume-all", cl::desc("Grant every assumption, so that there are false passes to find"),
      cl::cat(category)};
  cl::opt<std::string> offenders{"offenders", cl::desc("Where to save the pairs of false passes"),
                                 cl::value_desc("DIR"), cl::init("false-passes"),
                                 cl::cat(category)};
};

/// Returns whether the model holds, on some evidence.
bool reportPairs(const Tally &tally) {
  constexpr std::array columns = {column::pairs,       column::passed,   column::run,
                                  column::falsePasses, column::rejected, column::toldApart};
  const auto printRow = [&](llvm::StringRef kind, auto cellOf) {
    outs() << formatv("{0,-27}", kind);
    for (const llvm::StringRef name : columns)
      outs() << llvm::right_justify(cellOf(name.str()), std::max<size_t>(name.size(), 6) + 2);
    outs() << '\n';
  };
  printRow("", std::identity());
  std::map<std::string, uint64_t> all;
  for (auto [kind, counts] : tally) {
    printRow(kind, [&](const std::string &name) { return std::to_string(counts[name]); });
    for (const auto &[name, count] : counts)
      all[name] += count;
  }
  printRow("all", [&](const std::string &name) { return std::to_string(all[name]); });
  if (all[column::toldApart] == 0)
    outs() << "native code told no rejected pair apart, so this run shows nothing\n";
  return all[column::falsePasses] == 0 && all[column::toldApart] != 0;
}

/// Whether the attribute changes the LLVM IR but never what a module does.
bool isHint(llvm::StringRef kind) {
  const auto [owner, attribute] = kind.split(": ");
  return llvm::is_contained({"no_inline", "nontemporal"}, attribute);
}

/// Returns whether the checker ignores only hints, on some evidence.
bool reportToggles(const Tally &tally) {
  // In a few modules, an attribute may happen not to matter.
  constexpr uint64_t enoughPairs = 20;
  uint64_t honoured = 0;
  uint64_t ignored = 0;
  for (auto [kind, counts] : tally) {
    const uint64_t pairs = counts[column::pairs];
    const bool isHonoured = counts[column::passed] < pairs;
    const bool isIgnored = !isHonoured && !isHint(kind) && pairs >= enoughPairs;
    honoured += isHonoured ? 1 : 0;
    ignored += isIgnored ? 1 : 0;
    if (!isHonoured)
      outs() << formatv("{0,-55} passes both ways in all of {1,3} pairs: {2}\n", kind, pairs,
                        isIgnored      ? "IGNORED"
                        : isHint(kind) ? "a hint"
                                       : "too few to tell");
  }
  outs() << formatv("{0} attributes change the LLVM IR: {1} are honoured, and {2} are ignored\n",
                    tally.size(), honoured, ignored);
  return ignored == 0 && honoured != 0;
}

} // namespace

int main(int argc, char **argv) {
  const llvm::InitLLVM llvm(argc, argv);
  ModelFlags flags;
  cl::HideUnrelatedOptions(flags.category);
  if (!cl::ParseCommandLineOptions(argc, argv, "The model against native code\n", &llvm::errs()))
    return 2;
  mlir::registerAllPasses();
  const llvm::ExitOnError exitOnError("assay-model-checks: ", 2);
  std::vector<Mutation> mutations;
  llvm::copy_if(modelMutations(), std::back_inserter(mutations),
                [&](const Mutation &mutation) { return mutation.name.contains(flags.only); });
  if (mutations.empty())
    exitOnError(llvm::createStringError("no mutation has '" + flags.only + "' in its name"));
  const ModelCheckOptions options{flags.check, mutations,
                                  flags.solverTime.time().value_or(std::chrono::milliseconds(30)),
                                  flags.assumeAll, flags.offenders};

  uint64_t lostWorkers = 0;
  const auto work = [&](uint64_t first, uint64_t count, const Channel &supervisor) {
    checkModel(options, first, count, supervisor);
  };
  const auto onFailure = [&](const Failure &failure) {
    lostWorkers += failure.lostWorker ? 1 : 0;
    outs() << formatv("seed {0}: {1}\n", failure.seed, failure.description);
    outs().flush();
  };
  const Tally tally = exitOnError(runCampaign(work, flags.seed, flags.count, onFailure));
  const bool holds =
      options.check == ModelCheck::Toggles ? reportToggles(tally) : reportPairs(tally);
  outs() << formatv("modules: {0}, of which {1} killed the worker\n", flags.count.getValue(),
                    lostWorkers);
  return holds && lostWorkers == 0 ? 0 : 1;
}
