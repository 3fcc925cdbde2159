#pragma once

#include "fuzz/campaign/Setup.h"
#include "fuzz/campaign/SharedState.h"
#include "fuzz/campaign/Triage.h"
#include "harness/transform/Channel.h"

namespace assay {

/// The loop of one worker process: generate, transform, check. On a failure it sends the supervisor
/// a `Suspect`, and waits until that has been dealt with.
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
  void report(const Suspect &suspect);

  const Setup &setup;
  const Triage &triage;
  SharedState &shared;
  JobState &job;
  const Channel &supervisor;

  Judge judge;
  std::unique_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> transform;
  uint64_t modulesTested = 0;
};

} // namespace assay
