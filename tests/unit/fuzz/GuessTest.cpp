#include "fuzz/campaign/Guess.h"

#include "gtest/gtest.h"

namespace assay {
namespace {

std::string wrong(DifferenceKind kind, llvm::StringRef before, llvm::StringRef after) {
  CaseResult result = CaseResult::uncompared("", Verdict::Wrong, "");
  Witness &witness = result.check.witness.emplace();
  witness.kind = kind;
  witness.beforeSite.opName = before;
  witness.afterSite.opName = after;
  return guessSignature(result);
}

TEST(GuessTest, NamesAnOpOnlyIfItIsSuspect) {
  EXPECT_EQ(wrong(DifferenceKind::Value, "arith.trunci", "func.return"),
            "wrong: value at arith.trunci");
  EXPECT_EQ(wrong(DifferenceKind::Value, "arith.addi", "arith.addi"), "wrong: value");
  EXPECT_EQ(wrong(DifferenceKind::Effects, "func.call", "func.return"), "wrong: effects");
  EXPECT_EQ(wrong(DifferenceKind::NewUndefinedBehaviour, "func.return", "arith.divui"),
            "wrong: new undefined behaviour at arith.divui");
}

TEST(GuessTest, NamesTheOpThatTheVerifierRejects) {
  EXPECT_EQ(guessSignature(CaseResult::uncompared(
                "", Verdict::Invalid, "cse left invalid IR: 'arith.extsi' op got 'i8' and 'i1'")),
            "invalid at arith.extsi");
}

TEST(GuessTest, NamesTheInnermostFunctionOfMlirInACrash) {
  const std::string stack = "mlir::Printed(by the pass)\n"
                            "#0 libc.so.6+0x26472 abort\n"
                            "#1 libMLIR.so+0x10 mlir::Type::getContext() const\n"
                            "#2 libMLIR.so+0x20 mlir::Operation::fold()";
  EXPECT_EQ(guessSignature(CaseResult::uncompared(
                "", Verdict::Crash, "the transform died of signal 6 (Aborted)", stack)),
            "crash: signal 6 at mlir::Type::getContext");
}

} // namespace
} // namespace assay
