#include "harness/input/SourceFile.h"
#include "harness/input/Contexts.h"

#include "gmock/gmock.h"

namespace assay {
namespace {

using testing::HasSubstr;

class SourceFileTest : public testing::Test {
protected:
  ParsedCase parse(llvm::StringRef text, unsigned maxDepth = 1000) {
    SourceFile file = llvm::cantFail(SourceFile::fromBytes("a.mlir", text, {.depth = maxDepth}));
    return file.parse(file.cases().back(), *context);
  }

  std::unique_ptr<mlir::MLIRContext> context =
      llvm::cantFail(ContextFactory::create()).newContext();
};

TEST_F(SourceFileTest, LocationsCountFromTheStartOfTheFile) {
  const ParsedCase parsed = parse("\"a.op\"() : () -> ()\n// -----\n\n   \"b.op\"() : () -> ()");
  ASSERT_TRUE(parsed.module);
  EXPECT_EQ(parsed.module.get().getBody()->front().getLoc(),
            mlir::FileLineColLoc::get(context.get(), "a.mlir", 4, 4));
}

TEST_F(SourceFileTest, OnlyAMarkerOnALineOfItsOwnSplits) {
  const SourceFile file = llvm::cantFail(SourceFile::fromBytes("a.mlir", R"(
    "a.op"() {text = "// -----"} : () -> ()
    // ----------
    // See // -----
    "a.op"() : () -> ())",
                                                               {}));
  EXPECT_EQ(file.parts().size(), 1U);
}

TEST_F(SourceFileTest, DepthIgnoresStringsCommentsArrowsAndComparisons) {
  const llvm::StringRef text = R"(
    // ((((
    "a.op"() {a = "\"((((", b = affine_set<(i) : (i >= 0, i <= 5, i <= 6)>} : () -> ()
    "a.op"() {f = tuple<() -> tuple<i1>>} : () -> ())";
  EXPECT_EQ(parse(text, 3).status, ParseStatus::Parsed);
  EXPECT_EQ(parse(text, 2).status, ParseStatus::PastLimit);
}

TEST_F(SourceFileTest, DepthCountsTypesAndAttributes) {
  EXPECT_EQ(parse(R"("a.op"() : () -> tuple<tuple<tuple<i1>>>)", 2).status, ParseStatus::PastLimit);
  EXPECT_EQ(parse(R"("a.op"() {a = [[1]]} : () -> ())", 2).status, ParseStatus::PastLimit);
}

TEST_F(SourceFileTest, RefusesTooWideAnIntegerWhereverItStands) {
  for (const llvm::StringRef text :
       {R"("a.op"() : () -> i131073)", R"("a.op"() : () -> tuple<vector<2xsi1048576>>)",
        R"("a.op"() {a = [dense<1> : tensor<2xi1048576>]} : () -> ())",
        R"("a.op"() ({^entry(%a: i1048576): "a.end"() : () -> ()}) : () -> ())",
        "func.func private @f(memref<?xi1048576>)"})
    EXPECT_EQ(parse(text).cause, Cause::InputLimit) << text.str();
  EXPECT_TRUE(parse(R"(%i1048576 = "a.op"() : () -> i131072)").module);
}

TEST_F(SourceFileTest, FindsADroppedPropertyAfterSuccessorsAndNestedValues) {
  const ParsedCase parsed = parse(R"(
    func.func @f(%c: i1) {
      "cf.cond_br"(%c)[^a, ^a] < { operandSegmentSizes = array<i32: 1, 0, 0>, // Why not.
                                   "likely" = {x = 1, y = 2} }> : (i1) -> ()
    ^a:
      return
    })");
  EXPECT_EQ(parsed.status, ParseStatus::Lossy);
  EXPECT_THAT(parsed.problem, HasSubstr("a.mlir:4:37: error: unknown property 'likely'"));
}

TEST_F(SourceFileTest, KeepsEveryPropertyThatMlirKeeps) {
  const ParsedCase parsed = parse(R"(
    "func.func"() <{arg_attrs = [{a.x, a.y}, {}], function_type = (i1, i8) -> (), sym_name = "f"}> ({
    ^entry(%c: i1, %x: i8):
      "unregistered.op"() <{anything}> : () -> ()
      %0 = "llvm.add"(%x, %x) <{overflowFlags = 1 : i32}> : (i8, i8) -> i8
      // "arith.addi"(%x, %x) <{commented}>
      "cf.cond_br"(%c)[^a, ^a] <{operand_segment_sizes = array<i32: 1, 0, 0>}> : (i1) -> ()
    ^a:
      "func.return"() : () -> ()
    }) : () -> ())");
  EXPECT_EQ(parsed.status, ParseStatus::Parsed) << parsed.problem;
}

} // namespace
} // namespace assay
