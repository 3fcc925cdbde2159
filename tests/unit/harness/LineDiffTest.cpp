#include "fuzz/campaign/LineDiff.h"

#include <gmock/gmock.h>

namespace assay {
namespace {

using testing::ElementsAre;

TEST(LineDiffTest, KeepsTheLongestCommonRun) {
  using enum DiffLine::Kind;
  EXPECT_THAT(diffLines("a\nb\nc\nd\n", "b\nx\nd\n"),
              ElementsAre(DiffLine{Removed, "a"}, DiffLine{Kept, "b"}, DiffLine{Removed, "c"},
                          DiffLine{Added, "x"}, DiffLine{Kept, "d"}));
}

} // namespace
} // namespace assay
