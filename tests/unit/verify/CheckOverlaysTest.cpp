// Arguments that are the same bytes at different element types.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckOverlays : public CheckFixture {
protected:
  void expectNeedsDistinctArguments(const std::string &pattern, llvm::StringRef before,
                                    llvm::StringRef after) {
    EXPECT_THAT(
        judge(pattern, before, after),
        testing::AllOf(testing::StartsWith("conditional"),
                       testing::HasSubstr("proved if the memref arguments do not overlap")));
  }
};

TEST_F(CheckOverlays, ABufferOfAnEarlierCallIsNotPassedTwiceUnderTheAssumption) {
  const std::string load = "%v = affine.load %n[0] : memref<4xf32>\n";
  const std::string store = "affine.store %x, %m[0] : memref<4xi32>\n";
  expectNeedsDistinctArguments(
      "func.func @f(%m: memref<4xi32>, %n: memref<4xf32>, %x: i32) -> f32 { $ return %v : f32 }",
      load + store, store + load);
}

TEST_F(CheckOverlays, IterationsRaceThroughAnOverlay) {
  for (const std::string type : {"i8", "i64"})
    expectNeedsDistinctArguments("!t = " + type + R"(
      func.func @f(%m: memref<2x!t>, %n: memref<2xf32>) {
        $ {
          %v = affine.load %m[%i] : memref<2x!t>
          %w = arith.sitofp %v : !t to f32
          affine.store %w, %n[%i] : memref<2xf32>
        }
        return
      })",
                                 "affine.for %i = 0 to 2", "affine.parallel (%i) = (0) to (2)");
}

TEST_F(CheckOverlays, FreeingABufferFreesItsOverlays) {
  const std::string load = "%v = affine.load %n[0] : memref<4xf32>\n";
  const std::string dealloc = "memref.dealloc %m : memref<4xi32>\n";
  expectNeedsDistinctArguments(
      "func.func @f(%m: memref<4xi32>, %n: memref<4xf32>) -> f32 { $ return %v : f32 }",
      load + dealloc, dealloc + load);
}

// The store keeps the low half of %n[0] if that is where %m starts.
TEST_F(CheckOverlays, ANarrowViewMayStartInsideAWideElement) {
  expectNeedsDistinctArguments(R"(
    func.func @f(%m: memref<i16>, %n: memref<i32>) -> i16 {
      %old = memref.load %m[] : memref<i16>
      %wide = arith.extui %old : i16 to i32
      memref.store %wide, %n[] : memref<i32>
      %new = memref.load %m[] : memref<i16>
      return $ : i16
    })",
                               "%new", "%old");
}

} // namespace
} // namespace assay
