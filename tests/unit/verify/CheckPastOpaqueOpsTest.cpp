// Runs go on past an op without semantics, and only what does not depend on it is wrong.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckPastOpaqueOps : public CheckFixture {
protected:
  Verdict verdictOn(llvm::StringRef before, llvm::StringRef after) {
    return check(R"(
      func.func @f(%x: i8, %c: i1, %m: memref<i8>) -> i8 {
        %zero = arith.constant 0 : i8
        $
        return %r : i8
      })",
                 before, after)
        .verdict;
  }

  /// The pass changes the result from %x to zero, after this code.
  Verdict afterwards(const std::string &code) {
    return verdictOn(code + "\n%r = arith.addi %x, %zero : i8",
                     code + "\n%r = arith.addi %zero, %zero : i8");
  }
};

TEST_F(CheckPastOpaqueOps, AnIndependentDifferenceIsWrong) {
  EXPECT_EQ(afterwards(R"(%t = "toy.log"(%x) : (i8) -> i8)"), Verdict::Wrong);
  EXPECT_EQ(afterwards(R"("toy.touch"(%m) : (memref<i8>) -> ())"), Verdict::Wrong);
}

TEST_F(CheckPastOpaqueOps, AStoreAfterTheOpIsKnownAgain) {
  const std::string stores = R"(
      "toy.touch"(%m) : (memref<i8>) -> ()
      memref.store $, %m[] : memref<i8>
      %r = arith.constant 0 : i8)";
  EXPECT_EQ(verdictOn(fill(stores, "%x"), fill(stores, "%zero")), Verdict::Wrong);
}

TEST_F(CheckPastOpaqueOps, TheOpMayStateAFactOrEndTheProgram) {
  EXPECT_EQ(afterwards(R"("toy.hint"(%c) : (i1) -> ())"), Verdict::Unknown);
  EXPECT_EQ(afterwards(R"("toy.assume_zero"(%x) : (i8) -> ())"), Verdict::Unknown);
  EXPECT_EQ(afterwards(R"("toy.abort"() : () -> ())"), Verdict::Unknown);
}

TEST_F(CheckPastOpaqueOps, WhatTheOpGivesWritesOrReadsIsNeverWrong) {
  EXPECT_EQ(verdictOn(R"(%r = "toy.log"(%x) : (i8) -> i8)",
                      R"(%t = "toy.log"(%x) : (i8) -> i8
                         %r = arith.constant 7 : i8)"),
            Verdict::Unknown);
  const std::string touch = "\"toy.touch\"(%m) : (memref<i8>) -> ()\n";
  const std::string load = "%r = memref.load %m[] : memref<i8>\n";
  EXPECT_EQ(verdictOn(load + touch, touch + load), Verdict::Unknown);
  EXPECT_EQ(verdictOn("memref.store %x, %m[] : memref<i8>\n" + touch + load, touch + load),
            Verdict::Unknown);
}

TEST_F(CheckPastOpaqueOps, TheOpMayBeUndefinedWhereItsLoweringIs) {
  EXPECT_EQ(verdictOn(R"(%r = "toy.invert"(%x) : (i8) -> i8)", "%r = arith.divui %x, %x : i8"),
            Verdict::Unknown);
}

TEST_F(CheckPastOpaqueOps, FreeingItsBufferNeedsTheAssumptionThatItBorrows) {
  const std::string lent = R"(
      %own = memref.alloc() : memref<i8>
      memref.store %x, %own[] : memref<i8>
      "toy.touch"(%own) : (memref<i8>) -> ()
      %r = memref.load %own[] : memref<i8>
  )";
  const std::string freed = lent + "memref.dealloc %own : memref<i8>";
  EXPECT_EQ(verdictOn(lent, freed), Verdict::Conditional);
  options.model.assumed = {Assumption::BorrowedBuffers};
  EXPECT_EQ(verdictOn(lent, freed), Verdict::Proved);
}

TEST_F(CheckPastOpaqueOps, StandInsDoNotCountAsATest) {
  const char *pattern = R"(
    func.func @f() {
      %three = arith.constant 3 : i32
      %any = "toy.read"() : () -> i32
      %low = arith.andi %any, %three : i32
      "toy.log"($) : (i32) -> ()
      return
    })";
  const CheckResult result = check(pattern, "%any", "%low");
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_FALSE(result.tested);
}

TEST_F(CheckPastOpaqueOps, AHotLoopSeesTheBufferThatTheOpLeaves) {
  const std::string loop = R"(
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %end = arith.constant 3000 : index
      %r = scf.for %i = %c0 to %end step %c1 iter_args(%sum = %zero) -> i8 {
        "toy.log"(%i) : (index) -> ()
        %term = arith.index_cast %i : index to i8
        memref.store %term, %m[] : memref<i8>
        %loaded = memref.load %m[] : memref<i8>
        %next = arith.addi %sum, $ : i8
        scf.yield %next : i8
      })";
  EXPECT_EQ(verdictOn(fill(loop, "%loaded"), fill(loop, "%term")), Verdict::Proved);
}

} // namespace
} // namespace assay
