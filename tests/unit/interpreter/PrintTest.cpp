#include "tests/unit/interpreter/Interpret.h"

#include <gmock/gmock.h>

namespace assay {
namespace {

using testing::HasSubstr;

class Print : public testing::Test {
protected:
  /// The transcript of `f(arguments)`, whose body is `ops`.
  std::string run(const std::string &parameters, const std::string &ops,
                  const std::string &arguments = "", const Model &model = {}) {
    return interpret(modules.parse("func.func @f(" + parameters + ") {\n" + ops + "\nreturn }"),
                     "f(" + arguments + ")", model);
  }

  /// What that run prints, with a bar between the tokens.
  std::string tokens(const std::string &parameters, const std::string &ops,
                     const std::string &arguments = "", const Model &model = {}) {
    const std::string transcript = run(parameters, ops, arguments, model);
    const auto parts = llvm::split(transcript, "\n  prints ");
    return llvm::join(llvm::drop_begin(parts), "|");
  }

  std::string number(const std::string &type, const std::string &value, const Model &model = {}) {
    return tokens("%x: " + type, "vector.print %x : " + type + " punctuation <no_punctuation>",
                  value, model);
  }

  ParsedModules modules;
};

TEST_F(Print, IntegersAreSignedButForBitsAndIndices) {
  EXPECT_EQ(number("i8", "200"), "-56");
  EXPECT_EQ(number("i7", "64"), "-64");
  EXPECT_EQ(number("i64", "-9223372036854775808"), "-9223372036854775808");
  EXPECT_EQ(number("i1", "true"), "1");
  EXPECT_EQ(number("index", "-1"), "18446744073709551615");
  Model narrow;
  narrow.indexWidth = 32;
  EXPECT_EQ(number("index", "-1", narrow), "4294967295");
}

TEST_F(Print, ShortFloatsAreWidenedExactly) {
  // 0.1 rounds to 1638 / 2^14 in f16, and to 205 / 2^11 in bf16.
  EXPECT_EQ(number("f16", "0.1"), number("f32", "0.0999755859375"));
  EXPECT_EQ(number("bf16", "0.1"), number("f32", "0.10009765625"));
  EXPECT_EQ(number("f32", "-1.5"), "-1.5");
  EXPECT_EQ(number("f64", "0.25"), "0.25");
}

TEST_F(Print, AVectorHasBracketsForEachDimension) {
  EXPECT_EQ(tokens("", R"(%v = arith.constant dense<[[1, 2], [3, -4]]> : vector<2x2xi8>
                          vector.print %v : vector<2x2xi8>)"),
            R"x("( "|"( "|1|", "|2|" )"|", "|"( "|3|", "|-4|" )"|" )"|"\0A")x");
}

TEST_F(Print, AVectorOfRankZeroHasBracketsToo) {
  EXPECT_EQ(tokens("", R"(%v = arith.constant dense<7> : vector<i32>
                          vector.print %v : vector<i32> punctuation <comma>)"),
            R"x("( "|7|" )"|", ")x");
}

TEST_F(Print, PunctuationStandsAlone) {
  EXPECT_EQ(tokens("", R"(vector.print punctuation <open>
                          vector.print punctuation <no_punctuation>
                          vector.print punctuation <comma>
                          vector.print punctuation <close>
                          vector.print punctuation <newline>)"),
            R"x("( "|", "|" )"|"\0A")x");
}

TEST_F(Print, AStringGetsNoNewlineAndEndsAtAZero) {
  EXPECT_EQ(tokens("", R"(vector.print str "ab"
                          vector.print str ""
                          vector.print str "c\00d")"),
            R"("ab"|"c")");
}

TEST_F(Print, PoisonIsPrintedAndTheRunGoesOn) {
  EXPECT_EQ(tokens("", "%x = ub.poison : i8\n vector.print %x : i8"), R"(poison|"\0A")");
}

TEST_F(Print, AnIntegerBeyondTheRuntimeHasNoSemantics) {
  EXPECT_THAT(run("%x: i65", "vector.print %x : i65", "1"), HasSubstr("of so wide an integer"));
}

TEST_F(Print, PrintfIsOneEventWithItsFormatAndArguments) {
  EXPECT_EQ(tokens("%x: i8, %y: f32", R"(gpu.printf "%d and %f", %x, %y : i8, f32
                                         gpu.printf "done")",
                   "200, 0.5"),
            R"("%d and %f", -56, 0.5|"done")");
}

TEST_F(Print, SeesNoMemory) {
  const mlir::ModuleOp module = modules.parse(R"(
    memref.global @g : memref<i8> = dense<0>
    func.func @f(%x: i8) {
      %g = memref.get_global @g : memref<i8>
      %old = memref.load %g[] : memref<i8>
      memref.store %x, %g[] : memref<i8>
      vector.print str "a"
      gpu.printf "b"
      memref.store %old, %g[] : memref<i8>
      return
    })");
  EXPECT_THAT(interpret(module, "f(5)"), testing::EndsWith("f(5)\n  prints \"a\"\n  prints \"b\""));
}

} // namespace
} // namespace assay
