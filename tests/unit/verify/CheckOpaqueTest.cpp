// Ops, types and constants without semantics: they allow proofs, and never an alarm.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CheckOpaque : public CheckFixture {
protected:
  void expectUnknown(const std::string &pattern, llvm::StringRef before, llvm::StringRef after) {
    EXPECT_THAT(judge(pattern, before, after),
                testing::AllOf(StartsWith("unknown"), HasSubstr("no semantics for")))
        << before.str() << "\n"
        << after.str();
  }
};

constexpr const char *body = R"(
  util.global private mutable @g = 1 : i8
  func.func @f(%x: i8, %c: i1) -> i8 {
    %zero = arith.constant 0 : i8
    %same = arith.addi %x, %zero : i8
    %m = memref.alloca() : memref<i8>
    memref.store %zero, %m[] : memref<i8>
    $
    return %r : i8
  })";

TEST_F(CheckOpaque, OpsAgreeByOrderOperandsAndAttributes) {
  const std::string other = "\"x.other\"() : () -> ()\n";
  const auto op = [](const std::string &operand, const std::string &attributes = "") {
    return "%r = \"x.op\"(" + operand + ") " + attributes + " : (i8) -> i8\n";
  };
  EXPECT_EQ(judge(body, op("%same") + other, op("%x") + other), "proved");
  expectUnknown(body, op("%x"), op("%zero"));
  expectUnknown(body, op("%x") + other, other + op("%x"));
  expectUnknown(body, op("%x") + other, op("%x"));
  expectUnknown(body, op("%x", "{n = 1}"), op("%x", "{n = 2}"));
  expectUnknown(body, op("%x", "<{n = 1}>"), op("%x", "<{n = 2}>"));
}

TEST_F(CheckOpaque, ADynamicEntryWithoutItsOperandHasNoSemantics) {
  const std::string pad = R"(
    %t = tensor.empty() : tensor<2xi8>
    %p = "tensor.pad"(%t) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_low = array<i64: 1>,
                            static_high = array<i64: -9223372036854775808>}> ({
    ^bb0(%i: index):
      tensor.yield %x : i8
    }) : (tensor<2xi8>) -> tensor<?xi8>
  )";
  const std::string insert = R"(
    %v = arith.constant dense<0> : vector<4xi8>
    %w = "vector.insert"(%x, %v) <{static_position = array<i64: -9223372036854775808>}>
        : (i8, vector<4xi8>) -> vector<4xi8>
  )";
  const std::string result = "%r = arith.ori %x, %x : i8";
  expectUnknown(body, result, pad + result);
  expectUnknown(body, result, insert + result);
}

TEST_F(CheckOpaque, AResultMayBePoison) {
  const std::string op = "%p = \"x.op\"() : () -> i1\n%r = arith.ori %x, %x : i8\n";
  expectUnknown(body, op, op + "scf.if %p {}");
}

TEST_F(CheckOpaque, ADifferenceThatGoesRoundTheOpIsWrong) {
  const std::string op = "scf.if %c { \"x.op\"() : () -> () }\n";
  EXPECT_THAT(judge(body, op + "%r = arith.ori %x, %x : i8", op + "%r = arith.xori %x, %x : i8"),
              StartsWith("wrong (value) on f(1, false)"));
}

TEST_F(CheckOpaque, AnOpReachesWhatItIsGivenAndWhatItNames) {
  const std::string load = "%r = memref.load %m[] : memref<i8>";
  const std::string zero = "%r = arith.constant 0 : i8";
  const std::string blind = "\"x.op\"() : () -> ()\n";
  const std::string given = "\"x.op\"(%m) : (memref<i8>) -> ()\n";
  EXPECT_EQ(judge(body, blind + load, blind + zero), "proved");
  expectUnknown(body, given + load, given + zero);
  expectUnknown(body, "memref.store %x, %m[] : memref<i8>\n" + given + zero, given + zero);

  const std::string naming = "\"x.op\"() {global = @g} : () -> ()\n";
  const std::string one = "%r = arith.constant 1 : i8";
  EXPECT_EQ(judge(body, blind + "%r = util.global.load @g : i8", blind + one), "proved");
  expectUnknown(body, naming + "%r = util.global.load @g : i8", naming + one);
}

std::string region(const std::string &contents, const std::string &yielded) {
  return "%r = \"x.region\"() ({\n^bb0(%y: i8):\n" + contents + "\n\"x.yield\"(" + yielded +
         ") : (i8) -> ()\n}) : () -> i8\n";
}

