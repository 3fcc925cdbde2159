#include "fuzz/campaign/Steering.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>
#include <set>

namespace assay {
namespace {

constexpr size_t inputSize = 1024;
constexpr size_t mixSize = 32;

TEST(SeedPrefixPool, KeepsTheMixAndDrawsTheRestAnew) {
  SeedPrefixPool seedPrefixes;
  seedPrefixes.add(std::string(inputSize, 'a'), /*draws=*/3);
  const std::vector<uint8_t> first = *seedPrefixes.draw(1);
  EXPECT_TRUE(llvm::toStringRef(first).starts_with(std::string(mixSize, 'a')));
  EXPECT_EQ(first, seedPrefixes.draw(1));
  EXPECT_NE(first, *seedPrefixes.draw(2));
}

TEST(SeedPrefixPool, LastsOnlyForItsDraws) {
  SeedPrefixPool seedPrefixes;
  EXPECT_FALSE(seedPrefixes.draw(1));
  seedPrefixes.add(std::string(inputSize, 'a'), /*draws=*/1);
  EXPECT_TRUE(seedPrefixes.draw(1));
  EXPECT_FALSE(seedPrefixes.draw(1));
}

TEST(SeedPrefixPool, ForgetsOldPrefixes) {
  constexpr unsigned many = 100;
  SeedPrefixPool seedPrefixes;
  seedPrefixes.add(std::string(inputSize, 'a'), 1);
  for (unsigned count = 0; count < many; ++count)
    seedPrefixes.add(std::string(inputSize, count % 2 == 0 ? 'b' : 'c'), 1);
  std::set<char> starts;
  for (uint64_t seed = 0; seed < many; ++seed)
    starts.insert(seedPrefixes.draw(seed)->front());
  EXPECT_EQ(starts, (std::set{'b', 'c'}));
}

TEST(CrashBackoff, AvoidsOnlyTheOpThatGoesWithCrashes) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  const auto parse = [&](const char *text) {
    return mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  };
  const auto fatal = parse(R"("a.common"() : () -> () "a.loop"() : () -> ())");
  const auto harmless = parse(R"("a.common"() : () -> () "a.sum"() : () -> ())");
  const auto tested = std::make_unique<SharedCounters>();
  tested->add("a.common", 100);
  tested->add("a.loop", 5);

  const auto crashBackoff = std::make_unique<CrashBackoff>();
  crashBackoff->learn(*fatal, CrashKind::ToolCrash);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 1) << "once may be chance";
  crashBackoff->learn(*fatal, CrashKind::ToolCrash);
  crashBackoff->learn(*fatal, CrashKind::ToolCrash);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 0.03);
  EXPECT_EQ(crashBackoff->shareToTest(*harmless, *tested), 1);

  tested->add("a.loop", 100'000);
  tested->add("a.common", 100'000);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 1);
}

} // namespace

} // namespace assay
