// Each expected value is worked out from the op's description, not from Assay.

#include "tests/unit/interpreter/Interpret.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

constexpr llvm::StringLiteral byZero = "undefined behaviour: division by zero or poison";
constexpr llvm::StringLiteral overflows =
    "undefined behaviour: signed division of the minimum or poison by -1";

class ScalarOps : public testing::Test {
protected:
  using Rows = std::initializer_list<std::pair<llvm::StringRef, llvm::StringRef>>;

  /// `body` computes `%r` from `%a` and `%b`, and may use the poison `%p`.
  void expect(llvm::StringRef type, llvm::StringRef resultType, const std::string &body,
              Rows rows) {
    const mlir::ModuleOp module = modules.parse(
        llvm::formatv("func.func @f(%a: {0}, %b: {0}) -> {1} {{ %p = ub.poison : {0}\n{2}\n"
                      "return %r : {1} }",
                      type, resultType, body)
            .str());
    for (const auto &[arguments, expected] : rows) {
      const std::string transcript = interpret(module, "f(" + arguments.str() + ")", model);
      EXPECT_EQ(llvm::StringRef(transcript).split(" -> ").second.str(), expected.str())
          << body << " on " << arguments.str();
    }
  }
  void binary(llvm::StringRef op, llvm::StringRef flags, llvm::StringRef type, Rows rows) {
    expect(type, type, llvm::formatv("%r = arith.{0} %a, %b {1} : {2}", op, flags, type), rows);
  }
  void cast(llvm::StringRef op, llvm::StringRef flags, llvm::StringRef from, llvm::StringRef to,
            Rows rows) {
    expect(from, to, llvm::formatv("%r = {0} %a {1} : {2} to {3}", op, flags, from, to), rows);
  }
  void index(llvm::StringRef op, Rows rows) {
    expect("index", "index", llvm::formatv("%r = index.{0} %a, %b", op), rows);
  }

  ParsedModules modules;
  Model model;
};

TEST_F(ScalarOps, WrappingGivesPoisonOnlyUnderItsFlag) {
  binary("addi", "", "i8", {{"127, 1", "-128"}});
  binary("addi", "overflow<nsw>", "i8",
         {{"127, 1", "poison"}, {"-128, -1", "poison"}, {"-1, 1", "0"}, {"127, -128", "-1"}});
  binary("addi", "overflow<nuw>", "i8", {{"255, 1", "poison"}, {"127, 1", "-128"}});
  binary("subi", "overflow<nsw>", "i8",
         {{"0, -128", "poison"}, {"-1, -128", "127"}, {"-128, 1", "poison"}, {"0, 1", "-1"}});
  binary("subi", "overflow<nuw>", "i8", {{"0, 1", "poison"}, {"128, 1", "127"}, {"5, 5", "0"}});
  binary("muli", "overflow<nsw>", "i8",
         {{"-128, -1", "poison"}, {"-16, 8", "-128"}, {"16, 8", "poison"}});
  binary("muli", "overflow<nuw>", "i8", {{"16, 16", "poison"}, {"15, 17", "-1"}});
  binary("muli", "overflow<nsw>", "i1", {{"true, true", "poison"}, {"true, false", "false"}});
  binary("shli", "overflow<nsw>", "i8", {{"1, 7", "poison"}, {"-1, 7", "-128"}});
  binary("shli", "overflow<nuw>", "i8", {{"1, 7", "-128"}, {"2, 7", "poison"}});
  cast("arith.trunci", "overflow<nsw>", "i16", "i8", {{"128, 0", "poison"}, {"-128, 0", "-128"}});
  cast("arith.trunci", "overflow<nuw>", "i16", "i8", {{"255, 0", "-1"}, {"-1, 0", "poison"}});
}

TEST_F(ScalarOps, DivisionRoundsAsNamed) {
  binary("divsi", "", "i8", {{"-7, 2", "-3"}, {"1, 0", byZero}, {"-128, -1", overflows}});
  binary("divui", "", "i8", {{"-7, 2", "124"}, {"128, 255", "0"}, {"1, 0", byZero}});
  binary("remsi", "", "i8", {{"-7, 2", "-1"}, {"7, -2", "1"}, {"-128, -1", overflows}});
  binary("remui", "", "i8", {{"-7, 10", "9"}, {"1, 0", byZero}});
  binary("ceildivsi", "", "i8",
         {{"7, 2", "4"}, {"7, -2", "-3"}, {"-7, -2", "4"}, {"-128, 9", "-14"}, {"-1, 2", "0"}});
  binary(
      "floordivsi", "", "i8",
      {{"7, 2", "3"}, {"5, -2", "-3"}, {"-1, 2", "-1"}, {"0, -3", "0"}, {"-128, -1", overflows}});
  binary("ceildivui", "", "i8", {{"255, 2", "-128"}, {"0, 5", "0"}, {"6, -2", "1"}});
  binary("divsi", "exact", "i8", {{"-6, 2", "-3"}, {"-7, 2", "poison"}});
  binary("divui", "exact", "i8", {{"250, 5", "50"}, {"7, 2", "poison"}});
}

