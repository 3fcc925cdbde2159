// Ops that have no semantics, and no memory effects.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckPureOps : public CheckFixture {
protected:
  const testing::Matcher<std::string> isProved = testing::Eq("proved");
  const testing::Matcher<std::string> isUnknown = testing::StartsWith("unknown");

  static constexpr const char *pattern = R"(
    func.func @f(%x: i32, %y: i32, %c: i1) -> (i32, i32) {
      $ : i32, i32
    })";

  static std::string call(const std::string &result, const std::string &operands) {
    return result + " = spirv.SDiv " + operands + " : i32\n";
  }
};

TEST_F(CheckPureOps, EqualOperandsGiveEqualResults) {
  const std::string once = call("%a", "%x, %y") + "return %a, %a";
  const auto twice = [](const std::string &operands) {
    return call("%a", "%x, %y") + call("%b", operands) + "return %a, %b";
  };
  EXPECT_THAT(judge(pattern, twice("%x, %y"), once), isProved);
  EXPECT_THAT(judge(pattern, twice("%y, %x"), once), isUnknown);
}

TEST_F(CheckPureOps, OneMayBeDroppedButNotAdded) {
  const std::string unused = call("%a", "%x, %y") + "return %x, %y";
  EXPECT_THAT(judge(pattern, unused, "return %x, %y"), isProved);
  EXPECT_THAT(judge(pattern, "return %x, %y", unused), isUnknown);
}

TEST_F(CheckPureOps, OneMaySinkButNotBeSpeculated) {
  const auto guarded = [](const std::string &outside, const std::string &inside) {
    return outside + "%r = scf.if %c -> i32 {\n" + inside +
           "scf.yield %a : i32 } else { scf.yield %x : i32 }\n return %r, %r";
  };
  const std::string op = call("%a", "%x, %y");
  EXPECT_THAT(judge(pattern, guarded(op, ""), guarded("", op)), isProved);
  EXPECT_THAT(judge(pattern, guarded("", op), guarded(op, "")), isUnknown);
}

TEST_F(CheckPureOps, ADifferenceBesideOneIsWrong) {
  const std::string op = call("%a", "%x, %y");
  EXPECT_EQ(check(pattern, op + "return %a, %x", op + "return %a, %y").verdict, Verdict::Wrong);
}

} // namespace
} // namespace assay
