// The `llvm` dialect: each rule of the LangRef beside a rewrite that breaks it.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckLlvm : public CheckFixture {
protected:
  const testing::Matcher<std::string> isProved = testing::Eq("proved");
  const testing::Matcher<std::string> isWrong = testing::StartsWith("wrong");
  const testing::Matcher<std::string> isUnknown = testing::StartsWith("unknown");

  static constexpr const char *onIntegers = R"(
    llvm.func @malloc(i64) -> !llvm.ptr
    llvm.func @free(!llvm.ptr)
    llvm.func @f(%x: i32 {llvm.noundef}, %y: i32 {llvm.noundef}) -> i32 {
      %one = llvm.mlir.constant(1 : i64) : i64
      %eight = llvm.mlir.constant(8 : i64) : i64
      $
      llvm.return %r : i32
    })";

  /// The input returns %x.
  std::string judgeAgainstX(llvm::StringRef body) {
    return judge(onIntegers, "%r = llvm.or %x, %x : i32", body);
  }
};

TEST_F(CheckLlvm, AFlagMayBeDroppedButNotAdded) {
  for (const auto &[plain, flagged] :
       {std::pair("%r = llvm.add %x, %y : i32", "%r = llvm.add %x, %y overflow<nuw> : i32"),
        {"%r = llvm.or %x, %y : i32", "%r = llvm.or disjoint %x, %y : i32"},
        {"%r = llvm.lshr %x, %y : i32", "%r = llvm.lshr exact %x, %y : i32"}}) {
    EXPECT_THAT(judge(onIntegers, flagged, plain), isProved) << flagged;
    EXPECT_THAT(judge(onIntegers, plain, flagged), isWrong) << flagged;
  }
}

TEST_F(CheckLlvm, AFunnelShiftTakesItsAmountModuloTheWidth) {
  const auto rotate = [](const std::string &amount) {
    return "%n = llvm.mlir.constant(" + amount +
           " : i32) : i32\n %r = llvm.intr.fshl(%x, %y, %n) : (i32, i32, i32) -> i32";
  };
  EXPECT_THAT(judgeAgainstX(rotate("64")), isProved);
  EXPECT_THAT(judgeAgainstX(rotate("33")), isWrong);
}

TEST_F(CheckLlvm, AnAggregateKeepsItsMembersApart) {
  const auto member = [](const std::string &position) {
    return R"(%e = llvm.mlir.poison : !llvm.struct<(i32, array<2 x i32>)>
      %a = llvm.insertvalue %x, %e[1, 1] : !llvm.struct<(i32, array<2 x i32>)>
      %b = llvm.insertvalue %y, %a[0] : !llvm.struct<(i32, array<2 x i32>)>
      %r = llvm.extractvalue %b[)" +
           position + "] : !llvm.struct<(i32, array<2 x i32>)>";
  };
  EXPECT_THAT(judgeAgainstX(member("1, 1")), isProved);
  EXPECT_THAT(judgeAgainstX(member("0")), isWrong);
  EXPECT_THAT(judgeAgainstX(member("1, 0")), isWrong);
}

TEST_F(CheckLlvm, AnAccessMustStayInsideItsObject) {
  const auto through = [](const std::string &index) {
    return R"(%p = llvm.alloca %eight x i32 : (i64) -> !llvm.ptr
      %q = llvm.getelementptr %p[)" +
           index + R"(] : (!llvm.ptr) -> !llvm.ptr, i32
      llvm.store %x, %q : i32, !llvm.ptr
      %r = llvm.load %q : !llvm.ptr -> i32)";
  };
  EXPECT_THAT(judgeAgainstX(through("7")), isProved);
  EXPECT_THAT(judgeAgainstX(through("8")), isWrong);
  EXPECT_THAT(judgeAgainstX(through("-1")), isWrong);
}

TEST_F(CheckLlvm, MemoryIsLittleEndian) {
  const auto byteAt = [](const std::string &offset) {
    return R"(%p = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
      llvm.store %x, %p : i32, !llvm.ptr
      %q = llvm.getelementptr %p[)" +
           offset + R"(] : (!llvm.ptr) -> !llvm.ptr, i8
      %b = llvm.load %q : !llvm.ptr -> i8
      %r = llvm.zext %b : i8 to i32)";
  };
  const char *lowest = "%b = llvm.trunc %x : i32 to i8\n %r = llvm.zext %b : i8 to i32";
  EXPECT_THAT(judge(onIntegers, lowest, byteAt("0")), isProved);
  EXPECT_THAT(judge(onIntegers, lowest, byteAt("3")), isWrong);
}

