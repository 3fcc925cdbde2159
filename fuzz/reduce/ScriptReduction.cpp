#include "fuzz/reduce/ScriptReduction.h"

#include "fuzz/finding/OutputFolder.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

namespace assay {
namespace {

class ScriptCriterion : public Criterion {
public:
  explicit ScriptCriterion(const InterestScript &script) : script(script) {}

  bool holds(mlir::ModuleOp /*module*/, Specimen &candidate, Latitude /*latitude*/) override {
    return llvm::expectedToOptional(script.finds(candidate.module)).value_or(false);
  }

private:
  const InterestScript &script;
};

} // namespace

llvm::Expected<bool> InterestScript::finds(llvm::StringRef module) const {
  llvm::SmallString<128> path;
  if (const std::error_code error = llvm::sys::fs::createTemporaryFile("assay", "mlir", path))
    return llvm::createStringError("cannot make a temporary file: " + error.message());
  const llvm::FileRemover remover(path);
  if (llvm::Error error = writeWhole(path, module))
    return error;
  return command.plus(path).run(module, limits).succeeded();
}

llvm::Expected<Specimen> reduceByScript(std::string module, const InterestScript &script,
                                        Reduction reduction,
                                        llvm::function_ref<llvm::Error(llvm::StringRef)> save) {
  reduction.makeCriterion = [&](mlir::MLIRContext &, Rigour) {
    return std::make_unique<ScriptCriterion>(script);
  };
  reduction.patience = [&](Rigour) { return std::chrono::seconds(10) + script.limits.time; };
  reduction.keep = [&](const Specimen &specimen) -> llvm::Expected<bool> {
    if (llvm::Error error = save(specimen.module))
      return error;
    return true;
  };
  return reduceSpecimen({std::move(module)}, reduction);
}

} // namespace assay
