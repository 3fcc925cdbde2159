// Runs each pass twice on generated modules that are aimed at it. Shows in how many of them each
// rewrite fires, and whether a second run ever changes anything.

#include "dialect/UtilDialect.h"
#include "fuzz/generate/Generator.h"
#include "passes/Optimize.h"
#include "passes/fold/Fold.h"
#include "passes/globals/FoldGlobals.h"
#include "passes/hoist/Hoist.h"
#include "passes/regions/Outline.h"
#include "passes/regions/Simplify.h"
#include "passes/sink/Sink.h"
#include "verify/StructuralEquality.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

using namespace assay;
using mlir::ModuleOp;

namespace {

constexpr double leastRate = 0.05;

struct MeasuredPass {
  llvm::StringLiteral name;
  /// The generator's aim. Empty for the default mix.
  llvm::StringLiteral aim;
  void (*run)(ModuleOp, RewriteCounts &);
  /// The pass also counts the rewrites of the passes that it runs, which have their own aims.
  bool includesOthers = false;
};

constexpr std::array measuredPasses = {
    MeasuredPass{
        "assay-constant-fold", "constants",
        [](ModuleOp op, RewriteCounts &counts) { foldConstants(op, IndexWidth::Bits64, counts); }},
    MeasuredPass{"assay-simplify-regions", "regions",
                 [](ModuleOp op, RewriteCounts &counts) { simplifyRegions(op, {}, counts); }},
    MeasuredPass{"assay-outline-regions", "regions",
                 [](ModuleOp op, RewriteCounts &counts) { outlineRegions(op, counts); }},
    MeasuredPass{"assay-sink-defining-ops", "sinking",
                 [](ModuleOp op, RewriteCounts &counts) { sinkDefiningOps(op, counts); }},
    MeasuredPass{"assay-hoist-const-exprs", "const-exprs",
                 [](ModuleOp op, RewriteCounts &counts) {
                   hoistConstExprs(op, {hoist::Trust(), 0}, IndexWidth::Bits64, counts);
                 }},
    MeasuredPass{"assay-fold-globals", "globals",
                 [](ModuleOp op, RewriteCounts &counts) { foldGlobals(op, {}, counts); }, true},
    MeasuredPass{"assay-optimize", "",
                 [](ModuleOp op, RewriteCounts &counts) { optimize(op, {}, counts); }, true},
};

/// Returns whether the pass meets both targets. `reported` has the rewrites of the passes before
/// it.
bool measure(const MeasuredPass &measured, uint64_t firstSeed, uint64_t modules,
             llvm::DenseSet<llvm::StringRef> &reported) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<mlir::func::FuncDialect, util::UtilDialect>();
  const Generator aimed =
      llvm::cantFail(Generator::create({.dialects = {}, .aim = measured.aim.str()}));
  llvm::MapVector<llvm::StringRef, uint64_t> firedIn;
  uint64_t unsettled = 0;
  for (uint64_t seed = firstSeed; seed < firstSeed + modules; ++seed) {
    const mlir::OwningOpRef<ModuleOp> module = aimed.generate(context, bytesFromSeed(seed));
    RewriteCounts counts;
    measured.run(*module, counts);
    for (const auto &[rewrite, times] : counts)
      firedIn[rewrite] += times != 0;

    const mlir::OwningOpRef<ModuleOp> again = module.get().clone();
    measured.run(*again, counts);
    if (!areIdentical(*module, *again) && ++unsettled <= 3)
      llvm::outs() << measured.name << ": a second run changes the module of seed " << seed << '\n';
  }

  llvm::outs() << llvm::formatv("{0}: a second run changes {1} of {2} modules\n", measured.name,
                                unsettled, modules);
  bool meetsTargets = unsettled == 0;
  for (const auto &[rewrite, fired] : firedIn) {
    if (!reported.insert(rewrite).second && measured.includesOthers)
      continue;
    const double rate = static_cast<double>(fired) / static_cast<double>(modules);
    llvm::outs() << llvm::formatv("  {0,6:P1}  {1}\n", rate, rewrite);
    meetsTargets &= rate >= leastRate;
  }
  return meetsTargets;
}

} // namespace

int main(int argc, char **argv) {
  namespace cl = llvm::cl;
  cl::OptionCategory category("Options");
  cl::opt<uint64_t> count("count", cl::desc("How many modules to give each pass"), cl::init(20'000),
                          cl::cat(category));
  cl::opt<uint64_t> seed("seed", cl::desc("The seed of the first module"), cl::cat(category));
  cl::HideUnrelatedOptions(category);
  if (!cl::ParseCommandLineOptions(argc, argv, "How often each rewrite fires\n", &llvm::errs()))
    return 2;

  llvm::DenseSet<llvm::StringRef> reported;
  bool allMeetTargets = true;
  for (const MeasuredPass &measured : measuredPasses)
    allMeetTargets &= measure(measured, seed, count, reported);
  return allMeetTargets ? 0 : 1;
}
