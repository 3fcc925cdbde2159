// The edges of the ops on shaped values: poison, undefined behaviour and choices. Native execution
// checks what they compute elsewhere.

#include "tests/unit/interpreter/Interpret.h"

#include <gmock/gmock.h>

namespace assay {
namespace {

using testing::HasSubstr;

class ShapedOps : public testing::Test {
protected:
  /// What `%r` is after `body`, with these values for `%i` and `%j`.
  std::string run(const std::string &type, const std::string &body, int i = 0, int j = 0) {
    const std::string transcript = interpret(modules.parse(R"(
          memref.global "private" constant @fixed : memref<4xi8> = dense<[1, 2, 3, 4]>
          memref.global "private" @grid : memref<2x3xi8> = dense<[[1, 2, 3], [4, 5, 6]]>
          func.func @f(%i: index, %j: index) -> )" + type + R"( {
            %c0 = arith.constant 0 : index
            %c1 = arith.constant 1 : index
            %nine = arith.constant 9 : i8
            %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
            %v = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
            %fixed = memref.get_global @fixed : memref<4xi8>
            %grid = memref.get_global @grid : memref<2x3xi8>
            )" + body + "\nreturn %r : " + type + "\n}"),
                                             "f(" + std::to_string(i) + ", " + std::to_string(j) +
                                                 ")");
    return llvm::StringRef(transcript).split(" -> ").second.str();
  }

  ParsedModules modules;
};

TEST_F(ShapedOps, ABadIndexIntoAValueIsPoison) {
  const char *extract = "%r = tensor.extract %t[%i, %j] : tensor<2x3xi8>";
  EXPECT_EQ(run("i8", extract, 1, 2), "6");
  EXPECT_EQ(run("i8", extract, 0, 3), "poison");
  EXPECT_EQ(run("i8", extract, 1, -1), "poison");
  const char *insert = "%r = vector.insert %nine, %v[%i] : i8 into vector<4xi8>";
  EXPECT_EQ(run("vector<4xi8>", insert, 3), "[1, 2, 3, 9]");
  EXPECT_EQ(run("vector<4xi8>", insert, 4), "[poison, poison, poison, poison]");
  const char *slice =
      "%r = tensor.extract_slice %t[1, %i] [1, 2] [1, %j] : tensor<2x3xi8> to tensor<2xi8>";
  EXPECT_EQ(run("tensor<2xi8>", slice, 2, -2), "[6, 4]");
  EXPECT_EQ(run("tensor<2xi8>", slice, 2, 1), "[poison, poison]");
  EXPECT_EQ(
      run("vector<3xi8>", "%r = vector.shuffle %v, %v [5, -1, 0] : vector<4xi8>, vector<4xi8>"),
      "[2, poison, 1]");
}

TEST_F(ShapedOps, InsertingLeavesTheOperandAlone) {
  EXPECT_EQ(run("tensor<2x3xi8>", R"(
    %u = tensor.insert %nine into %t[%i, %j] : tensor<2x3xi8>
    %r = arith.subi %u, %t : tensor<2x3xi8>)"),
            "[[8, 0, 0], [0, 0, 0]]");
}

TEST_F(ShapedOps, SizesAreChecked) {
  const char *empty = "%r = tensor.empty(%i) : tensor<?xi8>";
  EXPECT_EQ(run("tensor<?xi8>", empty, 2), "[poison, poison]");
  EXPECT_EQ(run("tensor<?xi8>", empty, 0), "[] sizes [0]");
  EXPECT_THAT(run("tensor<?xi8>", empty, -1), HasSubstr("undefined behaviour: a size is negative"));
  const char *sum = R"(
    %a = tensor.splat %nine[%i] : tensor<?xi8>
    %b = tensor.splat %nine[%j] : tensor<?xi8>
    %s = arith.addi %a, %b : tensor<?xi8>
    %r = tensor.cast %s : tensor<?xi8> to tensor<2xi8>)";
  EXPECT_EQ(run("tensor<2xi8>", sum, 2, 2), "[18, 18]");
  EXPECT_THAT(run("tensor<2xi8>", sum, 2, 3), HasSubstr("sizes that must be equal are not"));
  EXPECT_THAT(run("tensor<2xi8>", sum, 3, 3), HasSubstr("not the one that the type states"));
}

TEST_F(ShapedOps, MemoryErrorsAreUndefined) {
  const std::string alloc = "%m = memref.alloc() : memref<4xi8>\n";
  const std::string free = "memref.dealloc %m : memref<4xi8>\n";
  const std::string load = "%r = memref.load %m[%i] : memref<4xi8>\n";
  EXPECT_EQ(run("i8", alloc + load), "poison");
  EXPECT_THAT(run("i8", alloc + load, 4), HasSubstr("out of bounds"));
  EXPECT_THAT(run("i8", alloc + free + load), HasSubstr("freed or out of scope"));
  EXPECT_THAT(run("i8", alloc + load + free + free), HasSubstr("freed or out of scope"));
  EXPECT_THAT(run("i8", "%m = memref.alloca() : memref<4xi8>\n" + load + free),
              HasSubstr("not on the heap"));
  EXPECT_THAT(run("i8", R"(
    %m = memref.alloca_scope -> memref<4xi8> {
      %a = memref.alloca() : memref<4xi8>
      memref.alloca_scope.return %a : memref<4xi8>
    })" + load),
              HasSubstr("freed or out of scope"));
  EXPECT_THAT(run("i8", R"(
    memref.store %nine, %fixed[%i] : memref<4xi8>
    %r = memref.load %fixed[%i] : memref<4xi8>)"),
              HasSubstr("write to a constant buffer"));
}

TEST_F(ShapedOps, ViewsMustFit) {
  const std::string subview = R"(
    %s = memref.subview %fixed[%i] [2] [%j] : memref<4xi8> to memref<2xi8, strided<[?], offset: ?>>
    )";
  const std::string load = "%r = memref.load %s[%c1] : memref<2xi8, strided<[?], offset: ?>>";
  EXPECT_EQ(run("i8", subview + load, 3, -3), "1");
  EXPECT_THAT(run("i8", subview + load, 2, 2), HasSubstr("out of bounds"));
  const std::string cast =
      "%d = memref.cast %s : memref<2xi8, strided<[?], offset: ?>> to memref<2xi8>\n";
  EXPECT_EQ(run("i8", subview + cast + load, 0, 1), "2");
  EXPECT_THAT(run("i8", subview + cast + load, 1, 1), HasSubstr("an offset or a stride is not"));
  EXPECT_THAT(run("i8", subview + cast + load, 0, 2), HasSubstr("an offset or a stride is not"));
}

