// A failure of a transform, what is known of its cause, and the signature by which duplicates are
// recognized. docs/triage.md describes signatures. Stored findings match on their exact text.
#pragma once

#include "harness/CaseResult.h"
#include "harness/transform/TransformUnderTest.h"
#include "triage/signature/Change.h"

namespace assay {

/// The two failures in which the transform gives no output.
constexpr bool isCrashOrHang(Verdict verdict) { return verdict > Verdict::Invalid; }

/// An error of MLIR's verifier, without the positions, values and types that vary within one bug.
struct VerifierComplaint {
  static VerifierComplaint parse(llvm::StringRef message);
  bool operator==(const VerifierComplaint &) const = default;

  /// The op's name, if the message has one, and the message's plain words.
  std::string gist;
  bool namesAnOp = false;
  /// The complaint follows from a bad value, so it varies with the users of that value.
  bool isAboutAValue = false;
};

/// How a failure shows. At most one field is set, depending on the verdict.
struct Symptom {
  static Symptom of(const CaseResult &failure);
  bool operator==(const Symptom &) const = default;
  std::string describe() const;

  std::optional<DifferenceKind> difference = std::nullopt;
  VerifierComplaint complaint = {};
  /// From `describeCrashSite`.
  std::string crashSite = {};
};

/// Whether `result` has the verdict of `like`, apart from --strict, and needs no further
/// assumption.
bool keepsDiagnosis(const CaseResult &result, const CaseResult &like);
/// Whether it also has the same symptom.
bool failsAlike(const CaseResult &result, const CaseResult &like);

/// The step of a transform that introduces a failure: a pass and, if known, a rewrite inside it.
struct Blame {
  enum class Rewrite : uint8_t { Unknown, Pattern, Fold, DeadOp, Regions };

  /// Such as "canonicalize: the fold of arith.addi". Empty if not even the pass is known.
  std::string describe() const;
  /// Names the rewrite without the pass, such as "the fold of arith.addi". Empty if it is unknown.
  std::string culprit() const;

  bool knowsRewrite() const { return rewrite != Rewrite::Unknown; }
  /// Whether `culprit` alone tells this bug from others.
  bool namesOneRewrite() const { return knowsRewrite() && !matchesAnyOp; }

  /// Empty for a tool that does not list its passes.
  std::string pass = {};
  /// The index of the pass in `TransformUnderTest::stages`.
  size_t stage = 0;
  Rewrite rewrite = Rewrite::Unknown;
  /// The name of the pattern, if it has one, or of the region simplification.
  std::string name = {};
  /// The op that was matched, folded or erased. For invalid IR from a tool, the last op that has
  /// both operands and results.
  std::string op = {};
  /// The main change that the step made.
  std::optional<Change> change = std::nullopt;
  /// The module just before and after the step. Either may be empty.
  std::string before = {};
  std::string after = {};
  /// The module as the blamed pass got it.
  std::string stageInput = {};
  /// The pattern is not tied to one kind of op. Such a pattern usually applies an analysis, in
  /// which the rule of any op may be wrong.
  bool matchesAnyOp = false;
};

void visitFields(auto &visit, Blame &blame) {
  auto &[pass, stage, rewrite, name, op, change, before, after, stageInput, matchesAnyOp] = blame;
  visit(pass, stage, rewrite, name, op, change, before, after, stageInput, matchesAnyOp);
}

/// The text of a module and, for a miscompile, the scenario of its counterexample.
struct TestCase {
  std::string module;
  std::string scenario = {};
};

void visitFields(auto &visit, TestCase &testCase) {
  auto &[module, scenario] = testCase;
  visit(module, scenario);
}

/// A module, a transform that fails on it, and the result of replaying it from its text. Triage
/// takes a `conditional` verdict for a failure too.
struct Failure {
  TestCase testCase() const { return {module, seen.check.witnessScenario()}; }
  Diagnosis diagnosis() const { return Diagnosis::of(seen.check); }
  /// A line that failures with one root cause share, once they are reduced and blamed.
  std::string signature() const;

  TransformUnderTest underTest;
  std::string module;
  uint64_t ops = 0;
  CaseResult seen;
  /// How long the transform took. Zero for a hang.
  std::chrono::milliseconds time = {};
  Blame blame = {};
};

} // namespace assay
