#include "verify/testing/BlockTraces.h"
#include "tests/unit/verify/SidesFixture.h"

namespace assay {
namespace {

using namespace testing;

class BlockTracesTest : public SidesFixture {
protected:
  /// Traces calls of `@f`. Each side has a probe on the parameters of `@probed`, at its entry.
  BlockTraces trace(const std::string &before, const std::string &after) {
    const Sides sides = lower(modules.parse(before), modules.parse(after));
    const auto probe = [](const core::Program &program) {
      const core::FunctionId id = program.findSymbol("probed")->id;
      return BlockWatch{id, 0, llvm::to_vector(program.functions[id].parameters)};
    };
    return traceBlocks(sides, EntryId{0}, probe(sides.input), probe(sides.output), options, budget);
  }

  TraceBudget budget{.scenarios = 20, .callsInScenario = 1, .visitsWithValues = 3};
};

llvm::SmallVector<std::string> spellValues(const BlockVisits &visits) {
  llvm::SmallVector<std::string> rows;
  for (const Values &values : visits.values)
    rows.push_back(
        llvm::join(llvm::map_range(values, [](const Value &value) { return spell(value); }), " "));
  return rows;
}

const std::string counting = R"(
  func.func @f() {
    %lower = arith.constant $ : i128
    %upper = arith.constant 5 : i128
    %one = arith.constant 1 : i128
    %poison = ub.poison : f32
    scf.for %i = %lower to %upper step %one : i128 {
      func.call @probed(%i, %poison) : (i128, f32) -> ()
    }
    return
  }
  func.func private @probed(%i: i128, %x: f32) { return })";

TEST_F(BlockTracesTest, CountsEveryVisitAndKeepsTheFirstValues) {
  const BlockTraces traces = trace(fill(counting, "-2"), fill(counting, "3"));
  ASSERT_THAT(traces.input, ElementsAre(SizeIs(20)));
  ASSERT_THAT(traces.output, ElementsAre(SizeIs(20)));
  for (const auto [input, output] : llvm::zip_equal(traces.input[0], traces.output[0])) {
    EXPECT_EQ(input.count, 7U);
    EXPECT_THAT(spellValues(input), ElementsAre("-2 poison", "-1 poison", "0 poison"));
    EXPECT_EQ(output.count, 2U);
    EXPECT_THAT(spellValues(output), ElementsAre("3 poison", "4 poison"));
  }
}

TEST_F(BlockTracesTest, ReadsRegistersAtTheHeadOfALoop) {
  const mlir::ModuleOp module = modules.parse(fill(counting, "2"));
  const Sides sides = lower(module, module);
  const core::FunctionId id = sides.input.findSymbol("f")->id;
  const core::Function &function = sides.input.functions[id];
  const core::Instruction &entering = function.instructions(0).back();
  ASSERT_EQ(entering.opcode, core::Opcode::Jump);
  const core::Instruction &test = function.instructions(entering.a).front();
  const BlockWatch head{id, entering.a, {{test.a, test.op.operand}}};

  const BlockTraces traces = traceBlocks(sides, EntryId{0}, head, {}, options, budget);
  EXPECT_EQ(traces.input[0][0].count, 4U);
  EXPECT_THAT(spellValues(traces.input[0][0]), ElementsAre("2", "3", "4"));
  EXPECT_THAT(traces.output, IsEmpty());
}

const std::string guarded = R"(
  func.func @f(%isBad: i1) {
    func.call @probed(%isBad) : (i1) -> ()
    cf.cond_br %isBad, ^bad, ^good
  ^bad:
    $
  ^good:
    return
  }
  func.func private @probed(%isBad: i1) { return })";

TEST_F(BlockTracesTest, LeavesOutWhatIsUndefinedOrEndless) {
  budget.callsInScenario = 3;
  for (const auto [before, after] : {std::pair{"ub.unreachable", "return"},
                                     {"cf.br ^bad", "return"},
                                     {"return", "cf.br ^bad"}}) {
    const BlockTraces traces = trace(fill(guarded, before), fill(guarded, after));
    EXPECT_THAT(traces.input[0], Contains(Field(&BlockVisits::count, Gt(0U))));
    for (const auto [input, output] : llvm::zip_equal(traces.input[0], traces.output[0])) {
      EXPECT_THAT(spellValues(input), Each("false"));
      EXPECT_EQ(spellValues(output), spellValues(input));
    }
  }
}

} // namespace
} // namespace assay