TEST_F(CheckOpaque, RegionsAreComparedByWhatTheyDo) {
  EXPECT_EQ(judge(body, region("%s = arith.addi %y, %zero : i8", "%s"), region("", "%y")),
            "proved");
  expectUnknown(body, region("", "%x"), region("", "%y"));
}

TEST_F(CheckOpaque, ARegionMayRunTwiceOrNever) {
  const std::string store = "memref.store %x, %m[] : memref<i8>";
  expectUnknown(body, region("%old = memref.load %m[] : memref<i8>\n" + store, "%old"),
                region(store, "%zero"));
  const std::string undefined = region("%q = arith.divui %y, %zero : i8", "%q");
  expectUnknown(body, undefined + "\"x.op\"() : () -> ()", undefined);
}

TEST_F(CheckOpaque, NamedSymbolsMustAgree) {
  const std::string user = R"(
    func.func @f() -> i8 {
      %r = "x.launch"() {target = @named} : () -> i8
      return %r : i8
    })";
  const std::string function = user + R"(
    func.func private @named(%x: i8) -> i8 {
      %r = $ %x, %x : i8
      return %r : i8
    })";
  EXPECT_EQ(judge(function, "arith.ori", "arith.andi"), "proved");
  expectUnknown(function, "arith.ori", "arith.xori");
  expectUnknown(
      user +
          R"("x.kernel"() {sym_name = "named", sym_visibility = "private", code = $} : () -> ())",
      "1", "2");
}

TEST_F(CheckOpaque, ATerminatorMayTakeAnySuccessor) {
  constexpr const char *pattern = R"(
    func.func @f(%x: i8) -> i8 {
      "x.branch"()[^first, ^second] : () -> ()
    ^first:
      return %x : i8
    ^second:
      %r = $ %x, %x : i8
      return %r : i8
    })";
  EXPECT_EQ(judge(pattern, "arith.ori", "arith.andi"), "proved");
  expectUnknown(pattern, "arith.ori", "arith.xori");
}

TEST_F(CheckOpaque, AGraphRegionIsNotGuessedAt) {
  const std::string cycle = "%a = arith.addi %b, %y : i8\n%b = arith.addi %a, %y : i8";
  expectUnknown(body, region(cycle, "%a"), region(cycle, "%b"));
}

TEST_F(CheckOpaque, AMemRefThatAnOpMakesMayViewAnything) {
  const std::string store = R"(
    %view = "x.view"(%m) : (memref<i8>) -> memref<i1>
    %old = memref.load %m[] : memref<i8>
    memref.store %c, %view[] : memref<i1>
    )";
  const std::string load = "%new = memref.load %m[] : memref<i8>\n%r = arith.ori ";
  EXPECT_EQ(judge(body, store + load + "%new, %same : i8", store + load + "%new, %x : i8"),
            "proved");
  expectUnknown(body, store + load + "%new, %x : i8", store + load + "%old, %x : i8");
}

TEST_F(CheckOpaque, AnOpMayFreeWhatItIsGiven) {
  const std::string given = R"(
    %heap = memref.alloc() : memref<i8>
    "x.op"(%heap) : (memref<i8>) -> ()
    %r = arith.constant 0 : i8
    )";
  expectUnknown(body, given, given + "%late = memref.load %heap[] : memref<i8>");
}

TEST_F(CheckOpaque, AnOpaqueStackBufferEndsWithItsScope) {
  const std::string scenario = "%r = \"x.load\"(%p) : (!x.ptr) -> i8";
  expectUnknown(body, "%p = \"x.alloca\"() : () -> !x.ptr\n" + scenario, R"(
    %p = memref.alloca_scope -> !x.ptr {
      %q = "x.alloca"() : () -> !x.ptr
      memref.alloca_scope.return %q : !x.ptr
    }
    )" + scenario);
}

TEST_F(CheckOpaque, AnOpSeesTheBitsOfANaN) {
  const auto given = [](const std::string &bits) {
    return "%nan = arith.constant " + bits + " : f32\n%r = \"x.op\"(%nan) : (f32) -> i8";
  };
  expectUnknown(body, given("0x7FC00000"), given("0x7FC00001"));
}

TEST_F(CheckOpaque, ARegionWithoutATerminatorShowsItsLastResult) {
  const auto holding = [](const std::string &number) {
    return "%r = \"x.config\"() ({ %k = arith.constant " + number + " : i8 }) : () -> i8";
  };
  expectUnknown(body, holding("1"), holding("2"));
}