TEST_F(ShapedOps, ASubviewMayDropDimensionsThatItStepsThrough) {
  EXPECT_EQ(run("i8", R"(
    %s = memref.subview %grid[1, 2] [1, 1] [2, 2] : memref<2x3xi8> to memref<1xi8, strided<[2], offset: 5>>
    %r = memref.load %s[%i] : memref<1xi8, strided<[2], offset: 5>>)"),
            "6");
}

TEST_F(ShapedOps, ACopyMayNotOverlapInPart) {
  const char *copy = R"(
    %a = memref.subview %grid[0, %i] [1, 2] [1, 1] : memref<2x3xi8> to memref<2xi8, strided<[1], offset: ?>>
    %b = memref.subview %grid[%j, 0] [1, 2] [1, 1] : memref<2x3xi8> to memref<2xi8, strided<[1], offset: ?>>
    memref.copy %a, %b : memref<2xi8, strided<[1], offset: ?>> to memref<2xi8, strided<[1], offset: ?>>
    %r = bufferization.to_tensor %grid : memref<2x3xi8> to tensor<2x3xi8>)";
  EXPECT_EQ(run("tensor<2x3xi8>", copy, 1, 1), "[[1, 2, 3], [2, 3, 6]]");
  EXPECT_EQ(run("tensor<2x3xi8>", copy, 0, 0), "[[1, 2, 3], [4, 5, 6]]");
  EXPECT_THAT(run("tensor<2x3xi8>", copy, 1, 0), HasSubstr("overlap"));
}

TEST_F(ShapedOps, TransfersPadOnlyWhereTheyMay) {
  const std::string read = "%r = vector.transfer_read %fixed[%i], %nine ";
  const std::string types = " : memref<4xi8>, vector<3xi8>";
  EXPECT_EQ(run("vector<3xi8>", read + types, 2), "[3, 4, 9]");
  EXPECT_THAT(run("vector<3xi8>", read + "{in_bounds = [true]}" + types, 2),
              HasSubstr("out of bounds"));
  EXPECT_THAT(run("vector<3xi8>", read + types, -1), HasSubstr("out of bounds"));
  EXPECT_EQ(run("vector<3x2xi8>", R"(
    %mask = vector.create_mask %i, %j : vector<2x3xi1>
    %r = vector.transfer_read %t[%c0, %c0], %nine, %mask
        {permutation_map = affine_map<(a, b) -> (b, a)>} : tensor<2x3xi8>, vector<3x2xi8>)",
                1, 2),
            "[[1, 9], [2, 9], [9, 9]]");
}

