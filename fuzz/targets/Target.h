// Fuzz targets: programs whose `main` is libFuzzer's, as OSS-Fuzz and ClusterFuzzLite want them.
#pragma once

#include "fuzz/loop/Breeder.h"
#include "fuzz/loop/Footprint.h"
#include "fuzz/loop/Hooks.h"
#include "interpreter/semantics/Semantics.h"
#include "triage/finding/Finding.h"

namespace assay {

struct TargetSetup {
  ContextFactory contexts;
  Semantics semantics;
  Generator generator;
  FindingSetting setting;
};

/// Tests modules, and aborts at the first failure.
class Target : public FuzzClient {
public:
  explicit Target(TargetSetup given)
      : setup(std::move(given)), breeder(setup.contexts, setup.generator) {
    breeder.printsAll = true;
  }

  std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) override;
  /// An input that is no module stands for the one that the generator makes of it.
  bool test(llvm::StringRef input) override;

protected:
  /// Gives what the module showed, or nothing if it is no use as a parent.
  virtual std::optional<Features> examine(const Candidate &candidate) = 0;

  const TargetSetup setup;
  Breeder breeder;
};

using TargetOrError = llvm::Expected<std::unique_ptr<Target>>;

/// Fails on a bad pipeline.
TargetOrError makePipelineTarget(TargetSetup setup, const std::string &passes);
/// Each module gets a few of the passes, in an order that its text decides.
TargetOrError makeRandomOrderTarget(TargetSetup setup, const std::string &passes);
/// What parses must print and parse back. It also mutates text as bytes.
TargetOrError makeSyntaxTarget(TargetSetup setup);
/// On a module and a mutant of it, the prover and the interpreter must not contradict each other.
TargetOrError makeProverTarget(TargetSetup setup);

} // namespace assay