TEST_F(CheckOpaque, AnUnregisteredAttributeMayNameASymbol) {
  expectUnknown(R"(
    func.func @f() {
      "x.launch"() {target = #x.ref<@named>} : () -> ()
      return
    }
    func.func private @named() -> i8 {
      %r = arith.constant $ : i8
      return %r : i8
    })",
                "0", "1");
}

TEST_F(CheckOpaque, ElidedConstantsGoByTheirNames) {
  const auto holding = [](const std::string &name) {
    return "func.func @f() -> tensor<2xi8> {\n%r = arith.constant dense_resource<" + name +
           "> : tensor<2xi8>\nreturn %r : tensor<2xi8>\n}";
  };
  EXPECT_EQ(check(holding("w"), holding("w_7")).verdict, Verdict::Unknown);
}

TEST_F(CheckOpaque, ValuesOfOpaqueTypesCanBePassedOn) {
  constexpr const char *pattern = R"(
    func.func @f(%a: !x.type, %b: !x.type, %n: i8) -> (!x.type, i8) {
      %true = arith.constant true
      %one = arith.constant 1 : i8
      %chosen = arith.select %true, %a, %b : !x.type
      return $ : !x.type, i8
    })";
  EXPECT_EQ(judge(pattern, "%chosen, %n", "%a, %n"), "proved");
  EXPECT_THAT(judge(pattern, "%a, %n", "%b, %n"), HasSubstr("no semantics for !x.type"));
  EXPECT_THAT(judge(pattern, "%a, %n", "%a, %one"), StartsWith("wrong (value)"));
}

TEST_F(CheckOpaque, AnElidedConstantHoldsAnything) {
  constexpr const char *pattern = R"(
    func.func @f() -> i8 {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %t = arith.constant dense_resource<__elided__> : tensor<2xi8>
      %first = tensor.extract %t[%c0] : tensor<2xi8>
      %second = tensor.extract %t[%c1] : tensor<2xi8>
      %zero = arith.constant 0 : i8
      return $ : i8
    })";
  EXPECT_EQ(check(fill(pattern, "%first"), fill(pattern, "%first")).verdict, Verdict::Proved);
  expectUnknown(pattern, "%first", "%second");
  expectUnknown(pattern, "%first", "%zero");
}

TEST_F(CheckOpaque, RunsTellElidedWeightsFromOthers) {
  const std::string pattern = R"(
    func.func @f(%x: tensor<64xf32>) -> tensor<64xf32> {
      %w = arith.constant $ : tensor<64xf32>
      %r = arith.addf %x, %w : tensor<64xf32>
      return %r : tensor<64xf32>
    })";
  for (const char *other : {"dense<0.0>", "dense<1.0>", "dense_resource<bias>"}) {
    const CheckResult result = check(pattern, "dense_resource<weights>", other);
    EXPECT_EQ(result.verdict, Verdict::Unknown) << other;
    EXPECT_FALSE(result.tested) << other;
  }
}

TEST_F(CheckOpaque, ElidedElementsMayBeZeroOrNegative) {
  const std::string pattern = R"(
    func.func @f() -> tensor<1xi32> {
      %w = arith.constant dense_resource<weights> : tensor<1xi32>
      $
      return %r : tensor<1xi32>
    })";
  const char *const same = "%r = arith.ori %w, %w : tensor<1xi32>";
  for (const char *other :
       {"%r = math.absi %w : tensor<1xi32>", "%one = arith.divui %w, %w : tensor<1xi32>\n"
                                             "%r = arith.muli %w, %one : tensor<1xi32>"}) {
    const CheckResult result = check(pattern, same, other);
    EXPECT_EQ(result.verdict, Verdict::Unknown) << other;
    EXPECT_FALSE(result.tested) << other;
  }
}

