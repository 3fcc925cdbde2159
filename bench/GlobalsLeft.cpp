// Compares how many globals `assay-fold-globals` leaves alone, and in turns with `canonicalize`.

#include "bench/campaign/Campaign.h"
#include "fuzz/generate/Generator.h"
#include "harness/input/Contexts.h"
#include "passes/globals/FoldGlobals.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace assay;
using namespace assay::bench;
using mlir::ModuleOp;

namespace {

constexpr double leastShare = 0.99;

class Turns : mlir::RewriterBase::Listener {
public:
  explicit Turns(mlir::MLIRContext &context, llvm::ArrayRef<std::string> disabled = {}) {
    mlir::RewritePatternSet all(&context);
    for (mlir::Dialect *dialect : context.getLoadedDialects())
      dialect->getCanonicalizationPatterns(all);
    for (const mlir::RegisteredOperationName name : context.getRegisteredOperations())
      name.getCanonicalizationPatterns(all, &context);
    patterns = mlir::FrozenRewritePatternSet(std::move(all), disabled);
  }

  /// How many globals are left in a copy of `folded` once another turn erases none.
  uint64_t globalsLeft(ModuleOp folded) {
    fired.clear();
    const mlir::OwningOpRef<ModuleOp> module = folded.clone();
    for (uint64_t left = countGlobals(*module);;) {
      std::ignore = applyPatternsGreedily(
          *module, patterns,
          mlir::GreedyRewriteConfig().setListener(this).setRegionSimplificationLevel(
              mlir::GreedySimplifyRegionLevel::Normal));
      if (failed(verify(*module)))
        return left;
      RewriteCounts counts;
      foldGlobals(*module, {}, counts);
      if (const uint64_t before = std::exchange(left, countGlobals(*module)); before == left)
        return left;
    }
  }

  /// The patterns that the last call applied.
  std::set<std::string> fired;

private:
  void notifyPatternEnd(const mlir::Pattern &pattern, mlir::LogicalResult status) override {
    if (succeeded(status))
      fired.insert(pattern.getDebugName().str());
  }

  mlir::FrozenRewritePatternSet patterns;
};

void compareModules(const Generator &generator, uint64_t firstSeed, uint64_t count,
                    const Channel &supervisor) {
  const auto context = llvm::cantFail(ContextFactory::create()).newContext();
  const mlir::ScopedDiagnosticHandler quiet(context.get(), [](mlir::Diagnostic &) {});
  std::optional<Turns> turns;
  size_t dialects = 0;
  for (uint64_t seed = firstSeed; seed < firstSeed + count; ++seed) {
    const mlir::OwningOpRef<ModuleOp> module = generator.generate(*context, bytesFromSeed(seed));
    if (const size_t loaded = context->getLoadedDialects().size();
        std::exchange(dialects, loaded) != loaded)
      turns.emplace(*context);
    RewriteCounts counts;
    foldGlobals(*module, {}, counts);
    const uint64_t alone = countGlobals(*module);
    const uint64_t inTurns = alone == 0 ? 0 : turns->globalsLeft(*module);
    Tally tally;
    ++tally["modules"][inTurns < alone ? "more left" : "no more left"];
    if (inTurns < alone) {
      for (const std::string &pattern : turns->fired)
        if (Turns(*context, pattern).globalsLeft(*module) > inTurns)
          ++tally["lacking"][pattern];
      if (!tally.contains("lacking"))
        ++tally["lacking"]["a fold hook, or any of several patterns"];
    }
    supervisor.send(Message{.counts = listCounts(tally)});
  }
}

} // namespace

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  cl::opt<uint64_t> count("count", cl::desc("How many modules to generate"), cl::init(20'000),
                          cl::cat(category));
  cl::opt<uint64_t> seed("seed", cl::desc("The seed of the first module"), cl::cat(category));
  cl::opt<std::string> aim("aim", cl::desc("The generator's aim; empty for the usual mix"),
                           cl::init("globals"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv, "What canonicalization adds to global folding\n",
                                   &llvm::errs()))
    return 2;
  const llvm::ExitOnError orExit("error: ", 2);
  const Generator generator = orExit(Generator::create({.dialects = {}, .aim = aim}));

  uint64_t lost = 0;
  Tally tally = orExit(runCampaign(
      [&](uint64_t first, uint64_t share, const Channel &supervisor) {
        compareModules(generator, first, share, supervisor);
      },
      seed, count, [&](const Failure &) { ++lost; }));
  const uint64_t matched = tally["modules"]["no more left"];
  const uint64_t compared = matched + tally["modules"]["more left"];
  const double share = static_cast<double>(matched) / static_cast<double>(compared);
  llvm::outs() << llvm::formatv(
      "no more globals left in {0} of {1} modules: {2:P2}\n"
      "not compared, after a crash or a hang: {3}\nthe rewrites that it lacks:\n",
      matched, compared, share, lost);
  std::multimap<uint64_t, std::string, std::greater<>> commonestFirst;
  for (const auto &[pattern, modules] : tally["lacking"])
    commonestFirst.emplace(modules, pattern);
  for (const auto &[modules, pattern] : commonestFirst)
    llvm::outs() << llvm::formatv("  {0,6}  {1}\n", modules, pattern);
  return share >= leastShare ? 0 : 1;
}
