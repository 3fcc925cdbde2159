// What an op without semantics may keep, write or rely on. Large ops are first taken for such ops.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::StartsWith;

using CheckOpaqueState = CheckFixture;

std::string setterAndGetter(const std::string &read) {
  return R"(
    memref.global "private" @g : memref<i32> = dense<0>
    func.func @set(%x: i32) {
      %g = memref.get_global @g : memref<i32>
      $
      return
    }
    func.func @get() -> i32 {
      %g = memref.get_global @g : memref<i32>)" +
         read + R"(
      return %v : i32
    })";
}
constexpr const char *setsGlobal = "memref.store %x, %g[] : memref<i32>\n";

TEST_F(CheckOpaqueState, ProofsUnderTwoModelsOfMemoryDoNotAddUp) {
  const std::string module = setterAndGetter(R"(
    %aligned = memref.assume_alignment %g, 4 : memref<i32>
    %v = memref.load %aligned[] : memref<i32>)");
  EXPECT_THAT(judge(module, setsGlobal, ""), StartsWith("unknown"));
  EXPECT_EQ(judge(module, setsGlobal + std::string("%dead = arith.addi %x, %x : i32"), setsGlobal),
            "proved");
}

TEST_F(CheckOpaqueState, OneFunctionRestsOnThoseThatShareItsState) {
  options.function = "get";
  const std::string lends = setterAndGetter(R"(
    %t = bufferization.to_tensor %g : memref<i32> to tensor<i32>
    %v = tensor.extract %t[] : tensor<i32>)");
  EXPECT_THAT(judge(lends, setsGlobal, ""), StartsWith("wrong"));

  const char *const list = R"(
    util.global private mutable @list : !x.list
    func.func @set(%x: i32) {
      %list = util.global.load @list : !x.list
      $
      return
    }
    func.func @get() -> i32 {
      %list = util.global.load @list : !x.list
      %v = "x.get"(%list) : (!x.list) -> i32
      return %v : i32
    })";
  const char *const sets = R"("x.set"(%list, %x) : (!x.list, i32) -> ())";
  const CheckResult result = check(fill(list, sets), fill(list, ""));
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_EQ(result.functions.at(0).verdict, Verdict::Unknown);
}

TEST_F(CheckOpaqueState, AClosedWorldDoesNotKeepAnOpFromWriting) {
  options.model.closedWorld = true;
  const auto storesThen = [](const std::string &op) {
    return R"(
      memref.global @g : memref<512xi32> = dense<0>
      func.func @f(%x: i32, %y: i32) -> i32 {
        %zero = arith.constant 0 : index
        %g = memref.get_global @g : memref<512xi32>
        memref.store %x, %g[%zero] : memref<512xi32>)" +
           op + R"(
        %v = memref.load %g[%zero] : memref<512xi32>
        return $ : i32
      })";
  };
  EXPECT_THAT(judge(storesThen(" \"x.op\"(%g) : (memref<512xi32>) -> ()"), "%v", "%x"),
              StartsWith("unknown"));
  EXPECT_THAT(
      judge(storesThen(" linalg.fill ins(%y : i32) outs(%g : memref<512xi32>)"), "%v", "%x"),
      StartsWith("wrong"));
}

TEST_F(CheckOpaqueState, ARegionThatStoresToAnImmutableGlobalRunsMoreThanOnce) {
  const char *const module = R"(
    util.global public @g = 0 : i32
    util.initializer {
      %one = arith.constant 1 : i32
      %in = arith.constant dense<1> : tensor<512xi32>
      %start = arith.constant dense<0> : tensor<i32>
      %t = linalg.reduce ins(%in : tensor<512xi32>) outs(%start : tensor<i32>) dimensions = [0]
          (%element: i32, %sum: i32) {
        %old = util.global.load @g : i32
        %new = arith.addi %old, %one : i32
        util.global.store $, @g : i32
        linalg.yield %one : i32
      }
      util.return
    })";
  EXPECT_THAT(judge(module, "%new", "%one"), StartsWith("wrong"));
}

