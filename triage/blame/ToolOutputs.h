#pragma once

#include "harness/transform/TransformUnderTest.h"
#include "triage/reduce/InterestingnessTest.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// What an opt driver makes of a reduction's candidates. Starting it costs as much as ten of them,
/// so it gets them in batches, and each only once.
class ToolOutputs {
public:
  explicit ToolOutputs(TransformUnderTest underTest) : underTest(std::move(underTest)) {}

  void fetch(llvm::ArrayRef<ParsedText> inputs);
  /// It lasts until `forget`.
  const TransformResult &of(ParsedText input);
  void forget() { outputs.clear(); }

private:
  TransformUnderTest underTest;
  /// By the text of the input.
  llvm::StringMap<TransformResult> outputs;
};

} // namespace assay
