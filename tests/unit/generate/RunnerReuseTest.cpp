#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "tests/unit/GeneratorFixture.h"
#include "verify/testing/Sampler.h"

namespace assay {
namespace {

using RunnerReuseTest = GeneratorTest;

// A runner skips start-up where it can, which must never change a result.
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
    const auto transcribe = [&](Runner &runner, const Scenario &scenario, const Limits &limits) {
      std::string text;
      llvm::raw_string_ostream out(text);
      const Trace &trace = runner.replay(scenario, scenario.choices, limits);
      printTranscript(out, scenario, trace, sides.input, sides.interface);
      out << runner.fuelSpent() << " fuel, marks " << static_cast<int>(trace.pathTaint);
      return text;
    };

    Sampler sampler(sides, 0);
    Runner reused(sides.input, sides.interface);
    for (const uint64_t fuel : {20'000, 20'000, 5, 50, 20'000}) {
      Scenario scenario = sampler.draft(entries, fuel, 3);
      reused.record(scenario, sampler, {.fuel = 20'000});
      scenario.choices = sampler.rechoose(reused.choices().made());
      Runner fresh(sides.input, sides.interface);
      EXPECT_EQ(transcribe(reused, scenario, {.fuel = fuel}),
                transcribe(fresh, scenario, {.fuel = fuel}));
    }
  });
}

} // namespace
} // namespace assay
