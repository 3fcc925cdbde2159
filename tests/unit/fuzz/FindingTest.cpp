#include "triage/finding/Finding.h"
#include "tests/unit/TemporaryFolder.h"
#include "triage/finding/FindingStore.h"
#include "triage/signature/Change.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "gmock/gmock.h"

namespace assay {
namespace {

using llvm::sys::fs::exists;
using testing::HasSubstr;

constexpr llvm::StringLiteral awkward = "a\nfunc.func @b()\r// -----\n\"c\" \\ é\n// passes: \"d\"";

std::string errorOf(llvm::StringRef text) { return llvm::toString(parseFinding(text).takeError()); }

class FindingTest : public testing::Test {
protected:
  /// The file of a failure on an empty module. The passes need not exist.
  std::string print(const std::string &passes, const CaseResult &seen, const Model &model = {}) {
    const TransformUnderTest idle =
        llvm::cantFail(TransformUnderTest::create({"builtin.module()"}, contexts, {}));
    return printFinding({.underTest = idle.withStages(passes), .module = "module {}", .seen = seen},
                        {model});
  }

  static CaseResult wrongOn(llvm::StringRef scenario) {
    CaseResult seen = CaseResult::uncompared("", Verdict::Wrong, "");
    seen.check.witness.emplace().scenario = scenario;
    return seen;
  }

  ContextFactory contexts = llvm::cantFail(ContextFactory::create());
};

TEST_F(FindingTest, AnyTextSurvivesTheHeader) {
  const Model model{
      .indexWidth = 32, .uninitialized = Uninitialized::Undefined, .closedWorld = true};
  const Finding read = llvm::cantFail(parseFinding(print(awkward.str(), wrongOn(awkward), model)));
  EXPECT_EQ(read.passes, awkward);
  EXPECT_EQ(read.scenario, awkward);
  EXPECT_EQ(read.model.indexWidth, 32U);
  EXPECT_EQ(read.model.uninitialized, Uninitialized::Undefined);
  EXPECT_TRUE(read.model.closedWorld);
}

TEST_F(FindingTest, KeepsGrantedAndNeededAssumptions) {
  const AssumptionSet granted = {Assumption::NoCallbacks, Assumption::DefinedArguments};
  const Diagnosis diagnosis = {Verdict::Conditional, {Assumption::DistinctArguments}};
  CaseResult seen = wrongOn("f()");
  seen.check.condition = {.needed = diagnosis.needed};
  for (const Verdict verdict : {Verdict::Conditional, Verdict::Wrong}) {
    seen.check.verdict = verdict;
    const Finding read = llvm::cantFail(parseFinding(print("cse", seen, {.assumed = granted})));
    EXPECT_EQ(read.verdict, verdict);
    EXPECT_EQ(read.diagnosis(), diagnosis);
    EXPECT_EQ(read.model.assumed, granted);
    EXPECT_EQ(read.signature, "conditional on distinct-arguments");
  }
}

TEST_F(FindingTest, TheHeaderSaysWhichElementsDiffer) {
  CaseResult seen = wrongOn("f()");
  EXPECT_THAT(print("cse", seen), testing::Not(HasSubstr("elements")));
  seen.check.witness->elements = "2 of 4 differ";
  EXPECT_THAT(print("cse", seen), HasSubstr("// elements: \"2 of 4 differ\"\n"));
  EXPECT_EQ(errorOf(print("cse", seen)), "");
}

TEST_F(FindingTest, APrintIsSummarizedAsACallIs) {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const auto parse = [&](const std::string &body) {
    return mlir::parseSourceString<mlir::ModuleOp>("func.func @f(%x: i8) { " + body + " return }",
                                                   context.get());
  };
  const std::optional<Change> change =
      findMainChange(*parse("vector.print %x : i8"), *parse(""), ChangeDetail::Coarse);
  ASSERT_TRUE(change);
  EXPECT_EQ(change->describe(), "erases a call");
  EXPECT_EQ(change->family(), ChangeFamily::AltersAnEffect);
}

TEST_F(FindingTest, NoTextLeavesItsComment) {
  const std::string output = awkward.str() + "\xFF";
  const std::string text =
      print(awkward.str(), CaseResult::uncompared("", Verdict::Crash, output, output));

  auto [header, input] = llvm::StringRef(text).split("\n\n");
  EXPECT_EQ(input, "module {}\n");
  EXPECT_FALSE(header.contains('\r'));
  for (const llvm::StringRef line : llvm::split(header, '\n'))
    EXPECT_TRUE(line.starts_with("// ") && line != "// -----") << line.str();
}

TEST_F(FindingTest, ADamagedHeaderIsNamed) {
  const std::string good = print("cse", wrongOn("f()"));
  auto with = [&](llvm::StringRef from, llvm::StringRef to) {
    auto [head, tail] = llvm::StringRef(good).split(from);
    return (head + to + tail).str();
  };
  EXPECT_EQ(errorOf(good), "");
  EXPECT_THAT(errorOf(with("finding: 1", "finding: 2")), HasSubstr("version 2"));
  EXPECT_THAT(errorOf(with("passes: \"cse\"", "passes: cse")), HasSubstr("'passes'"));
  EXPECT_THAT(errorOf(with("width: 64", "width: 16")), HasSubstr("'index-width'"));
  EXPECT_THAT(errorOf(with("\"wrong\"", "\"proved\"")), HasSubstr("'verdict'"));
  EXPECT_THAT(errorOf(with("\"wrong\"", "\"hang\"")), HasSubstr("'transform-milliseconds'"));
}

std::string add(FindingStore &store, uint64_t ops, llvm::StringRef text) {
  llvm::cantFail(store.add({Verdict::Wrong, "wrong: ../value", ops, {}}, text));
  return store.findings().front().file.path;
}

TEST(FindingStoreTest, KeepsTheSmallestOfASignature) {
  const TemporaryFolder folder;
  FindingStore store(folder.path());
  const std::string large = add(store, 9, "large");
  EXPECT_THAT(large, testing::StartsWith(folder.path() + "/wrong-value-"));
  EXPECT_EQ(add(store, 9, "as large"), large);
  const std::string small = add(store, 3, "small");
  EXPECT_TRUE(exists(small));
  EXPECT_FALSE(exists(large));
}

TEST(FindingStoreTest, LeavesAnotherRunsFindingsAlone) {
  const TemporaryFolder folder;
  FindingStore earlier(folder.path());
  const std::string theirs = add(earlier, 9, "large");
  FindingStore later(folder.path());
  EXPECT_EQ(add(later, 9, "large"), theirs);
  EXPECT_NE(add(later, 3, "small"), theirs);
  EXPECT_TRUE(exists(theirs));
}

} // namespace
} // namespace assay