TEST_F(CheckLlvm, AStructHasPaddingUnlessItIsPacked) {
  const auto at = [](const std::string &type) {
    return R"(%p = llvm.alloca %eight x i32 : (i64) -> !llvm.ptr
      llvm.store %y, %p : i32, !llvm.ptr
      %second = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
      llvm.store %x, %second : i32, !llvm.ptr
      %q = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<)" +
           type + ">\n %r = llvm.load %q {alignment = 1} : !llvm.ptr -> i32";
  };
  EXPECT_THAT(judgeAgainstX(at("(i8, i32)")), isProved);
  EXPECT_THAT(judgeAgainstX(at("packed (i8, i32)")), isWrong);
}

TEST_F(CheckLlvm, FreedMemoryIsNotUsedAgain) {
  const std::string start = R"(%p = llvm.call @malloc(%eight) : (i64) -> !llvm.ptr
      llvm.store %x, %p : i32, !llvm.ptr
  )";
  const std::string load = "%r = llvm.load %p : !llvm.ptr -> i32\n";
  const std::string release = "llvm.call @free(%p) : (!llvm.ptr) -> ()\n";
  EXPECT_THAT(judgeAgainstX(start + load + release), isProved);
  EXPECT_THAT(judgeAgainstX(start + release + load), isWrong);
  EXPECT_THAT(judgeAgainstX(start + load + release + release), isWrong);
}

TEST_F(CheckLlvm, OnlyMemmoveMayOverlap) {
  const auto copy = [](const std::string &name) {
    return R"(%p = llvm.alloca %eight x i32 : (i64) -> !llvm.ptr
      %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32
      llvm.store %x, %p : i32, !llvm.ptr
      "llvm.intr.)" +
           name + R"("(%q, %p, %eight) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
      %r = llvm.load %q : !llvm.ptr -> i32)";
  };
  EXPECT_THAT(judgeAgainstX(copy("memmove")), isProved);
  EXPECT_THAT(judgeAgainstX(copy("memcpy")), isWrong);
}

TEST_F(CheckLlvm, PointerArgumentsMayAlias) {
  const char *pattern = R"(
    llvm.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %x: i32, %y: i32) -> i32 {
      llvm.store %x, %p : i32, !llvm.ptr
      llvm.store %y, %q : i32, !llvm.ptr
      $ : i32
    })";
  const auto loadFrom = [](const std::string &pointer) {
    return "%r = llvm.load " + pointer + " : !llvm.ptr -> i32\n llvm.return %r";
  };
  EXPECT_THAT(judge(pattern, loadFrom("%q"), "llvm.return %y"), isProved);
  EXPECT_THAT(judge(pattern, loadFrom("%p"), "llvm.return %x"), testing::StartsWith("conditional"));
}

TEST_F(CheckLlvm, AVolatileLoadIsNotDropped) {
  const char *pattern = "llvm.func @f(%p: !llvm.ptr) { $ \n llvm.return }";
  EXPECT_THAT(judge(pattern, "%v = llvm.load %p : !llvm.ptr -> i32", ""), isProved);
  EXPECT_THAT(judge(pattern, "%v = llvm.load volatile %p : !llvm.ptr -> i32", ""), isUnknown);
}

TEST_F(CheckLlvm, AConstantGlobalHasItsValue) {
  const char *pattern = R"(
    llvm.mlir.global internal constant @table(dense<[3, 5]> : tensor<2xi32>) : !llvm.array<2 x i32>
    llvm.func @f() -> i32 {
      $
      llvm.return %r : i32
    })";
  const char *second = R"(%p = llvm.mlir.addressof @table : !llvm.ptr
      %q = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i32>
      %r = llvm.load %q : !llvm.ptr -> i32)";
  EXPECT_THAT(judge(pattern, second, "%r = llvm.mlir.constant(5 : i32) : i32"), isProved);
  EXPECT_THAT(judge(pattern, second, "%r = llvm.mlir.constant(3 : i32) : i32"), isWrong);
}

TEST_F(CheckLlvm, AReturnOfOtherTypesThanItsFunctionHasNoMeaning) {
  const char *pattern = "func.func @f(%x: i32, %y: f32) -> i32 { $ }";
  EXPECT_THAT(judge(pattern, "return %x : i32", "llvm.return %x : i32"), isProved);
  EXPECT_THAT(judge(pattern, "return %x : i32", "llvm.return %y : f32"), isUnknown);
}