TEST_F(CheckOpaque, WhatHasNoSemanticsMayWriteTheGlobalsThatItNames) {
  const std::string reader = R"(
    memref.global "private" @g : memref<i32> = dense<0>
    func.func @get() -> i32 {
      %zero = arith.constant 0 : i32
      %p = memref.get_global @g : memref<i32>
      %loaded = memref.load %p[] : memref<i32>
      return $ : i32
    })";
  const std::string store = R"(
    %one = arith.constant 1 : i32
    %p = memref.get_global @g : memref<i32>
    memref.store %one, %p[] : memref<i32>)";
  options.function = "get";
  EXPECT_EQ(judge(reader, "%loaded", "%zero"), "proved");
  const std::string address = R"( -> memref<i32> {
      %p = memref.get_global @g : memref<i32>
      return %p : memref<i32>
    })";
  const std::string set = "func.func private @set() {" + store + "\nreturn }\n";
  const std::string launch = R"(
    func.func @launch() {
      %f = func.constant @set : () -> ()
      "x.launch"(%f) : (() -> ()) -> ()
      return
    })";
  const std::string storeThroughAddress = R"(
    emitc.func @poke() {
      %one = arith.constant 1 : i32
      %p = func.call @address() : () -> memref<i32>
      memref.store %one, %p[] : memref<i32>
      emitc.return
    })";
  const std::string callPicked = R"(
    func.func private @pick() -> (() -> ()) {
      %f = func.constant @set : () -> ()
      return %f : () -> ()
    }
    emitc.func @poke() {
      %f = func.call @pick() : () -> (() -> ())
      func.call_indirect %f() : () -> ()
      emitc.return
    })";
  const std::string exportNested = R"(
    "x.table"() ({ "x.entry"() {sym_name = "in", writes = @g} : () -> () })
        {sym_name = "table", sym_visibility = "private"} : () -> ()
    "x.export"() {sym_name = "export", entry = @table::@in} : () -> ())";
  const std::vector<std::string> writers = {
      "emitc.func @poke() {" + store + "\nemitc.return }",
      R"("foo.initializer"() {global = @g} : () -> ())",
      "func.func @address(%unused: () -> ())" + address,
      "func.func private @address()" + address + storeThroughAddress,
      set + launch,
      set + callPicked,
      set + "util.global public @handler = #x.ref<@set> : !x.fn",
      set + "ml_program.global public @handler(#x.ref<@set> : !x.fn) : !x.fn",
      exportNested};
  for (const std::string &writer : writers)
    EXPECT_EQ(check(fill(writer + reader, "%loaded"), fill(writer + reader, "%zero")).verdict,
              Verdict::Unknown)
        << writer;
}

TEST_F(CheckOpaque, AValueMayLeadToTheSymbolsThatItsGlobalOrItsTypeNames) {
  const auto reading = [](const std::string &handler, const std::string &call) {
    return handler + R"(
      util.global private mutable @g = 0 : i32
      func.func private @set() {
        %one = arith.constant 1 : i32
        util.global.store %one, @g : i32
        return
      }
      func.func @fire() -> i32 {
        )" +
           call + R"(
        %loaded = util.global.load @g : i32
        %zero = arith.constant 0 : i32
        return $ : i32
      })";
  };
  const std::string callHandler = R"(
    %handler = util.global.load @handler : !x.fn
    "x.call"(%handler) : (!x.fn) -> ())";
  const std::string global = "util.global private @handler = ";
  EXPECT_EQ(judge(reading(global + "#x.null : !x.fn", callHandler), "%loaded", "%zero"), "proved");
  for (const std::string &module :
       {reading(global + "#x.ref<@set> : !x.fn", callHandler),
        reading(global + "#x.address<@g> : !x.fn", callHandler),
        reading("", R"(%closure = "x.run"() : () -> !x.closure<@set>)")})
    EXPECT_EQ(check(fill(module, "%loaded"), fill(module, "%zero")).verdict, Verdict::Unknown)
        << module;
}

TEST_F(CheckOpaque, AFunctionWithoutSemanticsLeavesImmutableGlobalsAlone) {
  options.function = "get";
  EXPECT_EQ(judge(R"(
    util.global private @k = 3 : i32
    func.func @other(%f: () -> ()) { return }
    func.func @get() -> i32 {
      %loaded = util.global.load @k : i32
      %three = arith.constant 3 : i32
      return $ : i32
    })",
                  "%loaded", "%three"),
            "proved");
}

TEST_F(CheckOpaque, ResourcesGoByTheirBytes) {
  const auto holding = [](const std::string &name, const std::string &bytes) {
    return "func.func @f() -> tensor<2xi8> {\n%r = arith.constant dense_resource<" + name +
           "> : tensor<2xi8>\nreturn %r : tensor<2xi8>\n}\n{-# dialect_resources: {builtin: {" +
           name + ": \"0x01000000" + bytes + "\"}} #-}";
  };
  EXPECT_FALSE(check(holding("a", "0102"), holding("a", "0102")).changed);
  EXPECT_EQ(judge(holding("b", "0102"), holding("c", "0102")), "proved");
  EXPECT_THAT(judge(holding("d", "0102"), holding("d", "0103")),
              HasSubstr("element [1] of result 0 of f(): before, 2; after, 3"));
}

} // namespace
} // namespace assay
