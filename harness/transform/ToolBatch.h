#pragma once

#include "harness/transform/TransformUnderTest.h"

namespace assay {

struct BatchItem {
  mlir::ModuleOp input;
  /// As `input` prints.
  llvm::StringRef text;
  /// Set where the batch gave an output or a plain refusal. The others need a run of their own.
  std::optional<TransformResult> result = std::nullopt;
};

/// Gives an opt driver many modules in one process, with --split-input-file. After a crash or a
/// hang it goes on past the culprit. It asks `goesOn` before each process. Returns false if one of
/// them did not get through.
bool transformBatch(const TransformUnderTest &underTest, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> goesOn);

} // namespace assay
