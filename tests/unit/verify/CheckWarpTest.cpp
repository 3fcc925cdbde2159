// `gpu.warp_execute_on_lane_0`, as one lane sees it.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckWarp : public CheckFixture {
protected:
  Verdict verdictOn(llvm::StringRef before, llvm::StringRef after) {
    return check(R"(
      func.func @f(%lane: index, %t: tensor<8xi32>) -> vector<2xi32> {
        %c0 = arith.constant 0 : index
        %c2 = arith.constant 2 : index
        %pad = arith.constant 0 : i32
        %own = arith.muli %lane, %c2 : index
        $
        return %r : vector<2xi32>
      })",
                 before, after)
        .verdict;
  }

  const std::string wholeRead = R"(
      %r = gpu.warp_execute_on_lane_0(%lane)[4] -> (vector<2xi32>) {
        %all = vector.transfer_read %t[$], %pad : tensor<8xi32>, vector<8xi32>
        gpu.yield %all : vector<8xi32>
      })";
  const std::string ownRead =
      "%r = vector.transfer_read %t[$], %pad : tensor<8xi32>, vector<2xi32>";
};

TEST_F(CheckWarp, EachLaneGetsItsPart) {
  EXPECT_EQ(verdictOn(fill(wholeRead, "%c0"), fill(ownRead, "%own")), Verdict::Proved);
  EXPECT_EQ(verdictOn(fill(wholeRead, "%c0"), fill(ownRead, "%lane")), Verdict::Wrong);
}

TEST_F(CheckWarp, AValueThatDependsOnTheLaneIsNotCaptured) {
  EXPECT_EQ(verdictOn("%twice = arith.addi %own, %own : index\n" + fill(ownRead, "%twice"),
                      fill(wholeRead, "%own")),
            Verdict::Unknown);
}

TEST_F(CheckWarp, AnEffectOfOneLaneIsNotThatOfAll) {
  const std::string effect = "\"toy.count\"() : () -> ()\n";
  EXPECT_EQ(
      verdictOn("gpu.warp_execute_on_lane_0(%lane)[4] {" + effect + "}\n" + fill(ownRead, "%own"),
                effect + fill(ownRead, "%own")),
      Verdict::Unknown);
}

TEST_F(CheckWarp, TheArgumentOfACalleeMayBeTheLane) {
  const char *pattern = R"(
    func.func private @g(%lane: index, %x: index) -> index {
      $
      return %r : index
    }
    func.func @f(%lane: index) -> index {
      %r = call @g(%lane, %lane) : (index, index) -> index
      return %r : index
    })";
  const char *broadcast = R"(
      %r = gpu.warp_execute_on_lane_0(%lane)[4] -> (index) { gpu.yield %x : index })";
  EXPECT_EQ(check(pattern, broadcast, "%r = arith.ori %x, %x : index").verdict, Verdict::Unknown);
}

} // namespace
} // namespace assay
