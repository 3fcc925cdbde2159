#include "interpreter/core/Primitive.h"

#include "tests/unit/BoundaryValues.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using core::Operator;
using core::Primitive;
using core::ScalarType;
using llvm::APInt;

std::vector<Operator> narrowOperators(unsigned width) {
  const ScalarType type = ScalarType::integer(width);
  std::vector<Operator> operators;
  for (auto primitive = Primitive::Add; primitive < Primitive::ZExt;
       primitive = static_cast<Primitive>(static_cast<int>(primitive) + 1))
    operators.push_back(Operator::on(primitive, type));
  const auto addCast = [&](Primitive primitive, unsigned to) {
    operators.push_back(
        {.primitive = primitive, .operand = type, .result = ScalarType::integer(to)});
  };
  for (const unsigned other : {1, 5, 32, 64}) {
    if (other < width)
      addCast(Primitive::Trunc, other);
    if (other > width) {
      addCast(Primitive::ZExt, other);
      addCast(Primitive::SExt, other);
    }
  }
  return operators;
}

TEST(Primitive, WordArithmeticAgreesWithAPInt) {
  for (const unsigned width : {1, 2, 3, 4, 8, 31, 32, 33, 63, 64}) {
    const std::vector<APInt> values = boundaryValues(ScalarType::integer(width));
    for (const Operator &op : narrowOperators(width))
      for (const APInt &lhs : values)
        for (const APInt &rhs : values)
          ASSERT_EQ(core::evaluateNarrow(op, lhs.getZExtValue(), rhs.getZExtValue()),
                    core::evaluate(op, lhs, rhs).getZExtValue())
              << "primitive " << static_cast<int>(op.primitive) << " at i" << width << " on "
              << lhs.getZExtValue() << ", " << rhs.getZExtValue();
  }
}

} // namespace
} // namespace assay
