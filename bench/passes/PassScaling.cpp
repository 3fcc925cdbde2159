// Shows how the passes' time grows with their input, and compares them with MLIR's own utilities.
// docs/benchmarks.md describes the method.

#include "bench/passes/Inputs.h"
#include "dialect/UtilDialect.h"
#include "passes/Passes.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/FoldUtils.h"
#include "mlir/Transforms/RegionUtils.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"

#include <ctime>
#include <sys/wait.h>
#include <unistd.h>

using namespace mlir;
using namespace assay::bench;

namespace {

constexpr double maxGrowth = 13;

void foldUpstream(ModuleOp module) {
  OperationFolder folder(module.getContext());
  module.walk([&](Operation *op) { (void)folder.tryToFold(op); });
  module.walk([](arith::ConstantOp constant) {
    if (constant->use_empty())
      constant.erase();
  });
}

void simplifyUpstream(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  (void)simplifyRegions(rewriter, module->getRegions());
}

struct Row {
  StringLiteral name;
  StringLiteral pass;
  void (*build)(ModuleOp, unsigned size);
  unsigned size;
  void (*upstream)(ModuleOp) = nullptr;
};

constexpr Row rows[] = {
    {"globals-mixed", "assay-fold-globals", buildMixedGlobals, 100'000},
    {"globals-chain", "assay-fold-globals", buildChainedGlobals, 100'000},
    {"globals-flags", "assay-fold-globals", buildGuardedFlags, 100'000},
    {"globals-branches", "assay-fold-globals", buildDecidedDiamonds, 100'000},
    {"globals-nests", "assay-fold-globals", buildNestedIfs, 100'000},
    {"hoist-nests", "assay-hoist-const-exprs", buildNestedIfs, 100'000},
    {"hoist-trees", "assay-hoist-const-exprs", buildTreesOnGlobals, 100'000},
    {"hoist-chain", "assay-hoist-const-exprs", buildChainOnGlobal, 1'000'000},
    {"simplify-blocks", "assay-simplify-regions", buildDiamonds, 100'000, simplifyUpstream},
    {"simplify-chain", "assay-simplify-regions", buildHalfDeadChain, 1'000'000, simplifyUpstream},
    {"simplify-switch", "assay-simplify-regions", buildWideSwitch, 100'000},
    {"simplify-nests", "assay-simplify-regions", buildNestedIfs, 100'000},
    {"outline-nests", "assay-outline-regions", buildNestedIfs, 100'000},
    {"sink-nests", "assay-sink-defining-ops", buildNestedIfs, 100'000},
    {"sink-blocks", "assay-sink-defining-ops", buildLoopsWithFarUses, 100'000},
    {"sink-chain", "assay-sink-defining-ops", buildChainBeforeBranch, 1'000'000},
    {"fold-chain", "assay-constant-fold", buildConstantChain, 1'000'000, foldUpstream},
    {"fold-nests", "assay-constant-fold", buildNestedIfs, 100'000, foldUpstream},
    {"optimize-nests", "assay-optimize", buildNestedIfs, 100'000},
};

/// One row's input and its pass, in a context of their own.
struct Trial {
  Trial(const Row &row, unsigned size) {
    context.loadDialect<arith::ArithDialect, cf::ControlFlowDialect, func::FuncDialect,
                        scf::SCFDialect, assay::util::UtilDialect>();
    module = ModuleOp::create(UnknownLoc::get(&context));
    row.build(*module, size);
    passes.enableVerifier(false);
    if (failed(parsePassPipeline(row.pass, passes)))
      llvm::reportFatalInternalError("cannot schedule " + row.pass);
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  OwningOpRef<ModuleOp> module;
  PassManager passes{&context, ModuleOp::getOperationName(), PassManager::Nesting::Implicit};
};

/// A time means nothing unless the input is valid and the pass has work to do on it.
bool passRewritesInput(const Row &row) {
  Trial trial(row, 80);
  OperationFingerPrint before(*trial.module);
  return succeeded(verify(*trial.module)) && succeeded(trial.passes.run(*trial.module)) &&
         succeeded(verify(*trial.module)) && OperationFingerPrint(*trial.module) != before;
}

/// `Walk` only visits each op, to show how much of the growth is due to memory alone.
enum class Subject { Ours, Upstream, Walk };

/// CPU seconds for one run, made in a child process so that each starts from the same heap.
double measure(const Row &row, unsigned size, Subject subject) {
  int channel[2];
  pid_t child = pipe(channel) == 0 ? fork() : -1;
  if (child < 0)
    llvm::reportFatalInternalError("cannot start a process");
  double seconds = 0;
  if (child == 0) {
    Trial trial(row, size);
    std::clock_t start = std::clock();
    if (subject == Subject::Upstream)
      row.upstream(*trial.module);
    else if (subject == Subject::Walk)
      trial.module->walk([](Operation *) {});
    else if (failed(trial.passes.run(*trial.module)))
      _exit(1);
    seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    _exit(write(channel[1], &seconds, sizeof seconds) < 0);
  }
  close(channel[1]);
  if (read(channel[0], &seconds, sizeof seconds) != sizeof seconds)
    llvm::reportFatalInternalError(row.name + " failed at size " + Twine(size));
  close(channel[0]);
  waitpid(child, nullptr, 0);
  return seconds;
}

/// Prints the row, and returns whether it meets the targets.
bool report(const Row &row, unsigned repetitions) {
  llvm::outs() << llvm::formatv("{0,-16} {1,9}", row.name, row.size);
  if (!passRewritesInput(row)) {
    llvm::outs() << "  the pass fails on this input, or leaves it as it is\n";
    return false;
  }
  double small = INFINITY;
  double large = INFINITY;
  double upstream = INFINITY;
  double smallWalk = INFINITY;
  double largeWalk = INFINITY;
  // Alternating the measurements spreads a slow spell of the machine over all of them.
  for (unsigned i = 0; i < repetitions; ++i) {
    small = std::min(small, measure(row, row.size / 10, Subject::Ours));
    large = std::min(large, measure(row, row.size, Subject::Ours));
    smallWalk = std::min(smallWalk, measure(row, row.size / 10, Subject::Walk));
    largeWalk = std::min(largeWalk, measure(row, row.size, Subject::Walk));
    if (row.upstream)
      upstream = std::min(upstream, measure(row, row.size, Subject::Upstream));
  }
  llvm::outs() << llvm::formatv(" {0,9:f4} {1,9:f4} {2,7:f1} {3,7:f1}", small, large, large / small,
                                largeWalk / smallWalk);
  if (row.upstream)
    llvm::outs() << llvm::formatv(" {0,13:f4} {1,14:f2}", upstream, large / upstream);
  bool growsTooFast = large > maxGrowth * small;
  bool isSlower = large > upstream;
  llvm::outs() << (growsTooFast ? "  GROWS TOO FAST" : "") << (isSlower ? "  SLOWER" : "") << '\n';
  return !growsTooFast && !isSlower;
}

} // namespace

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::cl::OptionCategory category("Options");
  llvm::cl::opt<std::string> only("only", llvm::cl::desc("Run one row, or the rows of one pass"),
                                  llvm::cl::value_desc("NAME"), llvm::cl::cat(category));
  llvm::cl::opt<unsigned> repetitions("repetitions", llvm::cl::desc("Runs to take the best of"),
                                      llvm::cl::init(3), llvm::cl::cat(category));
  llvm::cl::HideUnrelatedOptions(category);
  llvm::cl::ParseCommandLineOptions(argc, argv, "How the passes' time grows with their input\n");
  assay::registerPasses();

  auto chosen = llvm::make_filter_range(
      rows, [&](const Row &row) { return only.empty() || row.name == only || row.pass == only; });
  if (chosen.empty()) {
    llvm::errs() << "error: no row or pass is called '" << only << "'\n";
    return 2;
  }
  if (repetitions == 0) {
    llvm::errs() << "error: --repetitions must be at least 1\n";
    return 2;
  }

  llvm::outs().SetUnbuffered();
  llvm::outs() << llvm::formatv("{0,-16} {1,9} {2,9} {3,9} {4,7} {5,7} {6,13} {7,14}\n", "row", "N",
                                "N/10 (s)", "N (s)", "growth", "walk", "upstream (s)",
                                "ours/upstream");
  bool meetsTargets = true;
  for (const Row &row : chosen)
    meetsTargets &= report(row, repetitions);
  return meetsTargets ? 0 : 1;
}
