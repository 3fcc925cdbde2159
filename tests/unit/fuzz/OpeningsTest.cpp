#include "fuzz/campaign/Openings.h"

#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>
#include <set>

namespace assay {
namespace {

constexpr size_t inputSize = 1024;
constexpr size_t mixSize = 32;

TEST(Openings, KeepTheMixAndDrawTheRestAnew) {
  Openings openings;
  openings.add(std::string(inputSize, 'a'), /*turns=*/3);
  const std::vector<uint8_t> first = *openings.continueOne(1);
  EXPECT_TRUE(llvm::toStringRef(first).starts_with(std::string(mixSize, 'a')));
  EXPECT_EQ(first, openings.continueOne(1));
  EXPECT_NE(first, *openings.continueOne(2));
}

TEST(Openings, LastOnlyForTheirTurns) {
  Openings openings;
  EXPECT_FALSE(openings.continueOne(1));
  openings.add(std::string(inputSize, 'a'), /*turns=*/1);
  EXPECT_TRUE(openings.continueOne(1));
  EXPECT_FALSE(openings.continueOne(1));
}

TEST(Openings, ForgetTheOldOnes) {
  constexpr unsigned many = 100;
  Openings openings;
  openings.add(std::string(inputSize, 'a'), 1);
  for (unsigned count = 0; count < many; ++count)
    openings.add(std::string(inputSize, count % 2 == 0 ? 'b' : 'c'), 1);
  std::set<char> starts;
  for (uint64_t seed = 0; seed < many; ++seed)
    starts.insert(openings.continueOne(seed)->front());
  EXPECT_EQ(starts, (std::set{'b', 'c'}));
}

} // namespace
} // namespace assay
