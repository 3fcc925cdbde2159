#pragma once

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/campaign/Corpus.h"
#include "fuzz/generate/Generator.h"
#include "harness/Validator.h"
#include "harness/transform/TransformUnderTest.h"

namespace assay {

/// What the parts of a campaign share and never change.
struct Setup {
  Validator judgeByRuns() const { return Validator::byRuns(semantics, options.model); }

  const CampaignOptions &options;
  const ContextFactory &contexts;
  const Semantics &semantics;
  const Generator &generator;
  const TransformUnderTest &underTest;
  const Stock &stock;
  /// Ops that the generator has, but not under the options.
  llvm::StringSet<> unwantedOps = {};
  /// As `Tool::version` gives it, which takes a process.
  std::string toolVersion = {};
};

} // namespace assay
