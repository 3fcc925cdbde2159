#include "interpreter/semantics/Externals.h"

#include "interpreter/semantics/Attributes.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace assay {

using llvm::StringRef;
using mlir::Operation;

namespace {

/// The element types of the operands and results, which a call keeps of the op that it stands for.
mlir::FunctionType scalarSignatureOf(mlir::MLIRContext *context, mlir::TypeRange operands,
                                     mlir::TypeRange results) {
  const auto elements = [](mlir::TypeRange types) {
    return llvm::map_to_vector(types, [](mlir::Type type) { return getElementTypeOrSelf(type); });
  };
  return mlir::FunctionType::get(context, elements(operands), elements(results));
}

/// The ops that a library may implement, and how many fewer of each the output has than the input.
struct LoweredLibraryOps {
  explicit LoweredLibraryOps(ModuleLowering &module) {
    count(*module.input(), 1);
    count(module.program(), -1);
  }

  void count(const core::Program &program, int64_t weight) {
    for (const core::Function &function : program.functions)
      function.op->walk([&](Operation *op) {
        for (const llvm::StringRef key : {"callee", "value"})
          if (const auto callee = op->getAttrOfType<mlir::SymbolRefAttr>(key); callee && weight > 0)
            calledByInput.insert(callee.getLeafReference());
        if (mlir::isa<mlir::CallOpInterface>(op) || op->hasTrait<mlir::OpTrait::IsTerminator>())
          return;
        lossesByName[{op->getName(), op->getAttrOfType<mlir::StringAttr>("library_call")}] +=
            weight;
        if (op->getNumOperands() != 0)
          lossesByType[scalarSignatureOf(op->getContext(), op->getOperandTypes(),
                                         op->getResultTypes())] += weight;
      });
  }

  /// By the op's name and its `library_call`.
  llvm::DenseMap<std::pair<mlir::OperationName, mlir::StringAttr>, int64_t> lossesByName;
  llvm::DenseMap<mlir::FunctionType, int64_t> lossesByType;
  llvm::DenseSet<mlir::StringAttr> calledByInput;
};

} // namespace

/// Whether MLIR's lowerings to libraries would turn the op into a call to this function.
static bool hasLibraryName(mlir::OperationName op, StringRef function) {
  const auto [dialect, mnemonic] = op.getStringRef().split('.');
  if (dialect == "linalg")
    return function.starts_with(("linalg_" + mnemonic + "_").str());
  if (dialect != "math" && (dialect != "complex" || !function.consume_front("c")))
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
  const auto name = external.op->getAttrOfType<mlir::StringAttr>("sym_name");
  const auto &lowered = module.fact<LoweredLibraryOps>();
  const auto type = mlir::dyn_cast_if_present<mlir::FunctionType>(original->type);
  if (type && !lowered.calledByInput.contains(name) &&
      lowered.lossesByType.lookup(
          scalarSignatureOf(type.getContext(), type.getInputs(), type.getResults())) > 0)
    return true;
  // The input may call a library by itself, too.
  return llvm::any_of(lowered.lossesByName, [&](const auto &loss) {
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
                        const bool mayReachLLVM =
                            !name.getValue().contains('.') || name.getValue().starts_with("llvm.");
                        return meaningOf(name) >= AttributeMeaning::NoAccess ||
                               (each.place.empty() &&
                                (name == "passthrough" ||
                                 (mayReachLLVM && meaningOf(name) == AttributeMeaning::Tag)));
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
