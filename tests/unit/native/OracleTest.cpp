#include "tests/native/Oracle.h"

#include "fuzz/generate/Generator.h"
#include "interpreter/semantics/Lowering.h"
#include "tests/unit/ParsedModules.h"

#include "llvm/Support/FormatVariadic.h"

#include <gmock/gmock.h>

using namespace assay;
using namespace assay::native;
using testing::HasSubstr;

namespace {

class OracleTest : public testing::Test {
protected:
  OracleResult compare(mlir::ModuleOp module) {
    llvm::Expected<OracleResult> result = oracle.compare(module, options);
    if (result)
      return std::move(*result);
    ADD_FAILURE() << llvm::toString(result.takeError());
    return {};
  }

  /// Empty if the two agree.
  std::string differenceIn(llvm::StringRef text) {
    const OracleResult result = compare(modules.parse(text));
    EXPECT_GT(result.comparedRuns, 0U);
    return result.disagreement ? result.disagreement->difference : "";
  }

  /// The module agrees until `opName` gets the rule of `otherName`.
  std::string differenceWhen(llvm::StringRef opName, llvm::StringRef otherName,
                             llvm::StringRef text) {
    EXPECT_EQ(differenceIn(text), "");
    semantics.addShaped(opName, semantics.find(opName)->knownAttributes,
                        semantics.find(otherName)->lower);
    return differenceIn(text);
  }

  /// The module agrees until the interpreter ignores `opName`.
  std::string differenceWithout(llvm::StringRef opName, llvm::StringRef text) {
    semantics.add("nothing", {}, [](Lowering &, mlir::Operation *) {});
    return differenceWhen(opName, "nothing", text);
  }

