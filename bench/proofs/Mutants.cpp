// Looks for false proofs. It breaks the output of a pass in one place, and wherever concrete runs
// then show a difference, the prover by itself must not say `proved`.

#include "bench/proofs/MutantTable.h"
#include "bench/proofs/Mutation.h"
#include "bench/proofs/Pairs.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Semantics.h"
#include "verify/Check.h"
#include "verify/StructuralEquality.h"
#include "verify/driver/SymbolMatching.h"
#include "verify/testing/RandomTester.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace assay;
using namespace assay::bench;
namespace cl = llvm::cl;
using llvm::formatv;
using llvm::outs;
using mlir::ModuleOp;

namespace {

const llvm::ExitOnError exitOnError("assay-proof-mutants: ", 2);

struct Flags : PairFlags {
  Flags() : PairFlags("How many mutants to try", 20'000) { solverTime.addCategory(category); }

  SecondsFlag<> solverTime{"solver-time", "Solver time for one mutant (default: 0.1)"};
  SmallCountFlag<1> samples{"samples",
                            cl::desc("How many scenarios to run in search of a difference"),
                            cl::init(2'000), cl::cat(category)};
  cl::opt<std::string> offenders{"offenders", cl::desc("Where to save the pairs of false proofs"),
                                 cl::value_desc("DIR"), cl::init("false-proofs"),
                                 cl::cat(category)};
};

/// The seed decides which pass goes first, so a run from that seed finds the same output.
mlir::OwningOpRef<ModuleOp> findChangedOutput(const Input &input, llvm::ArrayRef<Pass> passes) {
  for (size_t tried = 0; tried < passes.size(); ++tried)
    if (TransformResult output =
            passes[(input.seed + tried) % passes.size()].transform->apply(*input.module);
        output.module && !areIdentical(*input.module, *output.module))
      return std::move(output.module);
  return nullptr;
}

/// Goes to the tester itself, because a check without the prover tries only short sequences.
std::optional<Witness> findDifference(ModuleOp before, ModuleOp after, const Semantics &semantics,
                                      unsigned samples) {
  constexpr std::array<unsigned, 4> mostCalls = {2, 4, 8, 32};
  // A mutant whose loops no longer end would take as long as a thousand others.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  CheckOptions options;
  options.sampledUses = 25;
  Sides sides{lowerModule(before, semantics, options.model),
              lowerModule(after, semantics, options.model),
              {}};
  CheckResult unread;
  ResultBuilder results(unread);
  matchSymbols(sides, options, [](const core::Symbol &) { return false; }, results);
  const auto entries = llvm::to_vector(llvm::seq<EntryId>(sides.interface.entries.size()));

  RandomTester tester(sides, options);
  for (size_t batch = 0;
       tester.counts().total() < samples && std::chrono::steady_clock::now() < deadline; ++batch) {
    tester.sample(entries, mostCalls[batch % mostCalls.size()]);
    if (tester.startUp().witness)
      return tester.startUp().witness;
    for (const EntryId entry : entries)
      if (tester.entry(entry).witness)
        return tester.entry(entry).witness;
  }
  return std::nullopt;
}

} // namespace

int main(int argc, char **argv) {
  const llvm::InitLLVM llvm(argc, argv);
  Flags flags;
  cl::HideUnrelatedOptions(flags.category);
  if (!cl::ParseCommandLineOptions(argc, argv, "A search for false proofs\n", &llvm::errs()))
    return 2;
  const PairSource source(flags);
  const std::vector<Pass> passes = exitOnError(source.startPasses(flags.passes));
  const Semantics &semantics = Semantics::builtin();
  CheckOptions proverAlone;
  proverAlone.sampledUses = 0;
  proverAlone.solverTime = flags.solverTime.time().value_or(std::chrono::milliseconds(100));

  constexpr uint64_t mostBarrenModules = 1'000;
  MutantTable table;
  uint64_t nextSeed = flags.seed;
  for (uint64_t barren = 0; table.mutants() < flags.count; ++barren) {
    if (barren > mostBarrenModules)
      exitOnError(llvm::createStringError("the passes change too few modules"));
    const Input input = source.findInput(nextSeed);
    nextSeed = input.seed + 1;
    const std::string label = formatv("seed {0}", input.seed);
    const llvm::PrettyStackTraceString inCaseOfCrash(label.c_str());
    const mlir::OwningOpRef<ModuleOp> output = findChangedOutput(input, passes);
    const std::optional<Mutant> mutant =
        output ? mutate(*output, valueMutations(), input.seed) : std::nullopt;
    if (!mutant)
      continue;
    barren = 0;

    table.countMutant(mutant->mutation);
    const std::optional<Witness> witness =
        findDifference(*input.module, *mutant->module, semantics, flags.samples);
    if (!witness)
      continue;
    const Verdict verdict =
        llvm::cantFail(checkRefinement(*input.module, *mutant->module, semantics, proverAlone))
            .verdict;
    table.countDiffering(mutant->mutation, verdict);
    if (verdict != Verdict::Proved)
      continue;
    outs() << formatv("{0} ({1}) is proved, but on {2}: {3}\n", label, mutant->mutation,
                      witness->scenario, PartialVerdict::wrong(*witness).reason);
    outs().flush();
    exitOnError(savePair(flags.offenders, llvm::Twine(input.seed), *input.module, *mutant->module));
  }

  table.print(nextSeed);
  return table.count(Verdict::Proved) == 0 ? 0 : 1;
}
