#include "interpreter/core/Effects.h"
#include "interpreter/core/Printer.h"
#include "interpreter/core/Verifier.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "tests/unit/GeneratorFixture.h"
#include "tests/unit/ParsedModules.h"

#include <gmock/gmock.h>

namespace assay::core {
namespace {

struct CoreIr : testing::Test {
  Program lower(llvm::StringRef text, const Semantics &semantics = Semantics::builtin()) {
    return lowerModule(modules.parse(text), semantics, {});
  }

  /// Lowers an op on one `i8` that has this rule.
  void lowerWith(std::function<Reg(Builder &, Reg)> rule) {
    Semantics semantics = Semantics::builtin();
    semantics.addScalar("test.op", {},
                        [&](Builder &b, const ScalarOp &op) { return rule(b, op.lhs()); });
    lower(user, semantics);
  }

  void expectRejected(const char *complaint, std::function<Reg(Builder &, Reg)> rule) {
    EXPECT_EXIT(lowerWith(std::move(rule)), testing::ExitedWithCode(2),
                std::string("semantics of 'test.op'.*") + complaint);
  }

  static constexpr const char *user = R"(func.func @f(%x: i8) -> i8 {
    %r = "test.op"(%x) : (i8) -> i8
    return %r : i8
  })";
  ParsedModules modules;
};

TEST_F(CoreIr, AFaultyRuleIsRejectedByName) {
  lowerWith([](Builder &b, Reg x) { return b.poisonIf(b.isZero(x), x); });
  expectRejected("`%2 = PoisonIf %1, %1 : i8` has an operand of type i8 where it needs i1",
                 [](Builder &b, Reg x) { return b.poisonIf(x, x); });
  expectRejected("before it is assigned",
                 [](Builder &b, Reg x) { return b.apply(Primitive::Add, x, b.variable(x.type)); });
  expectRejected("writes a constant", [](Builder &b, Reg x) {
    b.assign(b.integer(x.type, 1), x);
    return x;
  });
  expectRejected("`Jump` has a field a that names nothing", [](Builder &b, Reg x) {
    b.leaveIf(b.isZero(x), [&] { b.jump(b.newBlock()); });
    return x;
  });
  expectRejected("operands have one type",
                 [](Builder &b, Reg x) { return b.both(x, b.isZero(x)); });
  expectRejected("the op's own type", [](Builder &b, Reg x) { return b.isZero(x); });

  Semantics forgetful = Semantics::builtin();
  forgetful.add("test.op", {}, [](Lowering &, mlir::Operation *) {});
  EXPECT_EXIT(lower(user, forgetful), testing::ExitedWithCode(2), "'test.op'.*binds every result");
}

TEST_F(CoreIr, ASummaryCoversCalleesAndRecursion) {
  const Program program = lower(R"(
    util.global private mutable @read = 0 : i32
    util.global private mutable @written = 0 : i32
    util.func private @external()
    util.func private @ping() {
      %v = util.global.load @read : i32
      util.call @pong(%v) : (i32) -> ()
      util.return
    }
    util.func private @pong(%v: i32) {
      util.global.store %v, @written : i32
      util.call @ping() : () -> ()
      util.return
    }
    util.func @entry() {
      util.call @external() : () -> ()
      util.call @ping() : () -> ()
      util.return
    })");
  const auto idOf = [&](llvm::StringRef name) { return program.findSymbol(name)->id; };
  const std::vector<EffectSummary> summaries = EffectSummary::ofEachFunction(
      program, CallGraph(program), [](GlobalId global) { return global; });
  for (const llvm::StringRef name : {"ping", "pong", "entry"})
    for (const EffectSummary &summary :
         {summaries[idOf(name)], EffectSummary::of(program, idOf(name))}) {
      EXPECT_TRUE(summary.loaded.test(idOf("read")) && summary.loaded.count() == 1);
      EXPECT_TRUE(summary.stored.test(idOf("written")) && summary.stored.count() == 1);
      EXPECT_EQ(summary.may(EffectSet::CallsEnvironment), name == "entry");
    }
}

using GeneratedCoreIr = GeneratorTest;

// Generated modules hold every op that has semantics.
TEST_F(GeneratedCoreIr, EveryLoweringVerifiesAndPrints) {
  forEachModule(create(), 3000, [&](mlir::ModuleOp module) {
    const Program program = lowerModule(module, Semantics::builtin(), {});
    EXPECT_EQ(llvm::toString(verifyProgram(program)), "");
    std::string text;
    llvm::raw_string_ostream out(text);
    printProgram(out, program);
    EXPECT_EQ(llvm::StringRef(text).count("\n}\n"), program.functions.size());
  });
}

} // namespace
} // namespace assay::core
