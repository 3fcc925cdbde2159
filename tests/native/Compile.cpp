#include "tests/native/Compile.h"

#include "harness/input/FirstError.h"
#include "tests/native/Flatten.h"
#include "tests/native/Names.h"

#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace assay::native {

llvm::Expected<std::unique_ptr<Executable>> compile(mlir::ModuleOp module,
                                                    const core::Program &program,
                                                    llvm::ArrayRef<core::FunctionId> entries,
                                                    const Pipeline &pipeline, Build build,
                                                    WorkaroundNames &needed) {
  const FirstError error(*module.getContext());
  const mlir::OwningOpRef<mlir::ModuleOp> flat = flatten(module, program, pipeline.types());
  if (failed(pipeline.lower(*flat, build, needed)))
    return llvm::createStringError(error.diagnostic());

  std::vector<std::string> symbols = {startUpSymbol.str()};
  llvm::append_range(symbols, llvm::map_range(entries, functionSymbol));
  llvm::Expected<std::unique_ptr<Executable>> executable =
      Executable::compile(*flat, program, symbols, build);
  if (!executable && !error.message().empty())
    return llvm::createStringError(llvm::toString(executable.takeError()) + ": " +
                                   error.diagnostic());
  return executable;
}

llvm::Expected<std::string> translateToLLVM(mlir::ModuleOp module, const core::Program &program,
                                            const Pipeline &pipeline) {
  const FirstError error(*module.getContext());
  const mlir::OwningOpRef<mlir::ModuleOp> flat = flatten(module, program, pipeline.types());
  WorkaroundNames needed;
  llvm::LLVMContext context;
  std::unique_ptr<llvm::Module> translated;
  if (succeeded(pipeline.lower(*flat, Build::Plain, needed)))
    translated = mlir::translateModuleToLLVMIR(*flat, context);
  if (!translated)
    return llvm::createStringError(error.diagnostic());
  std::string text;
  llvm::raw_string_ostream(text) << *translated;
  return text;
}

} // namespace assay::native