  ParsedModules modules;
  Semantics semantics = Semantics::builtin();
  Oracle oracle{modules.context, semantics};
  OracleOptions options = [] {
    OracleOptions thorough;
    thorough.sampledUses = 32;
    return thorough;
  }();
};

TEST_F(OracleTest, CatchesAWrongRuleOnGeneratedModules) {
  const Generator generator = llvm::cantFail(Generator::create({.dialects = {"arith"}}));
  const auto countDisagreements = [&] {
    return llvm::count_if(llvm::seq(60), [&](int seed) {
      return compare(*generator.generate(modules.context, bytesFromSeed(seed)))
          .disagreement.has_value();
    });
  };
  EXPECT_EQ(countDisagreements(), 0);
  semantics.add("arith.subi", {"overflowFlags"}, semantics.find("arith.addi")->lower);
  EXPECT_GT(countDisagreements(), 0);
}

TEST_F(OracleTest, SeesAResultOfAnOddWidth) {
  EXPECT_THAT(differenceWhen("arith.maxsi", "arith.maxui", R"(
    func.func @f(%a: i77, %b: i77) -> (i77, i77) {
      %max = arith.maxsi %a, %b : i77
      return %a, %max : i77, i77
    })"),
              HasSubstr("value 1 of a return"));
}

TEST_F(OracleTest, SeesTheArgumentsOfAnExternalCall) {
  EXPECT_THAT(differenceWhen("arith.addf", "arith.subf", R"(
    func.func private @exp(bf16) -> bf16
    func.func @f(%a: bf16) {
      %reply = func.call @exp(%a) : (bf16) -> bf16
      %sum = arith.addf %a, %reply : bf16
      %unused = func.call @exp(%sum) : (bf16) -> bf16
      return
    })"),
              HasSubstr("value 0 of a call of exp"));
}

TEST_F(OracleTest, SeesAMissingExternalCall) {
  EXPECT_THAT(differenceWithout("func.call", R"(
    func.func private @tick()
    func.func @f() {
      func.call @tick() : () -> ()
      return
    })"),
              HasSubstr("interpreted, a return; native, a call of tick"));
}

TEST_F(OracleTest, SeesAFailedAssertion) {
  EXPECT_THAT(differenceWithout("cf.assert", R"(
    func.func @f(%holds: i1) {
      cf.assert %holds, "no"
      return
    })"),
              HasSubstr("native, a failed assertion"));
}

TEST_F(OracleTest, SeesAPublicGlobalOfANestedModule) {
  EXPECT_THAT(differenceWithout("util.global.store", R"(
    module @empty {}
    module @inner {
      util.global public mutable @g = 3 : i8
      util.func @set(%x: i8) {
        util.global.store %x, @g : i8
        util.return
      }
    })"),
              HasSubstr("inner::g"));
}

TEST_F(OracleTest, SeesMemoryBehindAPointer) {
  EXPECT_THAT(differenceWithout("util.global.store.indirect", R"(
    util.func @set(%x: f16, %to: !util.ptr<f16>) {
      util.global.store.indirect %x, %to : f16 -> !util.ptr<f16>
      util.return
    })"),
              HasSubstr("&1 at a return"));
}

TEST_F(OracleTest, SkipsUndefinedRuns) {
  const OracleResult result = compare(modules.parse(R"(
    func.func @f(%a: i32) -> i32 {
      %zero = arith.constant 0 : i32
      %quotient = arith.divui %a, %zero : i32
      return %quotient : i32
    })"));
  EXPECT_EQ(result.comparedRuns, 0U);
  EXPECT_THAT(result.skippedRuns,
              testing::ElementsAre(testing::Pair("undefined behaviour", options.sampledUses)));
}

TEST_F(OracleTest, SeesTheElementsOfATensorAndOfAVector) {
  for (const std::string type : {"tensor<?x2xi7>", "vector<3x2xi7>"}) {
    semantics = Semantics::builtin();
    EXPECT_THAT(differenceWhen("arith.andi", "arith.xori",
                               llvm::formatv(R"(
    func.func @f(%a: {0}) -> {0} {{
      %same = arith.andi %a, %a : {0}
      return %same : {0}
    })",
                                             type)
                                   .str()),
                testing::ContainsRegex("element [0-9]+ of value 0"));
  }
}

TEST_F(OracleTest, SeesAPublicGlobalThatIsShaped) {
  for (const std::string type : {"tensor<3xi65>", "vector<3xi1>"}) {
    semantics = Semantics::builtin();
    EXPECT_THAT(differenceWithout("util.global.store", llvm::formatv(R"(
    util.global public mutable @g : {0}
    util.func @swap(%new: {0}) -> {0} {{
      %old = util.global.load @g : {0}
      util.global.store %new, @g : {0}
      util.return %old : {0}
    })",
                                                                     type)
                                                           .str()),
                HasSubstr("of g at a return"));
  }
}

TEST_F(OracleTest, SeesMemoryThatIsPassedIn) {
  EXPECT_THAT(differenceWithout("memref.copy", R"(
    func.func @f(%to: memref<2xf32, strided<[?], offset: ?>>, %x: f32) {
      %from = memref.alloca() : memref<2xf32>
      linalg.fill ins(%x : f32) outs(%from : memref<2xf32>)
      memref.copy %from, %to : memref<2xf32> to memref<2xf32, strided<[?], offset: ?>>
      return
    })"),
              HasSubstr("of &1 at a return"));
}

TEST_F(OracleTest, SeesWhichBufferIsHandedOut) {
  EXPECT_THAT(differenceWhen("memref.cast", "bufferization.clone", R"(
    func.func @f(%buffer: memref<2xi8>) -> memref<2xi8> {
      %same = memref.cast %buffer : memref<2xi8> to memref<2xi8>
      return %same : memref<2xi8>
    })"),
              HasSubstr("the object behind value 0"));
}

TEST_F(OracleTest, SeesAnInexactValueOnlyWithATolerance) {
  constexpr llvm::StringLiteral text = R"(
    func.func @f(%x: f32) -> f32 {
      %y = math.sin %x : f32
      return %y : f32
    })";
  EXPECT_EQ(differenceWhen("math.sin", "math.tan", text), "");
  options.tolerance = 4;
  semantics = Semantics::builtin();
  EXPECT_THAT(differenceWhen("math.sin", "math.tan", text), HasSubstr("value 0"));
}

TEST_F(OracleTest, AgreesOnPrintsOfEveryType) {
  for (const char *type : {"i1", "i7", "i8", "i33", "i64", "index", "f16", "bf16", "f32", "f64"})
    EXPECT_EQ(differenceIn(llvm::formatv(R"(
      func.func @f(%x: {0}, %lone: vector<{0}>, %one: vector<1x{0}>, %rows: vector<2x1x3x{0}>) {{
        vector.print %x : {0}
        vector.print %lone : vector<{0}> punctuation <comma>
        vector.print %one : vector<1x{0}> punctuation <no_punctuation>
        vector.print %rows : vector<2x1x3x{0}> punctuation <close>
        return
      })",
                                         type)
                               .str()),
              "")
        << type;
}

TEST_F(OracleTest, SeesPrintedTextAmongExternalCalls) {
  EXPECT_THAT(differenceWithout("vector.print", R"(
    func.func private @read() -> i8
    func.func @f() -> i8 {
      vector.print str ""
      vector.print str "a\00b"
      %x = call @read() : () -> i8
      vector.print punctuation <open>
      return %x : i8
    })"),
              HasSubstr(R"(interpreted, a call of read; native, a print of "a")"));
}

TEST_F(OracleTest, SeesAPrintedNumber) {
  EXPECT_THAT(differenceWhen("arith.maxsi", "arith.maxui", R"(
    func.func @f(%a: vector<2xi8>, %b: vector<2xi8>) {
      %max = arith.maxsi %a, %b : vector<2xi8>
      vector.print %max : vector<2xi8>
      return
    })"),
              HasSubstr("a printed number"));
}

TEST_F(OracleTest, ASliceWithGapsLeavesARegionWhole) {
  EXPECT_EQ(differenceIn(R"(
    func.func @f(%t: tensor<3x3xi32>) -> i32 {
      %one = arith.constant 1 : index
      %two = arith.constant 2 : index
      %left = scf.execute_region -> tensor<3x?xi32> {
        %slice = tensor.extract_slice %t[0, 0] [3, %two] [1, 1] : tensor<3x3xi32> to tensor<3x?xi32>
        scf.yield %slice : tensor<3x?xi32>
      }
      %zero = arith.constant 0 : i32
      %changed = tensor.insert %zero into %left[%one, %one] : tensor<3x?xi32>
      %r = tensor.extract %changed[%two, %one] : tensor<3x?xi32>
      return %r : i32
    })"),
            "");
}

} // namespace
