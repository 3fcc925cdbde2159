#include "harness/dumps/SourceSignatures.h"

#include "interpreter/semantics/Adapters.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Parser/Parser.h"

namespace assay {

static bool definesLlvmFunction(mlir::ModuleOp module) {
  return llvm::any_of(
      module.getOps<mlir::FunctionOpInterface>(), [](mlir::FunctionOpInterface function) {
        return function->getName().getStringRef() == "llvm.func" && !function.isExternal();
      });
}

llvm::Expected<CaseResult> SourceSignatures::compare(const Validator &validator, std::string name,
                                                     mlir::ModuleOp before, mlir::ModuleOp after) {
  const CheckOptions &options = validator.options;
  if (!definesLlvmFunction(before)) {
    source.clear();
    llvm::raw_string_ostream out(source);
    if (definesLlvmFunction(after))
      before.print(out, mlir::OpPrintingFlags()
                            .printGenericOpForm()
                            .elideLargeElementsAttrs()
                            .elideLargeResourceString());
  } else if (!source.empty() && !options.strictInterface) {
    const auto original = mlir::parseSourceString<mlir::ModuleOp>(
        source, mlir::ParserConfig(before.getContext(), /*verifyAfterParse=*/false));
    const auto adapt = [&](mlir::ModuleOp module) {
      return original ? adaptSignatures(*original, module, options.model) : AdaptedModule();
    };
    if (const AdaptedModule input = adapt(before), output = adapt(after);
        input.module && output.module) {
      llvm::Expected<CaseResult> result =
          validator.compare(std::move(name), *input.module, *output.module);
      if (result && result->check.changed)
        llvm::append_range(result->check.notes, output.notes);
      return result;
    }
  }
  return validator.compare(std::move(name), before, after);
}

} // namespace assay
