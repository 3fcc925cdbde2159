#include "fuzz/campaign/FuzzWorker.h"

#include "fuzz/campaign/Feedback.h"
#include "fuzz/campaign/LibFuzzer.h"
#include "fuzz/finding/Signature.h"
#include "harness/transform/PassPipeline.h"
#include "verify/Changes.h"

#include "llvm/Support/xxhash.h"

#include <unistd.h>

namespace assay {
namespace {

constexpr unsigned usesPerModule = 8;
/// A context never frees the attributes and types that it has seen.
constexpr uint64_t modulesPerContext = 4096;

} // namespace

FuzzWorker::FuzzWorker(const Setup &setup, const Triage &triage, SharedState &shared, JobState &job,
                       const Channel &supervisor)
    : setup(setup), triage(triage), shared(shared), job(job), supervisor(supervisor),
      judge(setup.judgeByRuns()) {
  judge.options.sampledUses = usesPerModule;
}

void FuzzWorker::run(uint64_t seed) {
  renewContext();
  runLibFuzzer(seed, setup.options.corpusFolder,
               [this](llvm::ArrayRef<uint8_t> input, llvm::MutableArrayRef<uint8_t> counters) {
                 testInput(input, counters);
               });
}

void FuzzWorker::testInput(llvm::ArrayRef<uint8_t> input, llvm::MutableArrayRef<uint8_t> counters) {
  // Otherwise one such input in the corpus would end every new worker as it starts.
  if (triage.hasEndedAWorker(input))
    return;
  takeTicket();
  job.inputSize = llvm::copy(input, job.inputBytes.begin()) - job.inputBytes.begin();
  job.enter(Stage::Generating);
  if (++modulesTested % modulesPerContext == 0)
    renewContext();
  judge.options.seed = llvm::xxh3_64bits(input);
  testModule(*setup.generator.generate(*context, input), counters);
  job.enter(Stage::Mutating);
}

void FuzzWorker::takeTicket() {
  if (!shared.stopping && shared.tickets++ < setup.options.count.value_or(UINT64_MAX))
    return;
  job.enter(Stage::Finished);
  // libFuzzer would take `exit` for a crash.
  _exit(EXIT_SUCCESS);
}

void FuzzWorker::renewContext() {
  transform.reset();
  context = setup.contexts.newContext();
  // The supervisor has built this pipeline before, so a failure here is Assay's own.
  if (llvm::Error error = passPipeline(setup.options.passes)(*context).moveInto(transform))
    llvm::report_fatal_error(std::move(error));
}

void FuzzWorker::testModule(mlir::ModuleOp module, llvm::MutableArrayRef<uint8_t> counters) {
  Tally &tally = job.tally;
  const uint64_t ops = countOps(module);
  ++tally.modules;
  tally.ops += ops;
  // A witness points only at ops that have a position, and the signature rests on those.
  const mlir::Location position = mlir::FileLineColLoc::get(context.get(), "generated", 1, 1);
  module.walk([&](mlir::Operation *op) { op->setLoc(position); });

  job.enter(Stage::Transforming);
  const TransformResult output = transform->apply(module);
  job.enter(Stage::Checking);
  if (output.module && areIdentical(module, *output.module))
    return;
  const CaseResult result = llvm::cantFail(judge.assess("", module, output));
  const CheckResult &check = result.check;

  tally.declined += output.status == TransformStatus::Declined;
  tally.changed += check.changed;
  tally.runs += check.runs;
  if (isFailure(check.verdict)) {
    ++tally.failed;
    report(result, ops);
  } else if (check.changed) {
    tally.withoutEvidence += check.verdict == Verdict::Unknown && check.runs.agreed == 0;
    // Only sound rewrites earn a place in the corpus: a failure's mutants mostly fail alike.
    markRewrites(module, *output.module, counters);
  }
}

void FuzzWorker::report(const CaseResult &failure, uint64_t ops) {
  const std::string signature = signatureOf(failure);
  const auto known = smallestConfirmed.find(signature);
  if (!triage.store().wants(signature, ops) ||
      (known != smallestConfirmed.end() && known->second <= ops))
    return;

  job.enter(Stage::Reporting);
  supervisor.send(failure.check.witness ? failure.check.witness->use : "");
  if (supervisor.receive() == confirmedReply)
    smallestConfirmed[signature] = ops;
  job.enter(Stage::Checking);
}

} // namespace assay
