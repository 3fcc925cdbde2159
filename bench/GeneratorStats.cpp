// Measures what the generator really makes: validity, speed, size, ops, and how runs end.
#include "fuzz/generate/Generator.h"
#include "fuzz/generate/SwarmConfig.h"
#include "harness/input/ModuleIO.h"
#include "interpreter/semantics/Semantics.h"
#include "verify/Check.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

#include <chrono>

using namespace assay;
using llvm::formatv;
using llvm::outs;

namespace {

constexpr int usageError = 2;

struct Statistics {
  uint64_t invalid = 0;
  /// The number of ops in each module.
  std::vector<unsigned> sizes;
  llvm::StringMap<uint64_t> opCounts;
  RunCounts runs;
  /// The modules that go beyond scalars, and their share of `runs`.
  uint64_t shapedModules = 0;
  RunCounts shapedRuns;
};

bool goesBeyondScalars(mlir::Operation *op) {
  return generate::isShapedDialect(op->getName().getDialectNamespace()) ||
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<mlir::ShapedType>);
}

bool verifiesAndReadsBack(mlir::ModuleOp module) {
  if (failed(verify(module)))
    return false;
  std::string text;
  llvm::raw_string_ostream stream(text);
  module.print(stream, mlir::OpPrintingFlags().assumeVerified());
  return static_cast<bool>(mlir::parseSourceString<mlir::ModuleOp>(text, module.getContext()));
}

void measure(const Generator &generator, mlir::MLIRContext &context, uint64_t seed,
             Statistics &statistics) {
  mlir::OwningOpRef<mlir::ModuleOp> module = generator.generate(context, bytesFromSeed(seed));
  unsigned &size = statistics.sizes.emplace_back();
  bool isShaped = false;
  module->walk([&](mlir::Operation *op) {
    isShaped |= goesBeyondScalars(op);
    ++size;
    ++statistics.opCounts[op->getName().getStringRef()];
  });
  if (!verifiesAndReadsBack(*module)) {
    llvm::errs() << "the module of seed " << seed << " does not verify or parse\n";
    ++statistics.invalid;
    return;
  }

  CheckOptions options;
  options.seed = seed;
  options.solverTime = {};
  options.sampledUses = 8;
  RunCounts runs =
      llvm::cantFail(checkRefinement(*module, *module, Semantics::builtin(), options)).runs;
  statistics.runs += runs;
  if (isShaped) {
    ++statistics.shapedModules;
    statistics.shapedRuns += runs;
  }
}

/// Compares generating with cloning, which builds the same ops and takes no decisions.
void printSpeed(const Generator &generator, uint64_t firstSeed, uint64_t count) {
  using Clock = std::chrono::steady_clock;
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  std::chrono::duration<double> generating{};
  std::chrono::duration<double> cloning{};
  std::chrono::duration<double> generatingUsual{};
  uint64_t usualCount = 0;
  for (uint64_t i = 0; i < count; ++i) {
    Clock::time_point start = Clock::now();
    auto module = generator.generate(context, bytesFromSeed(firstSeed + i));
    Clock::time_point generated = Clock::now();
    mlir::OwningOpRef<mlir::ModuleOp> copy = module->clone();
    cloning += Clock::now() - generated;
    generating += generated - start;
    if (const uint64_t ops = countOps(*module); ops >= 45 && ops <= 55) {
      generatingUsual += generated - start;
      ++usualCount;
    }
  }
  outs() << formatv("modules generated a second: {0:f0}\n", count / generating.count())
         << formatv("modules of 45 to 55 ops generated a second: {0:f0}\n",
                    usualCount / generatingUsual.count())
         << formatv("time to generate over time to clone: {0:f1}\n", generating / cloning);
}

void printModules(Statistics &statistics) {
  size_t count = statistics.sizes.size();
  outs() << formatv("modules: {0}, of which {1} verify and parse\n", count,
                    count - statistics.invalid)
         << formatv("modules that go beyond scalars: {0}\n", statistics.shapedModules)
         << formatv("mean ops in a module: {0:f1}\n",
                    1.0 * llvm::sum_of(statistics.sizes, uint64_t{0}) / count)
         << "ops in a module, by percentile:\n";
  llvm::sort(statistics.sizes);
  for (size_t percentile : {0, 5, 25, 50, 75, 95, 100})
    outs() << formatv("  {0,3}  {1}\n", percentile,
                      statistics.sizes[(count - 1) * percentile / 100]);
}

/// Returns how many of the interpreter's ops in the generator's dialects never occurred.
unsigned printOps(const Statistics &statistics) {
  std::vector<llvm::StringRef> supported = opsOfGeneratedDialects(Semantics::builtin().opNames());
  unsigned missing = 0;
  outs() << "occurrences of the interpreter's ops:\n";
  for (llvm::StringRef name : supported) {
    uint64_t count = statistics.opCounts.lookup(name);
    missing += count == 0;
    outs() << formatv("  {0,-30} {1,9}\n", name, count);
  }
  outs() << formatv("ops that occur: {0} of {1}\n", supported.size() - missing, supported.size());
  return missing;
}

void printRuns(llvm::StringRef title, const RunCounts &runs) {
  auto row = [&](llvm::StringRef outcome, uint64_t count) {
    double share = static_cast<double>(count) / std::max<uint64_t>(runs.total(), 1);
    outs() << formatv("  {0,-30} {1,9} {2,8:p}\n", outcome, count, share);
  };
  outs() << title << ": " << runs.total() << "\n";
  row("defined and ended", runs.agreed + runs.inconclusive);
  row("undefined behaviour", runs.inputUndefined);
  row("out of fuel", runs.inputOutOfFuel + runs.outputOutOfFuel);
  row("op without semantics", runs.withoutSemantics);
}

} // namespace

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  cl::opt<uint64_t> count("count", cl::desc("How many modules to generate"), cl::init(100'000),
                          cl::cat(category));
  cl::opt<uint64_t> seed("seed", cl::desc("The seed of the first module"), cl::cat(category));
  cl::opt<std::string> aim("aim", cl::desc("The kind of pass to aim at"), cl::cat(category));
  cl::list<std::string> dialects("dialects", cl::desc("The dialects to use"), cl::CommaSeparated,
                                 cl::cat(category));
  cl::opt<bool> onlySpeed("only-speed", cl::desc("Only time the generator"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv, "Statistics on generated modules\n", &llvm::errs()))
    return usageError;
  if (count == 0) {
    llvm::errs() << "--count must be at least 1\n";
    return usageError;
  }

  llvm::Expected<Generator> generator =
      Generator::create({.dialects = {dialects.begin(), dialects.end()}, .aim = aim});
  if (!generator) {
    llvm::errs() << toString(generator.takeError()) << "\n";
    return usageError;
  }
  if (onlySpeed) {
    printSpeed(*generator, seed, count);
    return 0;
  }
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  Statistics statistics;
  for (uint64_t i = 0; i < count; ++i)
    measure(*generator, context, seed + i, statistics);

  printModules(statistics);
  printSpeed(*generator, seed, count);
  unsigned missing = printOps(statistics);
  printRuns("runs", statistics.runs);
  printRuns("runs of the modules that go beyond scalars", statistics.shapedRuns);
  bool expectsEveryOp = aim.empty() && dialects.empty();
  return statistics.invalid == 0 && (missing == 0 || !expectsEveryOp) ? 0 : 1;
}