TEST_F(ScalarOps, PoisonIsUndefinedOnlyWhereItCouldTrap) {
  expect("i8", "i8", "%r = arith.divui %a, %p : i8", {{"1, 1", byZero}});
  expect("i8", "i8", "%r = arith.divui %p, %b : i8", {{"1, -1", "poison"}});
  expect("i8", "i8", "%r = arith.remsi %p, %b : i8", {{"1, 2", "poison"}, {"1, -1", overflows}});
  expect("i8", "i8", "%r = arith.andi %p, %b : i8", {{"0, 0", "poison"}});
  expect("i1", "i1", "%r = arith.select %a, %b, %p : i1", {{"1, 0", "false"}, {"0, 0", "poison"}});
  expect("i1", "i1", "%r = arith.select %p, %a, %a : i1", {{"1, 1", "poison"}});
  expect("f32", "i1", "%r = arith.cmpf true, %a, %p : f32", {{"0, 0", "poison"}});
}

TEST_F(ScalarOps, Shifts) {
  binary("shli", "", "i8", {{"3, 7", "-128"}, {"0, 8", "poison"}});
  binary("shrsi", "", "i8", {{"-128, 7", "-1"}, {"1, -1", "poison"}});
  binary("shrui", "", "i1", {{"true, false", "true"}, {"true, true", "poison"}});
  binary("shrui", "exact", "i8", {{"128, 7", "1"}, {"3, 1", "poison"}});
  binary("shrsi", "exact", "i8", {{"-4, 2", "-1"}, {"-3, 1", "poison"}});
  binary("shli", "", "i128", {{"1, 100", "1267650600228229401496703205376"}, {"1, 128", "poison"}});
}

TEST_F(ScalarOps, ExtendedArithmetic) {
  expect("i8", "i1", "%s, %r = arith.addui_extended %a, %b : i8, i1",
         {{"255, 1", "true"}, {"127, 128", "false"}});
  expect("i64", "i64", "%l, %r = arith.mului_extended %a, %b : i64", {{"-1, -1", "-2"}});
  expect("i64", "i64", "%l, %r = arith.mulsi_extended %a, %b : i64",
         {{"-1, -1", "0"}, {"-1, 2", "-1"}});
  expect("i1", "i1", "%l, %r = arith.mulsi_extended %a, %b : i1", {{"true, true", "false"}});
}

TEST_F(ScalarOps, IntegerOrder) {
  binary("minsi", "", "i8", {{"-1, 1", "-1"}});
  binary("minui", "", "i8", {{"-1, 1", "1"}});
  binary("maxsi", "", "i8", {{"-1, 1", "1"}});
  binary("maxui", "", "i8", {{"-1, 1", "-1"}});
  // The truth of each predicate on (-1, 1), (1, 1) and (1, -1).
  for (const auto &[predicate, truth] : Rows{{"eq", "010"},
                                             {"ne", "101"},
                                             {"slt", "100"},
                                             {"sle", "110"},
                                             {"sgt", "001"},
                                             {"sge", "011"},
                                             {"ult", "001"},
                                             {"ule", "011"},
                                             {"ugt", "100"},
                                             {"uge", "110"}}) {
    const auto at = [&](size_t column) { return truth[column] == '1' ? "true" : "false"; };
    for (const char *form : {"%r = arith.cmpi {0}, %a, %b : index", "%r = index.cmp {0}(%a, %b)"})
      expect("index", "i1", llvm::formatv(form, predicate),
             {{"-1, 1", at(0)}, {"1, 1", at(1)}, {"1, -1", at(2)}});
  }
}

TEST_F(ScalarOps, FloatOrder) {
  // The truth of each predicate on less, equal, greater and unordered operands.
  for (const auto &[predicate, truth] : Rows{{"false", "0000"},
                                             {"oeq", "0100"},
                                             {"ogt", "0010"},
                                             {"oge", "0110"},
                                             {"olt", "1000"},
                                             {"ole", "1100"},
                                             {"one", "1010"},
                                             {"ord", "1110"},
                                             {"ueq", "0101"},
                                             {"ugt", "0011"},
                                             {"uge", "0111"},
                                             {"ult", "1001"},
                                             {"ule", "1101"},
                                             {"une", "1011"},
                                             {"uno", "0001"},
                                             {"true", "1111"}}) {
    const auto at = [&](size_t column) { return truth[column] == '1' ? "true" : "false"; };
    expect("f32", "i1", llvm::formatv("%r = arith.cmpf {0}, %a, %b : f32", predicate),
           {{"-inf, 1", at(0)}, {"-0.0, 0.0", at(1)}, {"2, 1", at(2)}, {"1, nan", at(3)}});
  }
  binary("maximumf", "", "f32",
         {{"-0.0, 0.0", "0.0"}, {"0.0, -0.0", "0.0"}, {"nan, 1", "nan"}, {"1, nan", "nan"}});
  binary("minimumf", "", "f32",
         {{"-0.0, 0.0", "-0.0"}, {"0.0, -0.0", "-0.0"}, {"nan, 1", "nan"}, {"2, 1", "1.0"}});
  binary("maxnumf", "", "f32", {{"nan, -inf", "-inf"}, {"1, nan", "1.0"}, {"1, 2", "2.0"}});
  binary("minnumf", "", "f32", {{"0x7F800001, 3", "3.0"}, {"nan, nan", "nan"}, {"1, 2", "1.0"}});
}

