#include "interpreter/semantics/Externals.h"

#include "interpreter/semantics/Attributes.h"

#include "llvm/ADT/StringSwitch.h"

namespace assay {

using llvm::StringRef;
using mlir::Operation;

namespace {

/// The ops that a library may implement, and that the output has fewer of than the input.
struct LoweredLibraryOps {
  explicit LoweredLibraryOps(ModuleLowering &module) {
    count(*module.input(), 1);
    count(module.program(), -1);
  }

  void count(const core::Program &program, int64_t weight) {
    for (const core::Function &function : program.functions)
      function.op->walk([&](Operation *op) {
        if (llvm::is_contained({"math", "complex", "linalg"}, op->getName().getDialectNamespace()))
          losses[{op->getName(), op->getAttrOfType<mlir::StringAttr>("library_call")}] += weight;
      });
  }

  /// By the op's name and its `library_call`.
  llvm::DenseMap<std::pair<mlir::OperationName, mlir::StringAttr>, int64_t> losses;
};

} // namespace

/// Whether MLIR's lowerings to libraries would turn the op into a call to this function.
static bool hasLibraryName(mlir::OperationName op, StringRef function) {
  const auto [dialect, mnemonic] = op.getStringRef().split('.');
  if (dialect == "linalg")
    return function.starts_with(("linalg_" + mnemonic + "_").str());
  if (dialect == "complex" && !function.consume_front("c"))
    return false;
  const StringRef stem = llvm::StringSwitch<StringRef>(mnemonic)
                             .Case("absf", "fabs")
                             .Case("powf", "pow")
                             .Case("angle", "arg")
                             .Default(mnemonic);
  return function.consume_front(stem) && (function.empty() || function == "f");
}

static bool isNewLibraryCall(ModuleLowering &module, const core::Function &external) {
  const core::Symbol *original = module.input()->findSymbol(external.name);
  if (!original || original->kind == core::Symbol::Kind::Opaque)
    return true;
  // The input may call a library by itself, too.
  const auto name = external.op->getAttrOfType<mlir::StringAttr>("sym_name");
  return llvm::any_of(module.fact<LoweredLibraryOps>().losses, [&](const auto &loss) {
    const auto &[op, libraryCall] = loss.first;
    return loss.second > 0 && (libraryCall ? libraryCall == name : hasLibraryName(op, name));
  });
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
  if (input && isNewLibraryCall(module, external))
    return "the library function @" + external.name + ", which the pass makes the output call";
  if (mayLimitEffects(module.program(), external))
    return "the attributes of the external function @" + external.name;
  return {};
}

} // namespace assay
