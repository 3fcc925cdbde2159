// Memrefs: aliasing, lifetimes, and what is handed out.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using CheckMemory = CheckFixture;

constexpr const char *twoArguments = R"(
  memref.global @g : memref<4xi8> = dense<1>
  func.func private @outside()
  func.func @f(%a: memref<4xi8>, %b: memref<4xi8>, %x: i8) -> i8 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %g = memref.get_global @g : memref<4xi8>
    $
    return %r : i8
  })";

TEST_F(CheckMemory, ArgumentsMayOverlapEachOtherAndPublicGlobals) {
  const std::string store = "memref.store %x, %a[%c0] : memref<4xi8>\n";
  for (const char *place : {"%b[%c0]", "%b[%c3]", "%g[%c0]"}) {
    const std::string load = "%r = memref.load " + std::string(place) + " : memref<4xi8>\n";
    EXPECT_THAT(judge(twoArguments, store + load, load + store), StartsWith("conditional (value)"));
  }
  // An argument that started at the global's last element would not fit into it.
  for (const char *place : {"%a[%c3]", "%g[%c3]"}) {
    const std::string load = "%r = memref.load " + std::string(place) + " : memref<4xi8>\n";
    EXPECT_EQ(judge(twoArguments, store + load, load + store), "proved");
  }
}

TEST_F(CheckMemory, ExternalFunctionsReachOnlyWhatIsShared) {
  const auto forwarding = [&](const std::string &buffer) {
    const std::string start = "%own = memref.alloca() : memref<4xi8>\nmemref.store %x, " + buffer +
                              "[%c0] : memref<4xi8>\nfunc.call @outside() : () -> ()\n";
    return judge(twoArguments, start + "%r = memref.load " + buffer + "[%c0] : memref<4xi8>",
                 start + "%r = arith.ori %x, %x : i8");
  };
  EXPECT_EQ(forwarding("%own"), "proved");
  EXPECT_THAT(forwarding("%a"), StartsWith("wrong (value)"));
}

TEST_F(CheckMemory, LeaksAreNotObservedButFreeingIs) {
  const std::string keep = "%r = arith.constant 0 : i8\n";
  const std::string free = keep + "memref.dealloc %a : memref<4xi8>";
  EXPECT_EQ(judge(twoArguments, free, keep), "proved");
  EXPECT_THAT(judge(twoArguments, keep, free), StartsWith("wrong"));
}

TEST_F(CheckMemory, AStoreIsSeenInAHugeBuffer) {
  constexpr const char *pattern = R"(
    func.func @f(%m: memref<1000000x1000000xi8>, %i: index, %x: i8) {
      %far = arith.constant 999999 : index
      $
      return
    })";
  const std::string store = "memref.store %x, %m[%far, %i] : memref<1000000x1000000xi8>\n";
  EXPECT_EQ(judge(pattern, store + store, store), "proved");
  EXPECT_THAT(judge(pattern, store, ""), HasSubstr("element [99999900000"));
}

constexpr const char *handsOut = R"(
  !view = memref<2xi8, strided<[?], offset: ?>>
  func.func @f(%x: i8) -> (!view, !view) {
    %one = memref.alloc() : memref<2xi8>
    %two = memref.alloc() : memref<2xi8>
    %long = memref.alloc() : memref<4xi8>
    linalg.fill ins(%x : i8) outs(%one : memref<2xi8>)
    linalg.fill ins(%x : i8) outs(%two : memref<2xi8>)
    linalg.fill ins(%x : i8) outs(%long : memref<4xi8>)
    %first = memref.cast %one : memref<2xi8> to !view
    %second = memref.cast %two : memref<2xi8> to !view
    %tail = memref.subview %long[2] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: 2>>
    %part = memref.cast %tail : memref<2xi8, strided<[1], offset: 2>> to !view
    $ : !view, !view
  })";

TEST_F(CheckMemory, AliasingAmongResultsIsObservedButAddressesAreNot) {
  EXPECT_EQ(judge(handsOut, "return %first, %second", "return %second, %first"), "proved");
  EXPECT_THAT(judge(handsOut, "return %first, %second", "return %first, %first"),
              StartsWith("wrong (value)"));
  EXPECT_THAT(judge(handsOut, "return %first, %part", "return %first, %second"),
              StartsWith("unknown"));
}