TEST_F(CheckLlvm, ALocalVariableHoldsAPointer) {
  const std::string spilled = R"(
      %pair = llvm.alloca %eight x i32 : (i64) -> !llvm.ptr
      %next = llvm.getelementptr %pair[1] : (!llvm.ptr) -> !llvm.ptr, i32
      llvm.store %x, %pair : i32, !llvm.ptr
      llvm.store %y, %next : i32, !llvm.ptr
      %local = llvm.alloca %one x !llvm.struct<(ptr, ptr)> : (i64) -> !llvm.ptr
      %field = llvm.getelementptr %local[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, ptr)>
      llvm.store %pair, %local : !llvm.ptr, !llvm.ptr
      llvm.store %next, %field : !llvm.ptr, !llvm.ptr
      %p = llvm.load $ : !llvm.ptr -> !llvm.ptr
      %r = llvm.load %p : !llvm.ptr -> i32)";
  EXPECT_THAT(judgeAgainstX(fill(spilled, "%local")), isProved);
  EXPECT_THAT(judgeAgainstX(fill(spilled, "%field")), isWrong);
}

TEST_F(CheckLlvm, AnIndirectCallGoesToTheFunctionThatItsPointerNames) {
  const char *pattern = R"(
    llvm.func internal @same(%x: i32) -> i32 attributes {sym_visibility = "private"} {
      llvm.return %x : i32
    }
    llvm.func internal @twice(%x: i32) -> i32 attributes {sym_visibility = "private"} {
      %r = llvm.add %x, %x : i32
      llvm.return %r : i32
    }
    llvm.func @f(%x: i32) -> i32 {
      %same = llvm.mlir.addressof @same : !llvm.ptr
      %twice = llvm.mlir.addressof @twice : !llvm.ptr
      %r = $
      llvm.return %r : i32
    })";
  const char *indirect = "llvm.call %twice(%x) : !llvm.ptr, (i32) -> i32";
  EXPECT_THAT(judge(pattern, indirect, "llvm.call @twice(%x) : (i32) -> i32"), isProved);
  EXPECT_THAT(judge(pattern, indirect, "llvm.call %same(%x) : !llvm.ptr, (i32) -> i32"), isWrong);
}

TEST_F(CheckLlvm, AGatherReadsOnlyItsActiveLanes) {
  const std::string gathered = R"(
      %p = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
      llvm.store %x, %p : i32, !llvm.ptr
      %places = llvm.mlir.constant(dense<[0, 9]> : vector<2xi32>) : vector<2xi32>
      %mask = llvm.mlir.constant(dense<[true, $]> : vector<2xi1>) : vector<2xi1>
      %lanes = llvm.getelementptr %p[%places]
          : (!llvm.ptr, vector<2xi32>) -> vector<2x!llvm.ptr>, i32
      %both = llvm.intr.masked.gather %lanes, %mask, %places {alignment = 4 : i32}
          : (vector<2x!llvm.ptr>, vector<2xi1>, vector<2xi32>) -> vector<2xi32>
      %zero = llvm.mlir.constant(0 : i32) : i32
      %r = llvm.extractelement %both[%zero : i32] : vector<2xi32>)";
  EXPECT_THAT(judgeAgainstX(fill(gathered, "false")), isProved);
  EXPECT_THAT(judgeAgainstX(fill(gathered, "true")), isWrong);
}

TEST_F(CheckLlvm, APredicatedReductionEndsAtItsLength) {
  const std::string reduced = R"(
      %terms = llvm.mlir.constant(dense<[5, 0, 7]> : vector<3xi32>) : vector<3xi32>
      %mask = llvm.mlir.constant(dense<[false, true, true]> : vector<3xi1>) : vector<3xi1>
      %length = llvm.mlir.constant($ : i32) : i32
      %r = "llvm.intr.vp.reduce.add"(%x, %terms, %mask, %length)
          : (i32, vector<3xi32>, vector<3xi1>, i32) -> i32)";
  EXPECT_THAT(judgeAgainstX(fill(reduced, "2")), isProved);
  EXPECT_THAT(judgeAgainstX(fill(reduced, "3")), isWrong);
}

