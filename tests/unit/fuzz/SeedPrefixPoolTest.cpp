#include "fuzz/campaign/SeedPrefixPool.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>
#include <set>

namespace assay {
namespace {

constexpr size_t inputSize = 1024;
constexpr size_t mixSize = 32;

TEST(SeedPrefixPool, KeepTheMixAndDrawTheRestAnew) {
  SeedPrefixPool seedPrefixes;
  seedPrefixes.add(std::string(inputSize, 'a'), /*turns=*/3);
  const std::vector<uint8_t> first = *seedPrefixes.continueOne(1);
  EXPECT_TRUE(llvm::toStringRef(first).starts_with(std::string(mixSize, 'a')));
  EXPECT_EQ(first, seedPrefixes.continueOne(1));
  EXPECT_NE(first, *seedPrefixes.continueOne(2));
}

TEST(SeedPrefixPool, LastOnlyForTheirTurns) {
  SeedPrefixPool seedPrefixes;
  EXPECT_FALSE(seedPrefixes.continueOne(1));
  seedPrefixes.add(std::string(inputSize, 'a'), /*turns=*/1);
  EXPECT_TRUE(seedPrefixes.continueOne(1));
  EXPECT_FALSE(seedPrefixes.continueOne(1));
}

TEST(SeedPrefixPool, ForgetTheOldOnes) {
  constexpr unsigned many = 100;
  SeedPrefixPool seedPrefixes;
  seedPrefixes.add(std::string(inputSize, 'a'), 1);
  for (unsigned count = 0; count < many; ++count)
    seedPrefixes.add(std::string(inputSize, count % 2 == 0 ? 'b' : 'c'), 1);
  std::set<char> starts;
  for (uint64_t seed = 0; seed < many; ++seed)
    starts.insert(seedPrefixes.continueOne(seed)->front());
  EXPECT_EQ(starts, (std::set{'b', 'c'}));
}

} // namespace
} // namespace assay