TEST_F(CheckMemory, OnlyTheVisiblePartOfAResultCanBeWrong) {
  const auto clearing = [](const std::string &index) {
    return "%zero = arith.constant 0 : i8\naffine.store %zero, %long[" + index +
           "] : memref<4xi8>\nreturn %first, %part";
  };
  EXPECT_THAT(judge(handsOut, "return %first, %part", clearing("3")),
              HasSubstr("element [1] of result 1"));
  EXPECT_THAT(judge(handsOut, "return %first, %part", clearing("0")), StartsWith("unknown"));
}

TEST_F(CheckMemory, AGlobalBufferLastsBetweenCalls) {
  constexpr const char *pattern = R"(
    memref.global "private" @last : memref<i8> = dense<0>
    func.func @swap(%x: i8) -> i8 {
      %m = memref.get_global @last : memref<i8>
      %r = memref.load %m[] : memref<i8>
      $
      return %r : i8
    })";
  EXPECT_THAT(judge(pattern, "memref.store %x, %m[] : memref<i8>", ""),
              StartsWith("wrong (value) on swap(1); swap(0)"));
}

TEST_F(CheckMemory, ADeclarationHoldsAnything) {
  constexpr const char *pattern = R"(
    memref.global "private" constant @table : memref<2xi8>
    func.func @f() -> i8 {
      %m = memref.get_global @table : memref<2xi8>
      %r = affine.load %m[$] : memref<2xi8>
      return %r : i8
    })";
  EXPECT_THAT(judge(pattern, "0", "1"), StartsWith("wrong (value) on extern table=["));
}

TEST_F(CheckMemory, WhetherACloneAliasesIsLeftOpen) {
  constexpr const char *pattern = R"(
    func.func @f(%a: memref<i8>, %x: i8) -> i8 {
      %clone = bufferization.clone %a : memref<i8> to memref<i8>
      memref.store %x, %a[] : memref<i8>
      %r = memref.load $[] : memref<i8>
      return %r : i8
    })";
  EXPECT_THAT(judge(pattern, "%clone", "%a"), StartsWith("unknown"));
}

TEST_F(CheckMemory, NeitherSideMayRelyOnToTensorBeingACopy) {
  const std::string store = "memref.store %x, %a[%c0] : memref<4xi8>\n";
  const std::string tensor = "%t = bufferization.to_tensor %a : memref<4xi8> to tensor<4xi8>\n";
  EXPECT_THAT(judge(twoArguments, "%r = memref.load %a[%c0] : memref<4xi8>\n" + store,
                    tensor + store + "%r = tensor.extract %t[%c0] : tensor<4xi8>"),
              StartsWith("unknown"));
  const std::string roundTrip = tensor + R"(
    %back = bufferization.to_buffer %t : tensor<4xi8> to memref<4xi8>
    func.call @outside() : () -> ()
    %r = memref.load )";
  EXPECT_THAT(judge(twoArguments, roundTrip + "%back[%c0] : memref<4xi8>",
                    roundTrip + "%a[%c0] : memref<4xi8>"),
              StartsWith("unknown"));
}

TEST_F(CheckMemory, AnArgumentMayBeAConstantGlobal) {
  options.model.assumed = {Assumption::WritableArguments};
  constexpr const char *pattern = R"(
    memref.global constant @g : memref<i8> = dense<1>
    func.func @f(%m: memref<i8>) {
      %x = memref.load %m[] : memref<i8>
      $
      return
    })";
  EXPECT_THAT(judge(pattern, "", "memref.store %x, %m[] : memref<i8>"),
              StartsWith("conditional (new undefined behaviour) on f(&g)"));
}

TEST_F(CheckMemory, ArgumentsComeInEveryLayoutThatKeepsElementsApart) {
  const auto isEverFalse = [&](const std::string &type, const std::string &comparison) {
    const std::string pattern = "!m = " + type + R"(
      func.func @f(%m: !m) -> i1 {
        %c2 = arith.constant 2 : index
        %base, %offset, %n:2, %s:2 = memref.extract_strided_metadata %m
            : !m -> memref<i8>, index, index, index, index, index
        %r = $
        return %r : i1
      })";
    return judge(pattern, "arith.cmpi " + comparison + " : index", "arith.constant true")
        .starts_with("wrong");
  };
  EXPECT_TRUE(isEverFalse("memref<2x2xi8, strided<[?, ?]>>", "sgt, %s#0, %s#1"));
  EXPECT_FALSE(isEverFalse("memref<2x2xi8, strided<[?, ?]>>", "ne, %s#0, %s#1"));
  EXPECT_TRUE(isEverFalse("memref<?x?xi8, strided<[2, 1]>>", "sle, %n#1, %c2"));
  EXPECT_FALSE(isEverFalse("memref<2x?xi8, strided<[2, 1]>>", "sle, %n#1, %c2"));
  EXPECT_TRUE(isEverFalse("memref<2x2xi8, strided<[-2, 1], offset: 2>>", "sgt, %s#0, %s#1"));
}

