#include "fuzz/campaign/Census.h"

#include "gmock/gmock.h"

namespace assay {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(CensusTest, ListsFromTheHighestCountDown) {
  const auto census = std::make_unique<Census>();
  census->add("rare");
  census->add("common", 2);
  census->add("common");
  EXPECT_THAT(census->list(), ElementsAre(FieldsAre("common", 3), FieldsAre("rare", 1)));
  EXPECT_EQ(census->countOf("absent"), 0U);
}

TEST(CensusTest, GoesOnCountingOnceItIsFull) {
  const auto census = std::make_unique<Census>();
  const std::string longName(1000, 'x');
  census->add(longName);
  for (unsigned number = 0; number < 10'000; ++number)
    census->add(std::to_string(number));
  census->add(longName);
  EXPECT_EQ(census->countOf(longName), 2U);
  EXPECT_EQ(census->list().size(), census->size());
}

} // namespace
} // namespace assay
