// Ops that verify although their types contradict each other.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckMisfits : public CheckFixture {
protected:
  void expectUnknown(const std::string &name, const std::string &op) {
    const std::string module = R"(
      func.func @f(%t: tensor<4xi8>, %m: memref<4xi8>, %v: vector<2xi8>, %w: vector<2x3xi8>,
                   %on: vector<2xi1>, %byte: i8, %word: i64) {
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        $
        return
      })";
    SCOPED_TRACE(op);
    const std::string verdict = judge(module, "", op);
    EXPECT_THAT(verdict, testing::StartsWith("unknown"));
    EXPECT_THAT(verdict, testing::HasSubstr("'" + name + "' with types that do not fit together"));
  }
};

TEST_F(CheckMisfits, AParallelLoopThatStartsFromAnotherType) {
  const std::string loop = R"(
    %r = "scf.parallel"(%zero, %one, %one, $) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
    ^body(%i: index):
      scf.reduce(%word : i64) {
      ^reduce(%a: i64, %b: i64):
        scf.reduce.return %a : i64
      }
    }) : (index, index, index, $) -> i64)";
  expectUnknown("scf.parallel", fill(fill(loop, "%byte"), "i8"));
  expectUnknown("scf.parallel", fill(fill(loop, "%zero"), "index"));
}

TEST_F(CheckMisfits, AParallelLoopThatCountsInAnotherType) {
  expectUnknown("affine.parallel", R"(
    "affine.parallel"() <{
        lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>,
        upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (2)>,
        reductions = [], steps = [1]}> ({
    ^body(%i: i8):
      affine.yield
    }) : () -> ())");
}

TEST_F(CheckMisfits, ACloneOfAnotherShapeOrElement) {
  for (const std::string type : {"memref<4x2xi8>", "memref<i8>", "memref<5xi8>", "memref<4xf32>"})
    expectUnknown("bufferization.clone", "%r = bufferization.clone %m : memref<4xi8> to " + type);
}

TEST_F(CheckMisfits, APaddingThatChangesTheElement) {
  expectUnknown("tensor.pad", R"(
    %r = tensor.pad %t low[1] high[0] {
    ^fill(%i: index):
      tensor.yield %word : i64
    } : tensor<4xi8> to tensor<5xi64>)");
}

TEST_F(CheckMisfits, AnInsertionThatDoesNotFitItsPlace) {
  for (const std::string operands :
       {"%v, %w[0] : vector<2xi8>", "%t, %w[0, 0] : tensor<4xi8>", "%m, %w[0, 0] : memref<4xi8>"})
    expectUnknown("vector.insert", "%r = vector.insert " + operands + " into vector<2x3xi8>");
}

TEST_F(CheckMisfits, AProductWithATensorOrMemRefForAScalar) {
  expectUnknown("vector.outerproduct", R"(
    %r = "vector.outerproduct"(%v, %t) : (vector<2xi8>, tensor<4xi8>) -> vector<2xi8>)");
  expectUnknown("vector.contract", R"(
    %r = "vector.contract"(%v, %v, %m) <{
        indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
        iterator_types = [#vector.iterator_type<reduction>]
      }> : (vector<2xi8>, vector<2xi8>, memref<4xi8>) -> i8)");
}

TEST_F(CheckMisfits, AnAtomicUpdateWhoseKindDoesNotSuitItsElements) {
  const char *pattern = R"(
    func.func @f(%m: memref<i8>, %x: i8) {
      %old = memref.atomic_rmw $ %x, %m[] : (i8, memref<i8>) -> i8
      return
    })";
  EXPECT_THAT(check(pattern, "maxs", "maxnumf").reason, testing::HasSubstr("does not suit"));
}

TEST_F(CheckMisfits, AScatterWhoseResultDoesNotMatchItsBase) {
  expectUnknown("vector.scatter", R"(
    vector.scatter %t[%zero][%v], %on, %v
      : tensor<4xi8>, vector<2xi8>, vector<2xi1>, vector<2xi8>)");
  expectUnknown("vector.scatter", R"(
    %r = vector.scatter %m[%zero][%v], %on, %v
      : memref<4xi8>, vector<2xi8>, vector<2xi1>, vector<2xi8> -> tensor<4xi8>)");
}

} // namespace
} // namespace assay
