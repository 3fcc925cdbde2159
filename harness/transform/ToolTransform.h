#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/Tool.h"
#include "harness/transform/TransformUnderTest.h"

namespace assay {

/// A `TransformResult`, with the details that only a tool has.
struct ToolResult {
  TransformResult transformed;
  /// The cause of the `unknown` verdict, if the status is `Declined`.
  Cause cause = Cause::PassFailed;
  /// The module as the tool printed it, if the status is `Done`.
  std::string text = {};
  bool isNormalized = false;
};

/// Runs a tool once for each module, and classifies how it ended: with an output, a refusal,
/// invalid IR, a crash or a hang. Accepts modules of any context.
class ToolTransform : public Transform {
public:
  ToolTransform(Tool tool, CaseReader reader, const ProcessLimits &limits)
      : tool(std::move(tool)), reader(std::move(reader)), limits(limits) {}

  TransformResult apply(mlir::ModuleOp input) override;
  TransformResult applyToText(mlir::ModuleOp input, llvm::StringRef text) override;

  /// Like `applyToText`, with more details.
  ToolResult run(mlir::ModuleOp input, llvm::StringRef text) const;
  /// Whether the passes made `result.text` differ from `text`, before any normalization.
  bool changedText(mlir::ModuleOp input, llvm::StringRef text, const ToolResult &result) const;

private:
  TransformResult explainRefusal(const CommandResult &result, llvm::StringRef text) const;
  /// `result` is the outcome of running `command` on `text`.
  ToolResult readOutput(const ExternalCommand &command, CommandResult result, mlir::ModuleOp input,
                        llvm::StringRef text) const;

  Tool tool;
  CaseReader reader;
  ProcessLimits limits;
};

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
bool transformBatch(const TransformUnderTest &transform, llvm::MutableArrayRef<BatchItem> items,
                    llvm::function_ref<bool()> shouldContinue);

} // namespace assay
