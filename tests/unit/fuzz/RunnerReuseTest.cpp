#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/use/Transcript.h"
#include "tests/unit/fuzz/GeneratorFixture.h"
#include "verify/concrete/Sampler.h"

namespace assay {
namespace {

using RunnerReuseTest = GeneratorTest;

// A runner skips start-up where it can, which must never show.
TEST_F(RunnerReuseTest, EarlierRunsLeaveNoTrace) {
  const Semantics &semantics = Semantics::builtin();
  forEachModule(create(), 600, [&](mlir::ModuleOp module) {
    const Model model;
    Sides sides{lowerModule(module, semantics, model), {}, {}};
    sides.interface = Interface::of(sides.input, model);
    std::vector<EntryId> entries;
    for (const auto [entry, description] : llvm::enumerate(sides.interface.entries))
      if (sides.input.findSymbol(description.name)->isPublic)
        entries.push_back(entry);
    const auto transcribe = [&](Runner &runner, const Use &use, const Limits &limits) {
      std::string text;
      llvm::raw_string_ostream out(text);
      const Trace &trace = runner.replay(use, use.choices, limits);
      printTranscript(out, use, trace, sides.input, sides.interface);
      out << runner.fuelSpent() << " fuel, marks " << static_cast<int>(trace.pathMarks);
      return text;
    };

    Sampler sampler(sides, 0);
    Runner reused(sides.input, sides.interface);
    for (const uint64_t fuel : {20'000, 20'000, 5, 50, 20'000}) {
      Use use = sampler.draft(entries, fuel, 3);
      reused.improvise(use, sampler, {.fuel = 20'000});
      use.choices = sampler.rechoose(reused.choices().made());
      Runner fresh(sides.input, sides.interface);
      EXPECT_EQ(transcribe(reused, use, {.fuel = fuel}), transcribe(fresh, use, {.fuel = fuel}));
    }
  });
}

} // namespace
} // namespace assay
