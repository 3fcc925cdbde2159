#include "fuzz/generate/Generator.h"
#include "interpreter/semantics/Semantics.h"
#include "passes/regions/Outline.h"
#include "passes/regions/Simplify.h"
#include "support/SharedMemory.h"
#include "tests/unit/ParsedModules.h"
#include "verify/Check.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/RegionUtils.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace assay;
using namespace mlir;

namespace {

struct Size {
  size_t ops = 0;
  size_t blocks = 0;

  bool exceeds(Size other) const { return ops > other.ops || blocks > other.blocks; }
  void operator+=(Size other) {
    ops += other.ops;
    blocks += other.blocks;
  }
  void add(ModuleOp module) {
    module->walk([&](Block *block) {
      ops += block->getOperations().size();
      ++blocks;
    });
  }
};

class GeneratedRegionsTest : public testing::Test, protected ParsedModules {
protected:
  OwningOpRef<ModuleOp> generate(unsigned seed) {
    return generator.generate(context, bytesFromSeed(seed));
  }

  static bool miscompiles(ModuleOp before, ModuleOp after) {
    const ScopedDiagnosticHandler silence(before.getContext(), [](Diagnostic &) {});
    return failed(verify(after)) ||
           llvm::cantFail(checkRefinement(before, after, Semantics::builtin(), {})).verdict ==
               Verdict::Wrong;
  }

  struct Upstream {
    Size size;
    /// Examined only where Assay's result is larger.
    bool miscompiles = false;
  };

  /// Runs MLIR's simplifier in a fork, since its block merging can corrupt the heap. Nothing if the
  /// child dies.
  std::optional<Upstream> runUpstream(ModuleOp original, Size ours) {
    const Shared<std::optional<Upstream>> result;
    const pid_t child = fork();
    if (child == 0) {
      alarm(60);
      const ModuleOp module = original.clone();
      IRRewriter rewriter(&context);
      (void)mlir::simplifyRegions(rewriter, module->getRegions(), /*mergeBlocks=*/true);
      Size size;
      size.add(module);
      // A crash from here on is a fault of Assay's checker, and must not count as one of MLIR's.
      Upstream &upstream = result->emplace(Upstream{size});
      upstream.miscompiles = ours.exceeds(size) && miscompiles(original, module);
      _exit(EXIT_SUCCESS);
    }
    EXPECT_GT(child, 0);
    EXPECT_EQ(waitpid(child, nullptr, 0), child);
    return *result;
  }

  void compareWithUpstream(unsigned count) {
    context.disableMultithreading();
    Size totalOurs, totalUpstream;
    unsigned smaller = 0, excused = 0, died = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
      OwningOpRef<ModuleOp> original = generate(seed), ours = original->clone();
      RewriteCounts counts;
      assay::simplifyRegions(*ours, {}, counts);
      Size ourSize;
      ourSize.add(*ours);
      const std::optional<Upstream> upstream = runUpstream(*original, ourSize);
      if (!upstream) {
        ++died;
        continue;
      }

      const Size upstreamSize = upstream->size;
      totalOurs += ourSize;
      totalUpstream += upstreamSize;
      if (ourSize.exceeds(upstreamSize)) {
        EXPECT_TRUE(upstream->miscompiles) << "seed " << seed;
        ++excused;
      } else if (ourSize.ops < upstreamSize.ops) {
        ++smaller;
      }
    }
    EXPECT_LE(died, count / 200);
    llvm::outs() << "upstream dies on " << died << " of " << count
                 << " modules, ours is smaller in " << smaller << " and larger in " << excused
                 << "; ops " << totalOurs.ops << " to " << totalUpstream.ops << ", blocks "
                 << totalOurs.blocks << " to " << totalUpstream.blocks << '\n';
  }

  /// `transform` returns whether it changed anything.
  void expectValidAndFinal(unsigned count, function_ref<bool(ModuleOp, unsigned)> transform) {
    unsigned changed = 0;
    for (unsigned seed = 0; seed < count; ++seed) {
      OwningOpRef<ModuleOp> module = generate(seed);
      const OperationFingerPrint before(*module);
      const bool reportsChange = transform(*module, seed);
      ASSERT_TRUE(succeeded(verify(*module))) << "seed " << seed;
      EXPECT_EQ(reportsChange, OperationFingerPrint(*module) != before) << "seed " << seed;
      EXPECT_FALSE(transform(*module, seed)) << "seed " << seed;
      changed += reportsChange;
    }
    EXPECT_GT(changed, count / 20);
  }

private:
  Generator generator = llvm::cantFail(Generator::create({}));
};

TEST_F(GeneratedRegionsTest, LeaveNoMoreThanUpstream) { compareWithUpstream(3000); }

// The figure in docs/passes/regions.md.
TEST_F(GeneratedRegionsTest, DISABLED_LeaveNoMoreThanUpstreamAtLength) {
  compareWithUpstream(50'000);
}

TEST_F(GeneratedRegionsTest, SimplifyToAFixedPointUnderAnySwitches) {
  expectValidAndFinal(4000, [](ModuleOp module, unsigned seed) {
    auto isOn = [&](unsigned bit) { return (seed >> bit & 1) != 0; };
    RewriteCounts counts;
    return assay::simplifyRegions(module, {isOn(0), isOn(1), isOn(2), isOn(3)}, counts);
  });
}

TEST_F(GeneratedRegionsTest, OutlineAllInOneRun) {
  expectValidAndFinal(1000, [](ModuleOp module, unsigned) {
    RewriteCounts counts;
    return outlineRegions(module, counts);
  });
}

} // namespace
