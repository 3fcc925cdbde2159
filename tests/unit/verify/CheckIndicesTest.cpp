// Affine ops past their bounds, the limits on sizes, and the assumptions about indices.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using IndexRules = CheckFixture;

const std::string ofTwoIndices =
    "func.func @f(%x: index, %y: index) -> index {\n$\nreturn %r : index }";

TEST_F(IndexRules, AnAffineOpPastItsBoundsSpoilsOnlyItsResult) {
  for (const std::string spoiled :
       {"%d = affine.apply affine_map<(x) -> (x * 4611686018427387904)>(%x)\n",
        "%d = affine.linearize_index disjoint [%x, %x] by (2, 2) : index\n",
        "%e, %d = affine.delinearize_index %x into (1, 2) : index, index\n"}) {
    const std::string guarded = spoiled + R"(%two = arith.constant 2 : index
      %in = arith.cmpi ult, %x, %two : index
      %r = arith.select %in, %d, %y : index)";
    const std::string unguarded = spoiled + "%r = arith.ori %d, %d : index";
    EXPECT_EQ(check(ofTwoIndices, guarded, unguarded).verdict, Verdict::Wrong) << spoiled;
  }
}

TEST_F(IndexRules, TheOutputsAffineExpressionsWrap) {
  const std::string doubled = "%r = affine.apply affine_map<(x) -> (x * 2)>(%x)";
  EXPECT_EQ(judge(ofTwoIndices, "%r = arith.addi %x, %x : index", doubled), "proved");
  EXPECT_EQ(judge(ofTwoIndices, doubled, "%r = arith.addi %x, %x overflow<nsw> : index"), "proved");
}

TEST_F(IndexRules, RegroupingASumWithoutOverflowNeedsSmallIndices) {
  const std::string before = "%r = affine.apply affine_map<(x, y) -> (x + y + 1)>(%x, %y)";
  const std::string after = R"(%one = arith.constant 1 : index
    %s = arith.addi %x, %one overflow<nsw> : index
    %r = arith.addi %s, %y overflow<nsw> : index)";
  const CheckResult result = check(ofTwoIndices, before, after);
  EXPECT_EQ(result.verdict, Verdict::Conditional);
  EXPECT_THAT(result.reason, testing::HasSubstr("small-indices"));
  options.model.assumed = {Assumption::SmallIndices};
  EXPECT_EQ(judge(ofTwoIndices, before, after), "proved");
}

TEST_F(IndexRules, OnlySmallIndicesLimitTheBoundsOfAShortLoop) {
  const std::string loop = "scf.forall (%i) = (%x) to (%x) step (1) {}\n";
  const std::string before = loop + "%r = arith.ori %x, %x : index";
  const std::string after = loop + R"(%most = arith.constant 0xffffffffffffff : index
    %r = arith.minsi %x, %most : index)";
  EXPECT_THAT(judge(ofTwoIndices, before, after), testing::HasSubstr("--assume=small-indices"));
}

TEST_F(IndexRules, SizesAndRangesStayBelowTheirLimit) {
  // So large an operand of `affine.for` is not a small index.
  options.strict = true;
  for (const std::string use : {"%t = tensor.empty(%x) : tensor<?x0xi8>\n",
                                "affine.for %i = 0 to %x step 0x1000000000000 {}\n",
                                "scf.forall (%i) = (0) to (%x) step (0x1000000000000) {}\n"}) {
    const auto verdictAt = [&](const std::string &limit) {
      return check(ofTwoIndices, use + "%r = arith.ori %x, %x : index",
                   llvm::join_items("", use, "%most = arith.constant ", limit,
                                    " : index\n%r = arith.minsi %x, %most : index"))
          .verdict;
    };
    EXPECT_EQ(verdictAt("0xffffffffffff"), Verdict::Proved) << use;
    EXPECT_EQ(verdictAt("0xfffffffffffe"), Verdict::Wrong) << use;
  }
}

