#pragma once

#include "fuzz/campaign/Setup.h"
#include "fuzz/campaign/SharedState.h"
#include "fuzz/campaign/Triage.h"
#include "harness/transform/Channel.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// The supervisor's answer to a failure that it could replay.
constexpr llvm::StringLiteral confirmedReply = "confirmed";

/// The loop of one worker process: generate, transform, check. On a failure that may be news, it
/// sends the supervisor the witness's use and waits for the answer.
class FuzzWorker {
public:
  /// `triage` is the supervisor's, as it was at the fork.
  FuzzWorker(const Setup &setup, const Triage &triage, SharedState &shared, JobState &job,
             const Channel &supervisor);

  [[noreturn]] void run(uint64_t seed);

private:
  void testInput(llvm::ArrayRef<uint8_t> input, llvm::MutableArrayRef<uint8_t> counters);
  void takeTicket();
  void renewContext();
  void testModule(mlir::ModuleOp module, llvm::MutableArrayRef<uint8_t> counters);
  void report(const CaseResult &failure, uint64_t ops);

  const Setup &setup;
  const Triage &triage;
  SharedState &shared;
  JobState &job;
  const Channel &supervisor;

  Judge judge;
  std::unique_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> transform;
  uint64_t modulesTested = 0;
  /// For each signature, the ops of the smallest failure that was confirmed.
  llvm::StringMap<uint64_t> smallestConfirmed;
};

} // namespace assay
