#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/Tool.h"

namespace assay {

/// `cause` goes on from "it", such as "exited with status 1".
TransformResult rejectedInput(const llvm::Twine &cause, std::string detail = "");

/// Whether a pass may have printed text of its own beside the module. If that text is IR, the
/// module ends up nested in another.
bool mayHoldOtherText(const ParsedCase &output);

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

} // namespace assay
