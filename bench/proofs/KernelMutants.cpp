// Looks for false proofs of kernels. It breaks the output of each pair in a folder in one place,
// and wherever concrete runs then show a difference, the prover must not let it pass.

#include "bench/proofs/MutantTable.h"
#include "bench/proofs/Mutation.h"
#include "bench/proofs/Pairs.h"
#include "interpreter/semantics/Semantics.h"
#include "verify/driver/KernelProver.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace assay;
using namespace assay::bench;
using namespace std::chrono_literals;
namespace cl = llvm::cl;
using llvm::formatv;
using llvm::outs;
using mlir::ModuleOp;

namespace {

const llvm::ExitOnError exitOnError("assay-kernel-mutants: ", 2);

struct Flags {
  cl::OptionCategory category{"Options"};
  cl::opt<std::string> folder{cl::Positional, cl::Required, cl::cat(category),
                              cl::desc("<folder with NAME.before.mlir and NAME.after.mlir>")};
  CountFlag<1> count{"count", cl::desc("How many mutants runs must tell apart"), cl::init(10'000),
                     cl::cat(category)};
  CountFlag<> seed{"seed", cl::desc("The seed of the first mutant"), cl::cat(category)};
  cl::opt<bool> late{"late", cl::desc("Wrap an index at 131,072, where wrapping it at 128 shows"),
                     cl::cat(category)};
  cl::opt<bool> reals{"reals", cl::desc("Grant real-arithmetic"), cl::cat(category)};
  cl::opt<bool> overlap{"overlap", cl::desc("Do not grant distinct-arguments"), cl::cat(category)};
  cl::opt<std::string> offenders{"offenders", cl::desc("Where to save the pairs of false proofs"),
                                 cl::value_desc("DIR"), cl::init("false-proofs"),
                                 cl::cat(category)};
};

struct Pair {
  std::string name;
  mlir::OwningOpRef<ModuleOp> before, after;
};

std::vector<Pair> readPairs(const std::string &folder, mlir::MLIRContext &context) {
  std::vector<Pair> pairs;
  std::error_code error;
  for (llvm::sys::fs::directory_iterator file(folder, error), end; !error && file != end;
       file.increment(error))
    if (llvm::StringRef name = file->path(); name.consume_back(".before.mlir")) {
      const Pair &pair = pairs.emplace_back(
          name.str(), mlir::parseSourceFile<ModuleOp>(file->path(), &context),
          mlir::parseSourceFile<ModuleOp>((name + ".after.mlir").str(), &context));
      if (!pair.before || !pair.after)
        exitOnError(llvm::createStringError("cannot read the pair " + name));
    }
  if (error || pairs.empty())
    exitOnError(llvm::createStringError("no pairs in " + folder));
  std::ranges::sort(pairs, {}, &Pair::name);
  return pairs;
}

bool hasDynamicSizes(ModuleOp module) {
  const auto isDynamic = [](mlir::Type type) {
    const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type);
    return shaped && !shaped.hasStaticShape();
  };
  return llvm::any_of(module.getOps<mlir::FunctionOpInterface>(), [&](auto function) {
    return llvm::any_of(function.getArgumentTypes(), isDynamic);
  });
}

class Judge {
public:
  explicit Judge(const Flags &flags) {
    if (!flags.overlap)
      usual.model.assumed |= {Assumption::DistinctArguments};
    if (flags.reals)
      usual.model.assumed |= {Assumption::RealArithmetic};
    usual.shrinksWitness = false;
    usual.longRunFuel = 50'000'000;
    usual.solverTime = 2s;
    runsAlone = usual;
    runsAlone.solverTime = {};
  }

  bool runsDiffer(const ModulePair &modules) const {
    return check(modules, runsAlone) == Verdict::Wrong;
  }

  /// The verdict of a check, or `proved` if a method for kernels says so when no run comes first.
  Verdict verdictOn(const ModulePair &modules) const {
    Sides sides = lowerSides(modules, usual.model);
    matchInterface(sides, usual);
    KernelProver kernels(modules, usual);
    const auto isProved = [&](EntryId entry) {
      return kernels.prove(sides.interface, entry, KernelProver::Effort::Full).kind ==
             KernelResult::Kind::Proved;
    };
    return llvm::all_of(llvm::seq<EntryId>(sides.interface.entries.size()), isProved)
               ? Verdict::Proved
               : check(modules, usual);
  }

private:
  static Verdict check(const ModulePair &modules, const CheckOptions &options) {
    Sides sides = lowerSides(modules, options.model);
    return checkLowered(modules, sides, options).verdict;
  }

  CheckOptions usual, runsAlone;
};

} // namespace

int main(int argc, char **argv) {
  const llvm::InitLLVM llvm(argc, argv);
  Flags flags;
  cl::HideUnrelatedOptions(flags.category);
  if (!cl::ParseCommandLineOptions(argc, argv, "A search for false proofs of kernels\n",
                                   &llvm::errs()))
    return 2;
  const auto context = exitOnError(ContextFactory::create()).newContext();
  std::vector<Pair> pairs = readPairs(flags.folder, *context);
  // A static index never gets as far as a late fault.
  if (flags.late)
    std::erase_if(pairs, [](const Pair &pair) { return !hasDynamicSizes(*pair.before); });
  if (pairs.empty())
    exitOnError(llvm::createStringError("--late needs a pair with dynamic sizes"));
  const Judge judge(flags);

  constexpr uint64_t mostBarrenSeeds = 1'000;
  MutantTable table;
  uint64_t seed = flags.seed;
  for (uint64_t barren = 0; table.differing() < flags.count; ++seed) {
    if (++barren > mostBarrenSeeds)
      exitOnError(llvm::createStringError("runs tell too few mutants apart"));
    Random random(~seed);
    const Pair &pair = pairs[random() % pairs.size()];
    const std::string label = formatv("seed {0} of {1}", seed, pair.name);
    const llvm::PrettyStackTraceString inCaseOfCrash(label.c_str());
    const auto sidesOf = [&](const Mutant &mutant) {
      return ModulePair{*pair.before, *mutant.module, Semantics::builtin(), true};
    };
    std::optional<Mutant> mutant =
        mutate(*pair.after, flags.late ? indexWrapping(false) : kernelMutations(), seed);
    if (!mutant)
      continue;
    table.countMutant(mutant->mutation);
    if (!judge.runsDiffer(sidesOf(*mutant)))
      continue;
    if (flags.late)
      mutant = mutate(*pair.after, indexWrapping(true), seed);
    if (!mutant)
      continue;
    barren = 0;
    const Verdict verdict = judge.verdictOn(sidesOf(*mutant));
    table.countDiffering(mutant->mutation, verdict);
    // A bound is honest about a fault that lies beyond it.
    if (verdict != Verdict::Proved && (verdict != Verdict::Bounded || flags.late))
      continue;
    outs() << formatv("{0} ({1}) is {2}\n", label, mutant->mutation, spell(verdict));
    outs().flush();
    exitOnError(savePair(flags.offenders, llvm::Twine(seed), *pair.before, *mutant->module));
  }
  table.print(seed);
  return table.count(Verdict::Proved) != 0 || (!flags.late && table.count(Verdict::Bounded) != 0);
}
