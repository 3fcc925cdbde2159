// Fuzz targets: programs whose `main` is libFuzzer's, as OSS-Fuzz and ClusterFuzzLite want them.
#pragma once

#include "fuzz/loop/Feedback.h"
#include "fuzz/loop/InputFactory.h"
#include "fuzz/loop/LibFuzzer.h"
#include "interpreter/semantics/Semantics.h"
#include "triage/finding/Finding.h"

#include "llvm/ADT/StringSet.h"

namespace assay {

struct TargetSetup {
  ContextFactory contexts;
  Semantics semantics;
  Generator generator;
  FindingSetting setting;
  /// The signatures of known findings, which do not end the target.
  llvm::StringSet<> known = {};
};

/// The base of all fuzz targets. It supplies modules to `check`, which aborts on a failure.
class Target : public FuzzClient {
public:
  explicit Target(TargetSetup given)
      : setup(std::move(given)), factory(setup.contexts, setup.generator) {
    factory.printsAll = true;
  }

  std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) override;
  /// An input that does not parse is taken as bytes for the generator.
  bool test(llvm::StringRef input) override;

protected:
  /// Returns the module's features, or nothing if the module is not worth mutating.
  virtual std::optional<Features> check(const FuzzInput &candidate) = 0;

  const TargetSetup setup;
  InputFactory factory;
};

using TargetOrError = llvm::Expected<std::unique_ptr<Target>>;

/// Tests a fixed pipeline. Fails if the pipeline is invalid.
TargetOrError makePipelineTarget(TargetSetup setup, const std::string &passes);
/// Tests a few of the passes on each module, in an order drawn from the hash of its text.
TargetOrError makeRandomOrderTarget(TargetSetup setup, const std::string &passes);
/// Tests that whatever parses also prints and parses back. It mutates text as bytes, too.
TargetOrError makeSyntaxTarget(TargetSetup setup);
/// Tests Assay itself: on a module and its mutant, the prover and the interpreter must agree.
TargetOrError makeProverTarget(TargetSetup setup);

/// Aborts under three stack frames that depend only on the signature. ClusterFuzz treats crashes
/// with the same top frames as one bug, so it then deduplicates by signature.
[[noreturn]] void abortAs(llvm::StringRef signature);

} // namespace assay
