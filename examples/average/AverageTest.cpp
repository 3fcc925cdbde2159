#include "Average.h"

#include "assay/Testing.h"

namespace {

constexpr const char *module = R"(
  func.func @mean(%a: i32, %b: i32) -> i32 {
    %mean = "average.floor"(%a, %b) : (i32, i32) -> i32
    return %mean : i32
  })";

assay::Checker checker() {
  assay::Checker checker;
  average::extendAssay(checker.extensions);
  return checker;
}

TEST(Average, SafeLoweringKeepsBehaviour) {
  EXPECT_THAT(module, assay::isPreservedBy("lower-average-safely", checker()));
}

TEST(Average, PlainLoweringIsWrong) {
  const assay::CaseResult result = llvm::cantFail(checker().check(module, "lower-average"));
  EXPECT_EQ(result.check.verdict, assay::Verdict::Wrong) << assay::describeCase(result);
}

} // namespace
