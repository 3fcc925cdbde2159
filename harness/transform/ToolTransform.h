#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/Tool.h"

namespace assay {

/// `cause` goes on from "it", such as "exited with status 1".
TransformResult rejectedInput(const llvm::Twine &cause, std::string detail = "");

/// Runs a tool once for each module. It takes modules of any context.
class ToolTransform : public Transform {
public:
  ToolTransform(Tool tool, CaseReader reader, const TransformLimits &limits)
      : tool(std::move(tool)), reader(std::move(reader)), limits(limits) {}

  TransformResult apply(mlir::ModuleOp input) override;
  TransformResult applyToText(mlir::ModuleOp input, llvm::StringRef text) override;

private:
  TransformResult run(mlir::ModuleOp input, llvm::StringRef text) const;
  TransformResult explainRefusal(const CommandResult &result, llvm::StringRef text) const;
  TransformResult readOutput(const CommandResult &result, mlir::ModuleOp input) const;

  Tool tool;
  CaseReader reader;
  TransformLimits limits;
};

} // namespace assay
