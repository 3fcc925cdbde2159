// Floats of at most eight bits, against LLVM's APFloat.

#include "tests/unit/interpreter/Interpret.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using llvm::APFloat;

class SmallFloats : public testing::TestWithParam<const char *> {
protected:
  SmallFloats()
      : module(modules.parse(llvm::formatv(R"(
          func.func @widen(%x: {0}) -> i32 {{
            %wide = arith.extf %x : {0} to f32
            %r = arith.bitcast %wide : f32 to i32
            return %r : i32
          }
          func.func @narrow(%x: f32) -> {0} {{
            %r = arith.truncf %x : f32 to {0}
            return %r : {0}
          })",
                                           GetParam())
                                 .str())),
        format(mlir::cast<mlir::FloatType>(
                   module.lookupSymbol<mlir::func::FuncOp>("narrow").getResultTypes()[0])
                   .getFloatSemantics()) {}

  static APFloat convert(APFloat value, const llvm::fltSemantics &to) {
    bool losesInfo = false;
    value.convert(to, APFloat::rmNearestTiesToEven, &losesInfo);
    return value;
  }

  std::vector<APFloat> numbers() const {
    std::vector<APFloat> all;
    const unsigned width = APFloat::getSizeInBits(format);
    for (const unsigned pattern : llvm::seq(1U << width))
      if (const APFloat each(format, llvm::APInt(width, pattern)); !each.isNaN())
        all.push_back(each);
    return all;
  }

  /// Arguments and results are given by their bits.
  void expectCall(llvm::StringRef function, const APFloat &argument, const APFloat &result) {
    const std::string call =
        llvm::formatv("{0}({1:x})", function, argument.bitcastToAPInt().getZExtValue());
    EXPECT_EQ(llvm::StringRef(interpret(module, call)).split(" -> ").second,
              std::to_string(result.bitcastToAPInt().getSExtValue()))
        << call;
  }

  ParsedModules modules;
  mlir::ModuleOp module;
  const llvm::fltSemantics &format;
};

TEST_P(SmallFloats, EachNumberIsDecoded) {
  for (const APFloat &number : numbers())
    expectCall("widen", number, convert(number, APFloat::IEEEsingle()));
}

TEST_P(SmallFloats, ANaNStaysOne) {
  if (APFloat::semanticsHasNaN(format))
    expectCall("widen", APFloat::getNaN(format), APFloat::getQNaN(APFloat::IEEEsingle()));
}

TEST_P(SmallFloats, NumbersAtAndAroundEachTieAreRounded) {
  if (!APFloat::semanticsHasZero(format))
    GTEST_SKIP() << "rounding to this format has no semantics";
  const float largest =
      convert(APFloat::getLargest(format), APFloat::IEEEsingle()).convertToFloat();
  const std::vector<APFloat> all = numbers();
  for (const auto [first, second] : llvm::zip(all, llvm::drop_begin(all))) {
    const float low = convert(first, APFloat::IEEEsingle()).convertToFloat();
    const float tie = (low + convert(second, APFloat::IEEEsingle()).convertToFloat()) / 2;
    for (const float each : {low, tie, std::nextafter(tie, 0.0F), std::nextafter(tie, 2 * tie)})
      if (std::abs(each) <= largest)
        expectCall("narrow", APFloat(each), convert(APFloat(each), format));
  }
}

INSTANTIATE_TEST_SUITE_P(Each, SmallFloats,
                         testing::Values("f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E3M4", "f8E4M3",
                                         "f8E4M3B11FNUZ", "f8E4M3FN", "f8E4M3FNUZ", "f8E5M2",
                                         "f8E5M2FNUZ", "f8E8M0FNU"));

} // namespace
} // namespace assay
