#pragma once

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/campaign/Corpus.h"
#include "fuzz/generate/Generator.h"
#include "harness/Judge.h"
#include "harness/transform/Accused.h"

namespace assay {

/// What the parts of a campaign share and never change.
struct Setup {
  Judge judgeByRuns() const { return Judge::byRuns(semantics, options.model); }

  const CampaignOptions &options;
  const ContextFactory &contexts;
  const Semantics &semantics;
  const Generator &generator;
  const Accused &accused;
  const Stock &stock;
  /// Ops that the generator has, but not under the options.
  llvm::StringSet<> unwantedOps = {};
  /// As `Tool::version` gives it, which takes a process.
  std::string toolVersion = {};
};

} // namespace assay
