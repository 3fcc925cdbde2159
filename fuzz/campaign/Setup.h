#pragma once

#include "fuzz/campaign/CampaignOptions.h"
#include "fuzz/generate/Generator.h"
#include "harness/Judge.h"
#include "harness/transform/Accused.h"

namespace assay {

/// What the parts of a campaign share and never change.
struct Setup {
  /// A judge that only runs the two sides: the prover is too slow for every module.
  Judge judgeByRuns() const {
    Judge judge{semantics, {}};
    judge.options.model = options.model;
    judge.options.solverTime = {};
    return judge;
  }

  const CampaignOptions &options;
  const ContextFactory &contexts;
  const Semantics &semantics;
  const Generator &generator;
  const Accused &accused;
};

} // namespace assay
