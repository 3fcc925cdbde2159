// What each build shows that the plain one does not.
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/native/Compile.h"
#include "tests/native/Names.h"
#include "tests/unit/ParsedModules.h"

#include <gmock/gmock.h>

using namespace assay;
using namespace assay::native;

namespace {

class BuildsTest : public testing::Test {
protected:
  /// The result of the module's first function, or nothing if a check stops it.
  std::optional<uint64_t> run(llvm::StringRef text, Build build, Words words) {
    const mlir::ModuleOp module = modules.parse(text);
    const Pipeline pipeline(*module->getContext(), workarounds());
    const core::Program program = lowerModule(module, Semantics::builtin(), Model());
    WorkaroundNames needed;
    const auto executable = llvm::cantFail(compile(module, program, {0}, pipeline, build, needed));
    const Executable::Exit exit = executable->call(functionSymbol(0), words, nullptr, nullptr);
    return exit == Executable::Exit::Undefined ? std::nullopt : std::optional(words.front());
  }

  ParsedModules modules;
};

TEST_F(BuildsTest, TheCheckedBuildReversesParallelLoops) {
  constexpr llvm::StringLiteral lastWriter = R"(
    func.func @f() -> index {
      %m = memref.alloca() : memref<index>
      scf.forall (%i) = (2) to (10) step (3) {
        memref.store %i, %m[] : memref<index>
      }
      %r = memref.load %m[] : memref<index>
      return %r : index
    })";
  EXPECT_EQ(run(lastWriter, Build::Plain, {}), 8U);
  EXPECT_EQ(run(lastWriter, Build::Checked, {}), 2U);
}

TEST_F(BuildsTest, TheCheckedBuildReversesOnlyTheParallelDimensionsOfLinalg) {
  const auto lastWriter = [](const std::string &iterator) {
    return R"(
      func.func @f() -> i64 {
        %in = arith.constant dense<[1, 2, 3]> : tensor<3xi64>
        %out = arith.constant dense<0> : tensor<i64>
        %t = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
                             iterator_types = [")" +
           iterator + R"("]}
            ins(%in : tensor<3xi64>) outs(%out : tensor<i64>) {
        ^body(%x: i64, %old: i64):
          linalg.yield %x : i64
        } -> tensor<i64>
        %r = tensor.extract %t[] : tensor<i64>
        return %r : i64
      })";
  };
  EXPECT_EQ(run(lastWriter("reduction"), Build::Checked, {}), 3U);
  EXPECT_EQ(run(lastWriter("parallel"), Build::Checked, {}), 1U);
}

TEST_F(BuildsTest, TheCheckedBuildStopsAtABadDivisorOrIndex) {
  constexpr llvm::StringLiteral storeAndDivide = R"(
    func.func @f(%x: i8, %y: i8, %i: index) -> i8 {
      %m = memref.alloca() : memref<2xi8>
      memref.store %x, %m[%i] : memref<2xi8>
      %q = arith.divsi %x, %y : i8
      return %q : i8
    })";
  EXPECT_EQ(run(storeAndDivide, Build::Checked, {0x80, 2, 1}), 0xC0U);
  EXPECT_EQ(run(storeAndDivide, Build::Checked, {0x80, 0, 1}), std::nullopt);
  EXPECT_EQ(run(storeAndDivide, Build::Checked, {0x80, 0xff, 1}), std::nullopt);
  EXPECT_EQ(run(storeAndDivide, Build::Checked, {0x80, 2, 2}), std::nullopt);
}

TEST_F(BuildsTest, TheOptimizedBuildReliesOnNoAlias) {
  constexpr llvm::StringLiteral storeTwice = R"(
    func.func @f(%a: memref<i64> {llvm.noalias}, %b: memref<i64>, %x: i64, %y: i64) -> i64 {
      memref.store %x, %a[] : memref<i64>
      memref.store %y, %b[] : memref<i64>
      %r = memref.load %a[] : memref<i64>
      return %r : i64
    })";
  uint64_t cell = 0;
  const auto address = std::bit_cast<uint64_t>(&cell);
  const Words overlapping = {address, address, 0, address, address, 0, 1, 2};
  EXPECT_EQ(run(storeTwice, Build::Plain, overlapping), 2U);
  EXPECT_EQ(run(storeTwice, Build::Optimized, overlapping), 1U);
}

} // namespace