TEST_F(ScalarOps, FloatArithmetic) {
  binary("addf", "", "f16", {{"2048, 1", "2048.0"}, {"2048, 3", "2052.0"}, {"inf, -inf", "nan"}});
  binary("subf", "", "bf16", {{"1, 1", "0.0"}, {"-0.0, 0.0", "-0.0"}});
  binary("mulf", "", "f64", {{"0.1, 3", "0.30000000000000004"}});
  binary("divf", "", "f32", {{"1, -0.0", "-inf"}, {"0, 0", "nan"}});
  binary(
      "remf", "", "f32",
      {{"5.5, 2", "1.5"}, {"-4, 2", "-0.0"}, {"7, -4", "3.0"}, {"1, inf", "1.0"}, {"1, 0", "nan"}});
  expect("f32", "f32", "%r = arith.negf %a : f32", {{"0, 0", "-0.0"}, {"nan, 0", "0xFFC00000"}});
  binary("addf", "fastmath<nnan>", "f32", {{"inf, -inf", "poison"}, {"inf, 1", "inf"}});
  binary("divf", "fastmath<ninf>", "f32", {{"1, 0", "poison"}, {"1, inf", "poison"}});
  binary("maxnumf", "fastmath<nnan>", "f32", {{"nan, 1", "poison"}});
  expect("f32", "i1", "%r = arith.cmpf olt, %a, %b fastmath<nnan> : f32", {{"nan, 1", "poison"}});
}

TEST_F(ScalarOps, Conversions) {
  cast("arith.fptosi", "", "f32", "i8",
       {{"-128.9, 0", "-128"},
        {"-129, 0", "poison"},
        {"128, 0", "poison"},
        {"-0.9, 0", "0"},
        {"nan, 0", "poison"}});
  cast("arith.fptoui", "", "f32", "i8",
       {{"255.9, 0", "-1"}, {"256, 0", "poison"}, {"-0.9, 0", "0"}, {"-1, 0", "poison"}});
  cast("arith.fptosi", "", "f16", "i1", {{"-1, 0", "true"}, {"1, 0", "poison"}});
  cast("arith.sitofp", "", "i1", "f32", {{"true, 0", "-1.0"}});
  cast("arith.uitofp", "", "i32", "f16", {{"65519, 0", "65504.0"}, {"65520, 0", "inf"}});
  cast("arith.truncf", "", "f32", "f16", {{"2049, 0", "2048.0"}});
  cast("arith.truncf", "to_nearest_away", "f32", "f16", {{"2049, 0", "2050.0"}});
  cast("arith.truncf", "upward", "f32", "f16", {{"2048.5, 0", "2050.0"}, {"-1e9, 0", "-65504.0"}});
  cast("arith.truncf", "downward", "f32", "f16", {{"-2048.5, 0", "-2050.0"}});
  cast("arith.truncf", "toward_zero", "f32", "f16", {{"-2049.5, 0", "-2048.0"}});
  cast("arith.extf", "", "bf16", "f64", {{"-2.5, 0", "-2.5"}});
  cast("arith.bitcast", "", "f32", "i32", {{"0x7F800001, 0", "2139095041"}});
  cast("arith.extsi", "", "i8", "i128", {{"-1, 0", "-1"}});
  cast("arith.extui", "", "i8", "i65", {{"-1, 0", "255"}});
  cast("arith.index_cast", "", "i8", "index", {{"-1, 0", "-1"}});
  cast("arith.index_castui", "", "i8", "index", {{"-1, 0", "255"}});
  cast("index.casts", "", "index", "i128", {{"-1, 0", "-1"}});
  cast("index.castu", "", "index", "i128", {{"-1, 0", "18446744073709551615"}});
}

TEST_F(ScalarOps, IndexHasTheModelsWidth) {
  index("ceildivs", {{"-9223372036854775808, 4", "-2305843009213693952"}});
  index("shl", {{"1, 32", "4294967296"}, {"1, 64", "poison"}});
  expect("index", "index", "%r = index.sizeof", {{"0, 0", "64"}});
  model.indexWidth = 32;
  index("shl", {{"1, 32", "poison"}});
  index("add", {{"2147483647, 1", "-2147483648"}});
  index("divs", {{"-2147483648, -1", overflows}});
  expect("index", "index", "%r = index.sizeof", {{"0, 0", "32"}});
  expect("index", "index", "%r = index.constant 4294967298", {{"0, 0", "2"}});
}

TEST_F(ScalarOps, AnUnknownFlagMakesAResultOpaqueAndATagDoesNot) {
  binary("addi", "{marked}", "i8", {{"1, 1", "2"}});
  binary("addi", "{arith.clamp}", "i8", {{"1, 1", "opaque"}});
  binary("addi", "{profile.count = 3}", "i8", {{"1, 1", "2"}});
}

} // namespace
} // namespace assay
