#include "interpreter/machine/Value.h"

#include "tests/unit/BoundaryValues.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using core::ScalarType;
using llvm::APInt;

TEST(Value, ReadsBackWhatItSpells) {
  using enum core::FloatFormat;
  std::mt19937_64 random(1);
  for (const ScalarType type :
       {ScalarType::integer(1), ScalarType::integer(3), ScalarType::integer(64),
        ScalarType::integer(129), ScalarType::floating(Half), ScalarType::floating(BFloat),
        ScalarType::floating(Single), ScalarType::floating(Double)}) {
    std::vector<APInt> values = boundaryValues(type);
    for (unsigned count = 0; count < 300; ++count)
      values.push_back(randomBits(type.width(), random));
    for (const APInt &bits : values) {
      const std::string text = spell(Value{type, bits});
      ASSERT_EQ(llvm::cantFail(parseValue(text, type)).bits, bits) << text << " : " << type.name();
    }
  }
}

TEST(Value, SpellsFloatsPlainly) {
  const ScalarType type = ScalarType::floating(core::FloatFormat::Single);
  const auto spelled = [&](double value) { return spell(Value{type, type.nearestFloat(value)}); };
  EXPECT_EQ(spelled(0.1), "0.1");
  EXPECT_EQ(spelled(-0.0), "-0.0");
  EXPECT_EQ(spelled(1200), "1200.0");
  EXPECT_EQ(spelled(1e30), "1.0e+30");
  EXPECT_EQ(spell(Value{type, APInt(32, 0xFFC00001)}), "0xFFC00001");
}

TEST(Value, RefusesWhatDoesNotFit) {
  const auto refusal = [](llvm::StringRef text, ScalarType type) {
    return llvm::toString(parseValue(text, type).takeError());
  };
  const ScalarType byte = ScalarType::integer(8);
  EXPECT_EQ(refusal("255", byte), "");
  EXPECT_EQ(refusal("-128", byte), "");
  EXPECT_EQ(refusal("256", byte), "'256' is not a value of type i8");
  EXPECT_EQ(refusal("-129", byte), "'-129' is not a value of type i8");
  EXPECT_EQ(refusal("1.5", byte), "'1.5' is not a value of type i8");
  EXPECT_EQ(refusal("1e9", ScalarType::floating(core::FloatFormat::Half)),
            "'1e9' is not a value of type f16");
}

} // namespace
} // namespace assay
