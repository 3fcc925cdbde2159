#include "passes/regions/Captures.h"
#include "passes/regions/Isolate.h"
#include "tests/unit/ParsedModules.h"

#include <gmock/gmock.h>

using namespace assay;
using namespace mlir;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

/// Ops are found by their `id` attribute.
class CapturesTest : public testing::Test, protected ParsedModules {
protected:
  void parseBody(const std::string &body) {
    module = parse("util.global private @fixed : i32\n"
                   "util.global private mutable @varying : i32\n"
                   "func.func @f(%x: i32, %y: i32, %f: f32) {\n" +
                   body + "\nreturn\n}");
  }

  Operation *op(StringRef id) {
    Operation *found = nullptr;
    module.walk([&](Operation *candidate) {
      if (!found && candidate->getAttr("id") == StringAttr::get(&context, id))
        found = candidate;
    });
    return found;
  }
  Value result(StringRef id) { return op(id)->getResult(0); }
  Region &region(StringRef id) { return op(id)->getRegion(0); }
  Value argument(unsigned number) {
    return module.lookupSymbol<func::FuncOp>("f").getArgument(number);
  }

  SmallVector<Value> isolateCloningAll(StringRef id) {
    return makeIsolatedFromAbove(region(id), [](Operation *) { return true; });
  }

  std::vector<std::string> opNamesIn(StringRef id) {
    std::vector<std::string> names;
    for (Operation &nested : region(id).getOps())
      names.push_back(nested.getName().getStringRef().str());
    return names;
  }

  ModuleOp module;
};

constexpr const char *nestedUses = R"(
  %early = arith.addi %x, %x {id = "early"} : i32
  "test.region"() ({
    %own = arith.addi %y, %y {id = "own"} : i32
    "test.region"() ({
      "test.use"(%own, %x, %y, %x) {id = "use"} : (i32, i32, i32, i32) -> ()
    }) {id = "inner"} : () -> ()
  }) {id = "outer"} : () -> ()
  %late = arith.addi %x, %x {id = "late"} : i32)";

TEST_F(CapturesTest, AreCollectedOnceInOrder) {
  parseBody(nestedUses);
  EXPECT_THAT(valuesDefinedAbove(region("outer")), ElementsAre(argument(1), argument(0)));
  EXPECT_THAT(valuesDefinedAbove(region("inner")),
              ElementsAre(result("own"), argument(0), argument(1)));
}

TEST_F(CapturesTest, AreVisitedUpToALimit) {
  parseBody(nestedUses);
  std::vector<unsigned> visited;
  visitUsesDefinedAbove(region("inner"), region("outer"),
                        [&](OpOperand &use) { visited.push_back(use.getOperandNumber()); });
  EXPECT_THAT(visited, ElementsAre(1, 2, 3));
}

TEST_F(CapturesTest, AreReplacedAtAnyDepthAndOnlyInside) {
  parseBody(nestedUses);
  DominanceInfo dominance;
  ASSERT_TRUE(
      succeeded(replaceUsesInRegion(argument(0), result("early"), region("outer"), dominance)));
  EXPECT_THAT(valuesDefinedAbove(region("outer")), ElementsAre(argument(1), result("early")));
  EXPECT_EQ(op("late")->getOperand(0), argument(0));
}

TEST_F(CapturesTest, AreNotReplacedByALaterValueOrAnotherType) {
  parseBody(nestedUses);
  DominanceInfo dominance;
  for (Value replacement : {result("late"), argument(2)})
    EXPECT_TRUE(failed(replaceUsesInRegion(argument(0), replacement, region("outer"), dominance)));
  EXPECT_THAT(valuesDefinedAbove(region("outer")), ElementsAre(argument(1), argument(0)));
}

TEST_F(CapturesTest, AreNotReplacedAcrossAnIsolatedOp) {
  parseBody(R"(
    builtin.module attributes {test.scope} {
      %0 = arith.constant {id = "inside"} 0 : i32
      "test.use"(%0) : (i32) -> ()
    })");
  DominanceInfo dominance;
  EXPECT_TRUE(failed(replaceUsesInRegion(result("inside"), argument(0),
                                         *op("inside")->getParentRegion(), dominance)));
}

TEST_F(CapturesTest, BecomeArgumentsAfterTheExistingOnes) {
  parseBody(R"(
    "test.region"() ({
    ^entry(%own: i1):
      "test.region"() ({ "test.use"(%y, %x) {id = "use"} : (i32, i32) -> () }) : () -> ()
    }) {id = "outer"} : () -> ())");
  EXPECT_THAT(isolateCloningAll("outer"), ElementsAre(argument(1), argument(0)));
  EXPECT_EQ(op("use")->getOperand(0), region("outer").getArgument(1));
  EXPECT_EQ(op("use")->getOperand(1), region("outer").getArgument(2));
}

TEST_F(CapturesTest, AreClonedDefinitionsFirstWithAllResultsAndWhatTheirRegionsUse) {
  parseBody(R"(
    %sum = scf.execute_region -> i32 {
      %0 = arith.addi %x, %x : i32
      scf.yield %0 : i32
    }
    %low, %high = arith.mului_extended %sum, %y : i32
    "test.region"() ({ "test.use"(%high, %low, %sum) : (i32, i32, i32) -> () }) {id = "outer"}
        : () -> ())");
  EXPECT_THAT(isolateCloningAll("outer"), ElementsAre(argument(0), argument(1)));
  EXPECT_THAT(opNamesIn("outer"),
              ElementsAre("scf.execute_region", "arith.mului_extended", "test.use"));
  EXPECT_THAT(valuesDefinedAbove(region("outer")), IsEmpty());
}

TEST_F(CapturesTest, AreNotClonedIfTheyMightComeOutDifferently) {
  parseBody(R"(
    %0 = util.global.load @varying {id = "load"} : i32
    %1 = util.global.load immutable @fixed {id = "immutable"} : i32
    %2 = arith.maxnumf %f, %f {id = "choice"} : f32
    %3 = "test.unknown"() {id = "unknown"} : () -> i32
    %4 = arith.constant 1.0 : f32
    "test.region"() ({ "test.use"(%0, %1, %2, %3, %4) : (i32, i32, f32, i32, f32) -> () })
        {id = "outer"} : () -> ())");
  EXPECT_THAT(isolateCloningAll("outer"), ElementsAre(result("load"), result("immutable"),
                                                      result("choice"), result("unknown")));
  EXPECT_THAT(opNamesIn("outer"), ElementsAre("arith.constant", "test.use"));
}

TEST_F(CapturesTest, CutACycleOfAGraphRegion) {
  module = parse(R"(
    %a = arith.addi %b, %b {id = "a"} : i32
    %b = arith.muli %a, %a : i32
    "test.region"() ({ "test.use"(%a) : (i32) -> () }) {id = "outer"} : () -> ())");
  EXPECT_THAT(isolateCloningAll("outer"), ElementsAre(result("a")));
  EXPECT_THAT(opNamesIn("outer"), ElementsAre("arith.muli", "arith.addi", "test.use"));
  EXPECT_THAT(valuesDefinedAbove(region("outer")), IsEmpty());
}

} // namespace
