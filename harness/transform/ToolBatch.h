#pragma once

#include "harness/transform/TransformUnderTest.h"

namespace assay {

struct BatchItem {
  mlir::ModuleOp input;
  /// The printed form of `input`.
  llvm::StringRef text;
  /// Set if the batch gave an output or a plain refusal. Otherwise the item needs a run of its own.
  std::optional<TransformResult> result = std::nullopt;
};

/// Sends many modules through one process of an opt driver, with --split-input-file, to save its
/// start-up time. After a crash or a hang, continues past the culprit in a new process. Asks
/// `shouldContinue` before each process. Returns false if a process did not get through its items.
bool transformBatch(const TransformUnderTest &underTest, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> goesOn);

} // namespace assay
