#pragma once

#include "harness/definitions/DefinitionFile.h"
#include "harness/definitions/Source.h"

namespace assay::definitions {

/// The source of --define. To the probe of a type, it answers with a function that makes an
/// argument of that type.
class FileSource : public Source {
public:
  /// `contexts` must outlive the source.
  FileSource(std::string flag, DefinitionFile file, const ContextFactory &contexts,
             const ProcessLimits &limits)
      : Source(std::move(flag)), file(std::move(file)), contexts(contexts), limits(limits) {}

  bool isLowering() const override { return false; }
  /// An empty name gives the definitions of arguments.
  llvm::ArrayRef<Definition> definitionsOf(llvm::StringRef opName) const;

private:
  std::vector<Answer> answer(llvm::ArrayRef<mlir::ModuleOp> probes,
                             const Model &model) const override;
  Answer answerOne(mlir::ModuleOp probe, mlir::ModuleOp written, const Model &model) const;
  TransformResult applyPattern(const Definition &definition, mlir::ModuleOp probe) const;

  DefinitionFile file;
  const ContextFactory &contexts;
  ProcessLimits limits;
};

} // namespace assay::definitions
