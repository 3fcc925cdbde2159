// Tells modules apart by running them natively. The interpreter has no say in it.
#pragma once

#include "bench/model/Host.h"
#include "tests/native/Pipeline.h"

#include <map>

namespace assay::bench {

/// The core IR of the module. Native code takes from it only the names and types of symbols.
core::Program symbolsOf(mlir::ModuleOp module);

struct Judgement {
  enum class Kind : uint8_t { NotRun, Same, Different };

  Kind kind;
  /// Why nothing ran, or where the runs part.
  std::string reason = {};
};

/// Compares outputs with one input. A run of the input counts only if it passes the checks of
/// `Build::Checked`, and is the same in `Build::Optimized`.
class Judge {
public:
  /// Compiles nothing yet. `input` and `pipeline` must outlive the judge.
  Judge(mlir::ModuleOp input, const native::Pipeline &pipeline, uint64_t seed)
      : input(input), pipeline(pipeline), seed(seed) {}

  /// `output` must have the input's public symbols.
  Judgement compare(mlir::ModuleOp output);

private:
  /// By the host's seed.
  using Transcripts = std::map<uint64_t, Transcript>;

  /// Runs the seeds of `expected` in a process of their own. With `stopsAtDifference`, the last
  /// transcript is the first that is not as expected.
  llvm::Expected<Transcripts> run(mlir::ModuleOp module, native::Build build,
                                  const Transcripts &expected, bool stopsAtDifference) const;
  llvm::Expected<Transcripts> findDefinedRuns() const;

  mlir::ModuleOp input;
  const native::Pipeline &pipeline;
  uint64_t seed;
  std::optional<core::Program> contract;
  Transcripts definedRuns;
  std::string whyNoRuns = "no run of the input is defined";
};

} // namespace assay::bench