TEST_F(CheckOpaqueState, AChoiceMayLeaveARegionButNotEnterIt) {
  const std::string choose = "%z = arith.maxnumf %a, %b : f32\n";
  const auto module = [](const std::string &environment, const std::string &inside) {
    return "func.func @f(%a: f32, %b: f32) {\n" + environment + "\"x.repeat\"() ({\n" + inside +
           "\"x.yield\"(%z) : (f32) -> ()\n}) : () -> ()\nreturn\n}";
  };
  EXPECT_THAT(judge(module(choose, ""), module("", choose)), StartsWith("unknown"));
  EXPECT_EQ(judge(module("", choose), module(choose, "")), "proved");
}

TEST_F(CheckOpaqueState, AChoiceDoesNotEnterAFunctionThatAnOpRuns) {
  const auto module = [](const std::string &callback) {
    return R"(
      util.global private @zero : f32
      func.func private @choose() -> f32 {
        %positive = arith.constant 0.0 : f32
        %negative = arith.constant -0.0 : f32
        %z = arith.maxnumf %positive, %negative : f32
        return %z : f32
      }
      util.initializer {
        %z = func.call @choose() : () -> f32
        util.global.store %z, @zero : f32
        "x.repeat"() {callee = @callback} : () -> ()
        util.return
      }
      func.func private @callback() -> f32 {
        %stored = util.global.load @zero : f32
        %fresh = func.call @choose() : () -> f32
        return )" +
           callback + " : f32\n}";
  };
  EXPECT_THAT(judge(module("%stored"), module("%fresh")), StartsWith("unknown"));
}

TEST_F(CheckOpaqueState, AnOpMayRelyOnHowABufferWasMade) {
  const char *const module = R"(
    memref.global "private" @plain : memref<4xi8> = uninitialized
    memref.global "private" @aligned : memref<4xi8> = uninitialized {alignment = 64}
    memref.global "private" constant @constant : memref<4xi8> = uninitialized
    func.func @f() {
      %m = $ : memref<4xi8>
      "x.op"(%m) : (memref<4xi8>) -> ()
      return
    })";
  using Pair = std::pair<const char *, const char *>;
  for (const auto &[more, less] : {Pair("memref.alloca() {alignment = 64}", "memref.alloca()"),
                                   Pair("memref.get_global @aligned", "memref.get_global @plain"),
                                   Pair("memref.get_global @plain", "memref.get_global @constant")})
    EXPECT_THAT(judge(module, more, less), StartsWith("unknown")) << more;
  EXPECT_THAT(judge(module, "memref.alloc()", "memref.alloca()"), StartsWith("conditional"));
  EXPECT_EQ(judge(module, "memref.alloca() {alignment = 8}", "memref.alloca() {alignment = 64}"),
            "proved");
}

TEST_F(CheckOpaqueState, ALaterOpMayRunAFunctionThatAnEarlierOneNamed) {
  const char *const module = R"(
    util.global private @g : i32
    func.func private @callback() -> i32 {
      %v = util.global.load @g : i32
      return %v : i32
    }
    util.initializer {
      "x.register"() {callee = @callback} : () -> ()
      %value = arith.constant $ : i32
      util.global.store %value, @g : i32
      util.return
    }
    func.func @f() -> i32 {
      %v = "x.fire"() : () -> i32
      return %v : i32
    })";
  EXPECT_THAT(judge(module, "1", "2"), StartsWith("unknown"));
}

TEST_F(CheckOpaqueState, AConstantThatNamesAFunctionLeadsToIt) {
  const char *const module = R"(
    func.func private @named() -> i32 {
      %value = arith.constant $ : i32
      return %value : i32
    }
    func.func @f() -> i32 {
      %callee = "util.unfoldable_constant"() {value = #x.ref<@named> : !x.fn} : () -> !x.fn
      %r = "x.call"(%callee) : (!x.fn) -> i32
      return %r : i32
    })";
  EXPECT_THAT(judge(module, "1", "2"), StartsWith("unknown"));
}

} // namespace
} // namespace assay
