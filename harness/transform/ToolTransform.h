#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/Tool.h"

namespace assay {

/// `cause` goes on from "it", such as "exited with status 1".
TransformResult rejectedInput(const llvm::Twine &cause, std::string detail = "");

/// Whether a pass may have printed text of its own beside the module. If that text is IR, the
/// module ends up nested in another.
bool mayHoldOtherText(const ParsedCase &output);

/// A `TransformResult`, with what only a tool can tell.
struct ToolResult {
  TransformResult transformed;
  /// Of the verdict `unknown`, if it is `Declined`.
  Cause cause = Cause::PassFailed;
  /// If it is `Done`, the module as the tool printed it.
  std::string text = {};
  bool isNormalized = false;
};

/// Runs a tool once for each module. It takes modules of any context.
class ToolTransform : public Transform {
public:
  ToolTransform(Tool tool, CaseReader reader, const ProcessLimits &limits)
      : tool(std::move(tool)), reader(std::move(reader)), limits(limits) {}

  TransformResult apply(mlir::ModuleOp input) override;
  TransformResult applyToText(mlir::ModuleOp input, llvm::StringRef text) override;

  /// As `applyToText`.
  ToolResult run(mlir::ModuleOp input, llvm::StringRef text) const;
  /// Whether the passes made `result.text` differ from `text`. No normalizer has a say in this.
  bool changedText(mlir::ModuleOp input, llvm::StringRef text, const ToolResult &result) const;

private:
  TransformResult explainRefusal(const CommandResult &result, llvm::StringRef text) const;
  /// `result` is what `command` made of `text`.
  ToolResult readOutput(const ExternalCommand &command, CommandResult result, mlir::ModuleOp input,
                        llvm::StringRef text) const;

  Tool tool;
  CaseReader reader;
  ProcessLimits limits;
};

} // namespace assay
