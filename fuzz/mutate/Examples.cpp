#include "fuzz/mutate/Examples.h"

#include "fuzz/mutate/Splicer.h"
#include "harness/input/AnyOps.h"
#include "harness/input/CaseReader.h"
#include "harness/input/ModuleIO.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

/// Lists every conversion in `bySignature`.
constexpr llvm::StringLiteral anyConversion = "conversion";

static bool isConversion(mlir::Operation *op) {
  return op->getNumOperands() == 1 && op->getNumResults() == 1 && op->getNumRegions() == 0 &&
         op->getOperand(0).getType().isIntOrIndexOrFloat() &&
         op->getResult(0).getType().isIntOrIndexOrFloat() &&
         op->getOperand(0).getType() != op->getResult(0).getType();
}

static std::string signatureTextOf(mlir::Operation *op) {
  return llvm::formatv("{0}", mlir::Type(mlir::FunctionType::get(
                                  op->getContext(), op->getOperandTypes(), op->getResultTypes())));
}

void Examples::add(mlir::ModuleOp module, llvm::function_ref<bool(llvm::StringRef)> isWanted) {
  bool hasAny = false;
  for (const auto [index, op] : llvm::enumerate(mutate::statementsOf(module))) {
    const llvm::StringRef name = op->getName().getStringRef();
    if (!isWanted(op->getName().getDialectNamespace()) || !mutate::isCopyable(op))
      continue;
    hasAny = true;
    const std::string signature = signatureTextOf(op);
    const mlir::Attribute attributes = attributesOf(op).getDictionary(op->getContext());
    if (!seen.insert(llvm::formatv("{0} {1} {2}", name, attributes, signature).str()).second &&
        op->getNumRegions() == 0)
      continue;
    if (!byName.contains(name))
      names.push_back(name.str());
    byName[name].push_back({texts.size(), index});
    if (isConversion(op))
      bySignature[anyConversion].push_back({texts.size(), index});
    if (op->getNumRegions() == 0)
      bySignature[signature].push_back({texts.size(), index});
  }
  if (!hasAny)
    return;
  texts.push_back(printModule(module, mlir::OpPrintingFlags().printGenericOpForm()));
  module->walk([&](mlir::Operation *op) { surrounding.insert(op->getName().getStringRef()); });
}

const ExampleModules::Parsed &ExampleModules::parsed(size_t module) {
  const auto [found, isNew] = modules.try_emplace(module);
  Parsed &entry = found->second;
  if (isNew)
    entry.module = CaseReader().parse("<example>", examples.texts[module], context).module;
  if (isNew && entry.module)
    entry.ops = mutate::statementsOf(*entry.module);
  return entry;
}

mlir::Operation *ExampleModules::pick(const llvm::StringMap<std::vector<Examples::Place>> &index,
                                      llvm::StringRef key, std::mt19937_64 &random) {
  const auto found = index.find(key);
  if (found == index.end())
    return nullptr;
  const auto [module, op] = found->second[random() % found->second.size()];
  return op < parsed(module).ops.size() ? parsed(module).ops[op] : nullptr;
}

mlir::ModuleOp ExampleModules::pickModule(std::mt19937_64 &random) {
  return parsed(random() % examples.texts.size()).module.get();
}

mlir::Operation *ExampleModules::pickOp(std::mt19937_64 &random) {
  return pick(examples.byName, examples.names[random() % examples.names.size()], random);
}

mlir::Operation *ExampleModules::pickConversion(std::mt19937_64 &random) {
  return pick(examples.bySignature, anyConversion, random);
}

mlir::Operation *ExampleModules::pickNamedLike(mlir::Operation *op, std::mt19937_64 &random) {
  return pick(examples.byName, op->getName().getStringRef(), random);
}

mlir::Operation *ExampleModules::pickTypedLike(mlir::Operation *op, std::mt19937_64 &random) {
  return pick(examples.bySignature, signatureTextOf(op), random);
}

} // namespace assay