TEST_F(IndexRules, BufferizingNeedsIndicesInBounds) {
  const auto module = [](const std::string &body) {
    return R"(func.func @f(%i: index, %x: i32) -> i32 {
      %t = tensor.splat %x : tensor<4xi32>
      %m = memref.alloca() : memref<4xi32>
      )" + body +
           "\nreturn %x : i32 }";
  };
  const std::string store = "memref.store %x, %m[%i] : memref<4xi32>";
  const std::string subview = "%s = memref.subview %m[%i] [2] [1] : memref<4xi32> to memref<2xi32, "
                              "strided<[1], offset: ?>>";
  for (const auto &[before, after] : std::vector<std::pair<std::string, std::string>>{
           {"%e = tensor.extract %t[%i] : tensor<4xi32>", store},
           {"%v = vector.transfer_read %t[%i], %x : tensor<4xi32>, vector<2xi32>",
            "%v = vector.transfer_read %m[%i], %x : memref<4xi32>, vector<2xi32>"},
           {"%s = tensor.extract_slice %t[%i] [0] [1] : tensor<4xi32> to tensor<0xi32>",
            "%z = arith.constant 0 : index\n%n = arith.minsi %i, %z : index\n"
            "%s = memref.alloca(%n) : memref<?xi32>"},
           {"%u = tensor.insert %x into %t[%i] : tensor<4xi32>", store},
           {"%s = tensor.extract_slice %t[%i] [2] [1] : tensor<4xi32> to tensor<2xi32>", subview},
           {"%s = tensor.splat %x : tensor<2xi32>\n"
            "%u = tensor.insert_slice %s into %t[%i] [2] [1] : tensor<2xi32> into tensor<4xi32>",
            subview}}) {
    options.model.assumed = {};
    EXPECT_EQ(check(module(before), module(after)).verdict, Verdict::Conditional) << before;
    options.model.assumed = {Assumption::TensorIndicesInBounds};
    EXPECT_EQ(check(module(before), module(after)).verdict, Verdict::Proved) << before;
  }
}

TEST_F(IndexRules, ANegativeAffineDivisorSpoilsOnlyItsResult) {
  const std::string divided =
      "%d = affine.apply affine_map<()[x, y] -> (x floordiv y)>()[%x, %y]\n";
  const std::string guarded = divided + R"(%zero = arith.constant 0 : index
      %in = arith.cmpi sgt, %y, %zero : index
      %r = arith.select %in, %d, %y : index)";
  EXPECT_EQ(check(ofTwoIndices, guarded, divided + "%r = arith.ori %d, %d : index").verdict,
            Verdict::Wrong);
}

TEST_F(IndexRules, AGuardOnAPoisonIndexOrOnATransferMatters) {
  const std::string needsBounds = "(--assume=tensor-indices-in-bounds)";
  EXPECT_THAT(judge(R"(func.func @f(%t: tensor<4xi8>, %i: index, %x: i8, %c: i1) -> i8 {
      %poison = ub.poison : index
      %j = arith.select %c, %i, %poison : index
      %v = tensor.extract %t[%j] : tensor<4xi8>
      %r = arith.select %c, %v, %x : i8
      return $ : i8 })",
                    "%r", "%v"),
              testing::HasSubstr(needsBounds));
  EXPECT_THAT(judge(R"(func.func @f(%t: tensor<4xi8>, %i: index, %v: vector<2xi8>) -> tensor<4xi8> {
      %three = arith.constant 3 : index
      %fits = arith.cmpi ult, %i, %three : index
      %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<2xi8>, tensor<4xi8>
      %r = arith.select %fits, %w, %t : tensor<4xi8>
      return $ : tensor<4xi8> })",
                    "%r", "%w"),
              testing::HasSubstr(needsBounds));
}

TEST_F(IndexRules, APaddedLaneIsNotOutOfBounds) {
  options.model.assumed = {Assumption::TensorIndicesInBounds};
  EXPECT_EQ(check(R"(func.func @f(%t: tensor<3xi8>, %i: index, %a: i8, %b: i8) -> vector<2xi8> {
      %r = vector.transfer_read %t[%i], $ : tensor<3xi8>, vector<2xi8>
      return %r : vector<2xi8> })",
                  "%a", "%b")
                .verdict,
            Verdict::Wrong);
}

} // namespace
} // namespace assay