TEST_F(CheckMemory, ATensorOfTheOutputMayNotOutlastWhatItMayAlias) {
  const char *const returns = R"(
    func.func @f() -> tensor<2xi8> {
      %m = $ : memref<2xi8>
      %t = bufferization.to_tensor %m : memref<2xi8> to tensor<2xi8>
      return %t : tensor<2xi8>
    })";
  EXPECT_THAT(judge(returns, "memref.alloc()", "memref.alloca()"), StartsWith("unknown"));
  const char *const keeps = R"(
    ml_program.global private mutable @g(dense<0> : tensor<2xi8>) : tensor<2xi8>
    func.func @set(%a: memref<2xi8>) {
      %copy = memref.alloc() : memref<2xi8>
      memref.copy %a, %copy : memref<2xi8> to memref<2xi8>
      %t = bufferization.to_tensor $ : memref<2xi8> to tensor<2xi8>
      ml_program.global_store @g = %t : tensor<2xi8>
      return
    }
    func.func @get() -> tensor<2xi8> {
      %t = ml_program.global_load @g : tensor<2xi8>
      return %t : tensor<2xi8>
    })";
  EXPECT_THAT(judge(keeps, "%copy", "%a"), StartsWith("unknown"));
}

TEST_F(CheckMemory, TheOutputMayNotRelyOnACopyWhereItMayGetAnAlias) {
  const char *const module = R"(
    !loose = memref<2xi8, strided<[?], offset: ?>>
    func.func private @outside(memref<2xi8>)
    func.func @f(%a: memref<2xi8>, %t: tensor<2xi8>) -> i8 {
      %one = arith.constant 1 : index
      $
      return %v : i8
    })";
  const std::string load = "%v = memref.load %m[%one] : memref<2xi8>\n";
  const std::string call = "func.call @outside(%m) : (memref<2xi8>) -> ()\n";
  const std::string clone = "%m = bufferization.clone %a : memref<2xi8> to memref<2xi8>\n";
  const std::string copy = "%m = memref.alloc() : memref<2xi8>\n"
                           "memref.copy %a, %m : memref<2xi8> to memref<2xi8>\n";
  const std::string callOnSource = "func.call @outside(%a) : (memref<2xi8>) -> ()\n";
  EXPECT_THAT(judge(module, copy + load + call, clone + load + call), StartsWith("unknown"));
  EXPECT_THAT(judge(module, copy + callOnSource + load, clone + callOnSource + load),
              StartsWith("unknown"));
  EXPECT_EQ(judge(module, copy + load, clone + load), "proved");
  EXPECT_EQ(judge(module, clone + load + call, copy + load + call), "proved");

  const std::string extract = "%v = tensor.extract %t[%one] : tensor<2xi8>";
  const std::string loose = "%loose = bufferization.to_buffer %t : tensor<2xi8> to !loose\n";
  const std::string loadLoose = "%v = memref.load %loose[%one] : !loose\n";
  EXPECT_EQ(judge(module, extract, loose + loadLoose), "proved");
  for (const std::string &rest :
       {loadLoose + "memref.dealloc %loose : !loose",
        "%m = memref.cast %loose : !loose to memref<2xi8>\n" + load,
        "%m = memref.reinterpret_cast %loose to offset: [0], sizes: [2], strides: [1] : !loose to "
        "memref<2xi8>\n" +
            load})
    EXPECT_THAT(judge(module, extract, loose + rest), StartsWith("unknown")) << rest;
}

TEST_F(CheckMemory, ArbitraryBitsCancelWherePoisonDoesNot) {
  const std::string pattern = R"(
    func.func @f(%x: i8, %c: i1) -> i8 {
      %m = memref.alloc() : memref<2xi8>
      affine.store %x, %m[0] : memref<2xi8>
      %i = arith.index_castui %c : i1 to index
      %v = memref.load %m[%i] : memref<2xi8>
      %r = $
      return %r : i8
    })";
  for (const std::string op : {"subi", "xori"})
    EXPECT_EQ(check(pattern, "arith." + op + " %v, %v : i8", "arith.extui %c : i1 to i8").cause,
              Cause::UninitializedMemory);
}

} // namespace
} // namespace assay
