#include "tests/unit/verify/SidesFixture.h"
#include "verify/induction/HistoryAnalysis.h"
#include "verify/testing/RandomTester.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

class LargeModulesTest : public SidesFixture {
protected:
  /// Has `copy` so many times, with its number for `{0}` and the next for `{1}`, and then `rest`.
  Sides lowerTwice(const char *copy, unsigned copies, llvm::StringRef rest = "") {
    std::string text;
    for (unsigned number = 0; number < copies; ++number)
      text += llvm::formatv(/*Validate=*/false, copy, number, number + 1);
    const mlir::ModuleOp module = modules.parse(text + rest.str());
    return lower(module, module);
  }

  uint64_t countUses(const Sides &sides, llvm::ArrayRef<EntryId> entries) {
    RandomTester tester(sides, options);
    tester.sample(entries, 1);
    return tester.counts().total();
  }
};

TEST_F(LargeModulesTest, StateIsSeenThroughALongCycleOfCalls) {
  const Sides sides =
      lowerTwice("func.func @f{0}() {{ func.call @f{1}() : () -> () return }\n", 1000, R"(
    util.global private mutable @g : i32
    func.func @f1000() {
      func.call @get() : () -> i32
      func.call @f500() : () -> ()
      return
    }
    func.func @get() -> i32 {
      %g = util.global.load @g : i32
      return %g : i32
    }
    func.func @set(%x: i32) {
      util.global.store %x, @g : i32
      return
    })");
  const std::vector<HistoryTraits> states = classifyEntries(sides);
  ASSERT_EQ(states.size(), 1003U);
  for (const auto [entry, state] : llvm::zip_equal(sides.interface.entries, states)) {
    EXPECT_EQ(state.dependsOnHistory, entry.name != "set") << entry.name;
    EXPECT_EQ(state.makesHistory, entry.name == "set") << entry.name;
  }
}

TEST_F(LargeModulesTest, EntriesShareTheirUsesOnlyWhereGlobalsMakeThemDear) {
  EXPECT_EQ(countUses(lowerTwice("func.func @f{0}() {{ return }\n", 1000), 0), 200U);

  const Sides sides =
      lowerTwice("util.global private @g{0} : i32 func.func @f{0}() {{ return }\n", 1000);
  EXPECT_EQ(countUses(sides, 0), 40U);
  EXPECT_EQ(countUses(sides, llvm::to_vector(llvm::seq<EntryId>(1000))), 200U);
  options.function = "f0";
  EXPECT_EQ(countUses(sides, 0), 200U);
}

} // namespace
} // namespace assay
