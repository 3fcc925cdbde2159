#include "fuzz/campaign/ProgressLog.h"

#include <set>

namespace assay {

CampaignProgress ProgressLog::progress() const {
  const Tally tally = supervisor.tally();
  return {.seconds = supervisor.seconds(),
          .modules = tally.modules,
          .findings = triage.store().size(),
          .features = supervisor.state().features.size(),
          .patterns = supervisor.state().patterns.size(),
          .entries = entriesAtStart + tally.addedEntries - tally.removedEntries};
}

CampaignProgress ProgressLog::advance() {
  constexpr size_t mostPoints = 256;
  const CampaignProgress now = progress();
  if (now.seconds >= timeline.back().seconds + secondsBetweenPoints)
    timeline.push_back(now);
  if (timeline.size() > mostPoints) {
    for (size_t index = 0; index <= mostPoints / 2; ++index)
      timeline[index] = timeline[2 * index];
    timeline.resize(mostPoints / 2 + 1);
    secondsBetweenPoints *= 2;
  }
  return now;
}

std::vector<OpCoverage> ProgressLog::opCoverage() const {
  const SharedState &state = supervisor.state();
  std::set<std::string> names;
  for (const llvm::StringRef name : setup.generator.opNames())
    if (name != mlir::ModuleOp::getOperationName())
      names.emplace(name);
  for (NamedCount &seen : state.ops.list())
    names.insert(std::move(seen.name));
  std::vector<OpCoverage> ops;
  ops.reserve(names.size());
  for (const std::string &name : names)
    ops.push_back({name, state.ops.countOf(name), state.removedOps.countOf(name)});
  return ops;
}

CampaignResult ProgressLog::result() const {
  const CampaignOptions &options = setup.options;
  const SharedState &state = supervisor.state();
  CampaignResult result{.seed = options.seed,
                        .seconds = supervisor.seconds(),
                        .tally = supervisor.tally(),
                        .findings = triage.store().findings(),
                        .unconfirmed = triage.unconfirmed(),
                        .faults = triage.faults(),
                        .transform = options.tool.empty() ? options.passes : options.tool,
                        .ranTool = !options.tool.empty(),
                        .comparesBehaviour = options.oracles.comparesBehaviour(),
                        .knownSignatures = triage.knownSignaturesMet(),
                        .ops = opCoverage(),
                        .patterns = state.patterns.list(),
                        .refusals = state.refusals.list(),
                        .gaps = state.gaps.list(),
                        .rejectedForms = state.toolLimits.rejectedForms(),
                        .timeline = timeline,
                        .corpusFolder = options.corpusPath(),
                        .reportPath = options.inOutputFolder("report.html")};
  result.tally.unusable += setup.stock.unusable;
  result.timeline.push_back(progress());
  return result;
}

} // namespace assay
