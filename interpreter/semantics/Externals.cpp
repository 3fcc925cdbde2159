#include "interpreter/semantics/Externals.h"

#include "interpreter/semantics/Attributes.h"

namespace assay {

using llvm::StringRef;
using mlir::Operation;

/// Whether MLIR's lowerings to libraries would turn the op into a call to this function.
static bool hasLibraryName(Operation *op, StringRef function) {
  const auto [dialect, mnemonic] = op->getName().getStringRef().split('.');
  if (const auto named = op->getAttrOfType<mlir::StringAttr>("library_call"))
    return named == function;
  if (dialect == "linalg")
    return function.starts_with(("linalg_" + mnemonic + "_").str());
  if (dialect != "math" && (dialect != "complex" || !function.consume_front("c")))
    return false;
  const StringRef stem = mnemonic == "absf" ? "fabs" : mnemonic == "powf" ? "pow" : mnemonic;
  return function.consume_front(stem) && (function.empty() || function == "f");
}

static size_t countOpsNamedLike(const core::Program &program, StringRef function) {
  size_t count = 0;
  for (const core::Function &each : program.functions)
    each.op->walk([&](Operation *op) { count += hasLibraryName(op, function); });
  return count;
}

static bool isNewLibraryCall(const core::Program &input, const core::Program &output,
                             const core::Function &external) {
  const core::Symbol *original = input.findSymbol(external.name);
  if (!original || original->kind == core::Symbol::Kind::Opaque)
    return true;
  // The input may call a library by itself, too.
  const StringRef name = external.op->getAttrOfType<mlir::StringAttr>("sym_name");
  return countOpsNamedLike(output, name) < countOpsNamedLike(input, name);
}

/// Whether a pass may know more of the function's effects than the model of the environment does.
static bool mayLimitEffects(const core::Program &program, const core::Function &external) {
  return external.allowedAccesses ||
         llvm::any_of(program.findSymbol(external.name)->attributes,
                      [](const core::UnmodelledAttribute &each) {
                        const mlir::StringAttr name = each.attribute.getName();
                        return each.place.empty() && !name.getValue().contains('.') &&
                               meaningOf(name) == AttributeMeaning::Tag;
                      });
}

std::string whyExternalIsOpaque(ModuleLowering &module, const core::Function &external) {
  const core::Program *input = module.input();
  const core::Function *original = module.originalOf(external);
  // A call stays the same event when its function loses a promise.
  if (original && original->isExternal && mayLimitEffects(*input, *original))
    return "the attributes of the external function @" + external.name;
  if (input && isNewLibraryCall(*input, module.program(), external))
    return "the library function @" + external.name + ", which the pass makes the output call";
  if (mayLimitEffects(module.program(), external))
    return "the attributes of the external function @" + external.name;
  return {};
}

} // namespace assay
