#include "interpreter/machine/QuickFloats.h"

#include <gtest/gtest.h>

#include <random>

namespace assay {
namespace {

using core::FloatFormat;
using enum core::Primitive;

/// Random bits of a float, mostly with the exponent or the fraction at one of its extremes.
uint64_t drawBits(std::mt19937_64 &random, unsigned width) {
  uint64_t bits = random();
  const uint64_t run = llvm::maskTrailingOnes<uint64_t>(random() % width) << random() % width;
  if (random() % 4 != 0)
    bits = random() % 2 == 0 ? run : ~run;
  return (bits ^ random() % 2 << (width - 1)) & llvm::maskTrailingOnes<uint64_t>(width);
}

TEST(QuickFloats, AgreeWithTheExactOnes) {
  std::mt19937_64 random(1);
  unsigned answered = 0;
  for (const FloatFormat format :
       {FloatFormat::Half, FloatFormat::BFloat, FloatFormat::Single, FloatFormat::Double})
    for (const core::Primitive primitive :
         {FAdd, FSub, FMul, FDiv, FEqual, FLess, FIsNaN, FIsNegative})
      for (unsigned trial = 0; trial < 20'000; ++trial) {
        const auto op = core::Operator::on(primitive, core::ScalarType::floating(format));
        const unsigned width = op.operand.width();
        const uint64_t lhs = drawBits(random, width);
        const uint64_t rhs = drawBits(random, width);
        const std::optional<uint64_t> quick = evaluateFloatQuickly(op, lhs, rhs);
        if (!quick)
          continue;
        ++answered;
        const llvm::APInt exact = core::evaluate(op, {width, lhs}, {width, rhs});
        ASSERT_EQ(*quick, exact.getZExtValue()) << op.operand.name() << ": " << lhs << ", " << rhs;
        ASSERT_FALSE(op.result.isNaN(exact));
      }
  EXPECT_GT(answered, 320'000U);
}

} // namespace
} // namespace assay
