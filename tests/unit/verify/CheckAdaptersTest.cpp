// Functions whose signature a lowering changes.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckAdapters : public CheckFixture {
protected:
  const testing::Matcher<std::string> isProved = testing::Eq("proved");
  const testing::Matcher<std::string> isWrong = testing::StartsWith("wrong");

  static constexpr const char *onTensor = R"(
    func.func @f(%t: tensor<2xi32>, %x: i32) -> tensor<2xi32> {
      %c0 = arith.constant 0 : index
      %r = tensor.insert %x into %t[%c0] : tensor<2xi32>
      return %r : tensor<2xi32>
    })";
};

TEST_F(CheckAdapters, AnIndexBecomesAnIntegerOfItsWidth) {
  const char *before = "func.func @f(%x: index, %y: index) -> index { return %x : index }";
  const char *after = "llvm.func @f(%x: i64, %y: i64) -> i64 { llvm.return $ : i64 }";
  EXPECT_THAT(check(before, fill(after, "%x")).notes,
              testing::ElementsAre("@f is compared through an adapter: 'index' to an integer"));
  EXPECT_THAT(judge(before, fill(after, "%x")), isProved);
  EXPECT_THAT(judge(before, fill(after, "%y")), isWrong);
  EXPECT_EQ(check(before, "llvm.func @f(%x: i32, %y: i32) -> i32 { llvm.return %x : i32 }").verdict,
            Verdict::Unknown);
}

TEST_F(CheckAdapters, ATensorBecomesABuffer) {
  const char *after = R"(
    func.func @f(%m: memref<2xi32>, %x: i32) -> memref<2xi32> {
      %i = arith.constant $ : index
      memref.store %x, %m[%i] : memref<2xi32>
      return %m : memref<2xi32>
    })";
  EXPECT_THAT(judge(onTensor, fill(after, "0")), isProved);
  EXPECT_THAT(judge(onTensor, fill(after, "1")), isWrong);
}

TEST_F(CheckAdapters, AnOutParameterMustBeWrittenWhole) {
  const char *after = R"(
    func.func @f(%m: memref<2xi32>, %x: i32, %out: memref<2xi32>) {
      %c0 = arith.constant 0 : index
      $
      memref.store %x, %out[%c0] : memref<2xi32>
      return
    })";
  EXPECT_THAT(judge(onTensor, fill(after, "memref.copy %m, %out : memref<2xi32> to memref<2xi32>")),
              isProved);
  EXPECT_THAT(judge(onTensor, fill(after, "")), isWrong);
}

TEST_F(CheckAdapters, AnOpenLayoutIsNotTheIdentity) {
  const char *before = R"(
    func.func @f(%t: tensor<2xi32>) -> i32 {
      %c1 = arith.constant 1 : index
      %r = tensor.extract %t[%c1] : tensor<2xi32>
      return %r : i32
    })";
  const char *after = R"(
    !open = memref<2xi32, strided<[?], offset: ?>>
    func.func @f(%m: !open) -> i32 {
      %c1 = arith.constant 1 : index
      $
      return %r : i32
    })";
  EXPECT_THAT(judge(before, fill(after, "%r = memref.load %m[%c1] : !open")), isProved);
  EXPECT_THAT(judge(before, fill(after, R"(%v = memref.cast %m : !open to memref<2xi32>
                                           %r = memref.load %v[%c1] : memref<2xi32>)")),
              isWrong);
}

TEST_F(CheckAdapters, ADescriptorHoldsTheStride) {
  const char *before = R"(
    func.func @f(%m: memref<2xi32, strided<[?]>>) -> i32 {
      %c1 = arith.constant 1 : index
      %r = memref.load %m[%c1] : memref<2xi32, strided<[?]>>
      return %r : i32
    })";
  const char *after = R"(
    llvm.func @f(%allocated: !llvm.ptr, %p: !llvm.ptr, %offset: i64, %size: i64, %stride: i64) -> i32 {
      %q = llvm.getelementptr %p[$] : (!llvm.ptr, i64) -> !llvm.ptr, i32
      %r = llvm.load %q : !llvm.ptr -> i32
      llvm.return %r : i32
    })";
  EXPECT_THAT(judge(before, fill(after, "%stride")), isProved);
  EXPECT_THAT(judge(before, fill(after, "%offset")), isWrong);
}

TEST_F(CheckAdapters, AStrictInterfaceAllowsNone) {
  options.strictInterface = true;
  EXPECT_THAT(judge("func.func @f(%x: index) -> index { return %x : index }",
                    "func.func @f(%x: i64) -> i64 { return %x : i64 }"),
              isWrong);
}

} // namespace
} // namespace assay