TEST_F(ShapedOps, AVectorLoadRunsOnIntoTheNextRowButNotPastTheLast) {
  const char *load = "%r = vector.load %grid[%i, %j] : memref<2x3xi8>, vector<3xi8>";
  EXPECT_EQ(run("vector<3xi8>", load, 0, 2), "[3, 4, 5]");
  EXPECT_THAT(run("vector<3xi8>", load, 1, 1), HasSubstr("out of bounds"));
}

TEST_F(ShapedOps, AContractionCombinesItsProductsByItsKind) {
  EXPECT_EQ(run("i8", R"(
    %r = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
                          iterator_types = ["reduction"], kind = #vector.kind<maxsi>}
        %v, %v, %nine : vector<4xi8>, vector<4xi8> into i8)"),
            "16");
}

TEST_F(ShapedOps, AffineArithmeticRoundsDownAndNeverWraps) {
  const auto apply = [&](const std::string &expression, int i, int j) {
    return run("index", "%r = affine.apply affine_map<()[a, b] -> (" + expression + ")>()[%i, %j]",
               i, j);
  };
  EXPECT_EQ(apply("a floordiv b", -7, 3), "-3");
  EXPECT_EQ(apply("a ceildiv b", -7, 3), "-2");
  EXPECT_EQ(apply("a mod b", -7, 3), "2");
  EXPECT_EQ(apply("a ceildiv 4", 5, 0), "2");
  EXPECT_EQ(apply("a mod b", 7, -3), "poison");
  EXPECT_THAT(apply("a mod b", 7, 0), HasSubstr("undefined behaviour: an affine divisor"));
  EXPECT_EQ(apply("a * 4611686018427387904", -2, 0), "-9223372036854775808");
  EXPECT_EQ(apply("a * 4611686018427387904", 2, 0), "poison");
}

TEST_F(ShapedOps, IntegerPowers) {
  const char *power = R"(
    %a = arith.index_cast %i : index to i8
    %b = arith.index_cast %j : index to i8
    %r = math.ipowi %a, %b : i8)";
  EXPECT_EQ(run("i8", power, 3, 5), "-13");
  EXPECT_EQ(run("i8", power, 0, 0), "1");
  EXPECT_EQ(run("i8", power, -1, -3), "-1");
  EXPECT_EQ(run("i8", power, 2, -1), "0");
  EXPECT_THAT(run("i8", power, 0, -1), HasSubstr("undefined behaviour"));
}

TEST_F(ShapedOps, AFloatToAHugePowerKeepsItsParity) {
  EXPECT_EQ(run("f64", R"(
    %base = arith.constant -1.0 : f64
    %odd = arith.constant 9007199254740993 : i64
    %r = math.fpowi %base, %odd : f64, i64)"),
            "-1.0");
}

TEST_F(ShapedOps, ALoopThatOnlyChangesMemoryIsNotEndless) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @f(%m: memref<i32>, %step: i32) {
      %limit = arith.constant 5000 : i32
      cf.br ^again
    ^again:
      %done = func.call @count(%m, %step, %limit) : (memref<i32>, i32, i32) -> i1
      cf.cond_br %done, ^end, ^again
    ^end:
      return
    }
    func.func private @count(%m: memref<i32>, %step: i32, %limit: i32) -> i1 {
      %old = memref.load %m[] : memref<i32>
      %new = arith.addi %old, %step : i32
      memref.store %new, %m[] : memref<i32>
      %done = arith.cmpi eq, %new, %limit : i32
      return %done : i1
    })");
  EXPECT_EQ(interpret(module, "f(new([0]), 1)"), "f(new([0]), 1)\n  &1 = [5000]");
  EXPECT_EQ(interpret(module, "f(new([0]), 0)"), "f(new([0]), 0) -> never returns");
}

TEST_F(ShapedOps, ALongLoopOverVectorsRunsInLittleMemory) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @f(%n: index) -> vector<2xi32> {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %step = arith.constant dense<[1, 2]> : vector<2xi32>
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%v = %step) -> vector<2xi32> {
        %next = arith.addi %v, %step : vector<2xi32>
        scf.yield %next : vector<2xi32>
      }
      return %r : vector<2xi32>
    })");
  EXPECT_EQ(interpret(module, "f(99999)", {}, {.memoryBytes = 4 << 20}),
            "f(99999) -> [100000, 200000]");
}

} // namespace
} // namespace assay