TEST_F(CheckLlvm, ACastMakesAVectorOfOneLane) {
  const std::string cast = R"(
      %v = builtin.unrealized_conversion_cast $ : i32 to vector<1xi32>
      %r = vector.extract %v[0] : i32 from vector<1xi32>)";
  EXPECT_THAT(judgeAgainstX(fill(cast, "%x")), isProved);
  EXPECT_THAT(judgeAgainstX(fill(cast, "%y")), isWrong);
}

TEST_F(CheckLlvm, AStoreOutsideTheLifetimeIsUndefined) {
  const std::string marked = R"(
      %p = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
      llvm.intr.lifetime.start %p : !llvm.ptr
      $
      llvm.store %x, %p : i32, !llvm.ptr
      %r = llvm.load %p : !llvm.ptr -> i32)";
  EXPECT_THAT(judgeAgainstX(fill(marked, "")), isProved);
  EXPECT_THAT(judgeAgainstX(fill(marked, "llvm.intr.lifetime.end %p : !llvm.ptr")), isWrong);
}

TEST_F(CheckLlvm, AGlobalMayTakeItsValueFromAnInitializer) {
  const char *pattern = R"(
    llvm.mlir.global internal constant @g() : i32 {
      %v = $ : i32
      llvm.return %v : i32
    }
    llvm.func @f() -> i32 {
      %p = llvm.mlir.addressof @g : !llvm.ptr
      %r = llvm.load %p : !llvm.ptr -> i32
      llvm.return %r : i32
    })";
  EXPECT_THAT(judge(pattern, "llvm.mlir.zero", "llvm.mlir.constant(0 : i32)"), isProved);
  EXPECT_THAT(judge(pattern, "llvm.mlir.zero", "llvm.mlir.constant(7 : i32)"), isWrong);
}

TEST_F(CheckLlvm, AStrideInBytesMustKeepToTheElements) {
  const char *pattern = R"(
    func.func @f(%m: memref<4xi32>, %i: i64) -> i32 {
      %p = builtin.unrealized_conversion_cast %m : memref<4xi32> to !llvm.ptr
      %two = arith.constant 2 : i64
      %halves = arith.shli %i, %two overflow<nsw> : i64
      %odd = arith.addi %halves, %two : i64
      %q = llvm.getelementptr $
      %r = llvm.load %q : !llvm.ptr -> i32
      return %r : i32
    })";
  const char *inBytes = "%p[%halves] : (!llvm.ptr, i64) -> !llvm.ptr, i8";
  EXPECT_THAT(judge(pattern, inBytes, "%p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32"), isProved);
  EXPECT_THAT(judge(pattern, inBytes, "%p[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i8"), isWrong);
}

TEST_F(CheckLlvm, ALocalThatHoldsAPointerHasBoundsInNestedRegions) {
  const char *pattern = R"(
    func.func @f(%p: !llvm.ptr, %c: i1, %x: i64) -> i64 {
      %one = arith.constant 1 : i64
      %local = llvm.alloca %one x !llvm.struct<(ptr, i64)> : (i64) -> !llvm.ptr
      llvm.store %p, %local : !llvm.ptr, !llvm.ptr
      %second = llvm.getelementptr %local[1] : (!llvm.ptr) -> !llvm.ptr, i64
      %third = llvm.getelementptr %local[2] : (!llvm.ptr) -> !llvm.ptr, i64
      llvm.store %one, %second : i64, !llvm.ptr
      scf.if %c {
        $
      }
      %r = llvm.load %second : !llvm.ptr -> i64
      return %r : i64
    })";
  EXPECT_THAT(judge(pattern, "", "llvm.store %one, %second : i64, !llvm.ptr"), isProved);
  EXPECT_THAT(judge(pattern, "", "llvm.store %x, %second : i64, !llvm.ptr"), isWrong);
  EXPECT_THAT(judge(pattern, "", "llvm.store %x, %third : i64, !llvm.ptr"), isWrong);
}

TEST_F(CheckLlvm, AddressesWrapAtTheWidthOfThePointer) {
  const char *pattern = R"(
    module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>} {
      llvm.func @f(%p: !llvm.ptr, %i: i64) -> i1 {
        %zero = llvm.mlir.constant(0 : i64) : i64
        %q = llvm.getelementptr %p[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
        %r = llvm.icmp "eq" $
        llvm.return %r : i1
      }
    })";
  EXPECT_THAT(judge(pattern, "%p, %q : !llvm.ptr", "%i, %zero : i64"), isWrong);
}

} // namespace
} // namespace assay
