#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"
#include "triage/signature/Failure.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// How closely a candidate's failure must match the original. A reduction goes through these levels
/// in order.
enum class FailureMatch : uint8_t {
  SameWitness,
  /// Another scenario may show the same symptom.
  AnyWitness,
  /// The same rewrite may fail in a simpler way, such as a wrong value instead of a wrong branch.
  AnySymptom,
};

struct ParsedText {
  mlir::ModuleOp module;
  llvm::StringRef text;
};

/// Decides whether a smaller module still shows what is being reduced.
class InterestingnessTest {
public:
  virtual ~InterestingnessTest() = default;

  /// `module` is `candidate.module`, parsed and verified. The test may update `candidate.scenario`.
  virtual bool isInteresting(mlir::ModuleOp module, TestCase &candidate, FailureMatch match) = 0;

  /// More than one if it is cheaper to test several candidates at once.
  virtual size_t batchSize() const { return 1; }
  /// Announces the candidates that will be tested next, up to the first interesting one.
  virtual void prefetch(llvm::ArrayRef<ParsedText> /*candidates*/) {}
};

namespace reduce {

struct SearchSetup {
  mlir::MLIRContext &context;
  const Semantics &semantics;
  const Model &model;
  InterestingnessTest &test;
  FailureMatch loosestMatch;
  /// Asked before each step that may crash or hang. A step's key is the same in every process.
  llvm::function_ref<bool(uint64_t key)> mayTry;
  llvm::function_ref<void(const TestCase &)> onSmaller;
};

/// Greedy test-case reduction: applies edits for as long as one gives a smaller, interesting
/// module.
void search(const TestCase &start, const SearchSetup &setup);

} // namespace reduce
} // namespace assay
