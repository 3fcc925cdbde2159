#include "fuzz/campaign/FuzzWorker.h"

#include "fuzz/campaign/Feedback.h"
#include "fuzz/campaign/LibFuzzer.h"
#include "fuzz/finding/Signature.h"
#include "fuzz/reduce/Origins.h"
#include "fuzz/triage/Change.h"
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
  transform = setup.accused.startIn(*context);
}

void FuzzWorker::testModule(mlir::ModuleOp module, llvm::MutableArrayRef<uint8_t> counters) {
  Tally &tally = job.tally;
  ++tally.modules;
  tally.ops += countOps(module);
  numberOrigins(module);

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
    report({signatureOf(result), check.witness ? check.witness->use : "",
            output.module ? listChanges(module, *output.module) : std::set<std::string>()});
  } else if (check.changed) {
    tally.withoutEvidence += check.verdict == Verdict::Unknown && check.runs.agreed == 0;
    // Only sound rewrites earn a place in the corpus: a failure's mutants mostly fail alike.
    markRewrites(module, *output.module, counters);
  }
}

void FuzzWorker::report(const Suspect &suspect) {
  job.enter(Stage::Reporting);
  supervisor.send(suspect.pack());
  supervisor.receive();
  job.enter(Stage::Checking);
}

} // namespace assay
