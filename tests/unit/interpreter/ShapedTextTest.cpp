// How scenarios spell tensors and memrefs.

#include "interpreter/scenario/ScenarioPrinter.h"
#include "tests/unit/interpreter/Interpret.h"

#include <gmock/gmock.h>

namespace assay {
namespace {

using testing::HasSubstr;

class ShapedText : public testing::Test {
protected:
  /// Parses the scenario, and prints it again.
  std::string respell(llvm::StringRef text) const {
    const core::Program program = lowerModule(module, Semantics::builtin(), {});
    const Interface interface = Interface::of(program, {});
    llvm::Expected<Scenario> scenario = parseScenario(text, program, interface);
    return scenario ? spell(*scenario, interface) : llvm::toString(scenario.takeError());
  }

  ParsedModules modules;
  mlir::ModuleOp module = modules.parse(R"(
    memref.global @g : memref<3xi8> = dense<[1, 2, 3]>
    memref.global "private" @e : memref<2xi8>
    func.func @same(%t: tensor<?x2xi8>) -> tensor<?x2xi8> { return %t : tensor<?x2xi8> }
    func.func @huge(%t: tensor<1000000x1000000xf32>) -> tensor<1000000x1000000xf32> {
      return %t : tensor<1000000x1000000xf32>
    }
    func.func @first(%a: memref<2xi8>, %b: memref<?xi8, strided<[?], offset: ?>>) -> i8 {
      %c1 = arith.constant 1 : index
      %r = memref.load %b[%c1] : memref<?xi8, strided<[?], offset: ?>>
      return %r : i8
    })");
};

TEST_F(ShapedText, WhatIsPrintedReadsBackTheSame) {
  for (const char *scenario :
       {"same([[1, 2], [3, 4]])", "same([] sizes [0, 2])",
        "huge([7: 1.5, 999999999999: nan, else 2.0])",
        "first(new([1, 2, -1: 7]), &1 sizes [2] strides [2] offset 1 at -4)",
        "extern e=[5, 6]; g:=[1: 9, else _]; first(&g at 1, &g sizes [2] strides [1] offset 0)",
        "same([[1, 2]]); &1:=[0: 3, 1: _]:i8; same([[1, 2]])"})
    EXPECT_EQ(respell(scenario), scenario);
}

TEST_F(ShapedText, LayoutsSayWhichElementIsMeant) {
  const auto result = [&](llvm::StringRef scenario) {
    return llvm::StringRef(interpret(module, scenario))
        .rsplit(" -> ")
        .second.split('\n')
        .first.str();
  };
  EXPECT_EQ(result("first(new([1, 2]), new([3, 4]))"), "4");
  EXPECT_EQ(result("first(new([1, 2, -1: 7]), &1 sizes [2] strides [2] offset 1 at -4)"), "7");
  EXPECT_EQ(result("g:=[2: 9, else _]; first(&g, &g sizes [2] offset 1)"), "9");
  EXPECT_EQ(result("g:=[2: 9, else _]; first(&g, &g sizes [2])"), "2");
  EXPECT_EQ(result("same([1, 2, 3, 4] sizes [2, 2])"), "[[1, 2], [3, 4]]");
}

TEST_F(ShapedText, MistakesAreNamed) {
  EXPECT_THAT(respell("same([[1, 2], [3]])"), HasSubstr("equally long"));
  EXPECT_THAT(respell("same([[1, 2, 3]])"), HasSubstr("do not fit a tensor<?x2xi8>"));
  EXPECT_THAT(respell("same([1, 2])"), HasSubstr("needs its sizes"));
  EXPECT_THAT(respell("same([] sizes [0, 3])"), HasSubstr("does not allow 3 after 'sizes'"));
  EXPECT_THAT(respell("same([[1, 300]])"), HasSubstr("'300' is not a value of type i8"));
  EXPECT_THAT(respell("same([[1, 2]"), HasSubstr("expected ','"));
  EXPECT_THAT(respell("first([1, 2], &1)"), HasSubstr("expected a memref"));
}

} // namespace
} // namespace assay
