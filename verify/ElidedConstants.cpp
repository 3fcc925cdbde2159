#include "verify/ElidedConstants.h"

#include "verify/StructuralEquality.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "llvm/ADT/MapVector.h"

namespace assay {
namespace {

/// One use of an elided attribute.
struct ElidedConstant {
  mlir::Operation *op;
  mlir::StringAttr attribute;
  /// The name of the symbol that holds the op or is the op. Null outside any.
  mlir::Attribute symbol;
};

using ElidedConstants =
    llvm::MapVector<mlir::DenseResourceElementsAttr, llvm::SmallVector<ElidedConstant, 2>>;

ElidedConstants findElidedConstants(mlir::ModuleOp module) {
  ElidedConstants found;
  module->walk([&](mlir::Operation *op) {
    for (const mlir::NamedAttribute attribute : op->getAttrDictionary()) {
      const auto resource = mlir::dyn_cast<mlir::DenseResourceElementsAttr>(attribute.getValue());
      if (!resource || resource.getRawHandle().getBlob() ||
          !resource.getRawHandle().getKey().starts_with(elidedResourceName))
        continue;
      mlir::Operation *member = op;
      while (member->getParentOp() && !mlir::isa<mlir::ModuleOp>(member->getParentOp()))
        member = member->getParentOp();
      found[resource].push_back({op, attribute.getName(), member->getAttr("sym_name")});
    }
  });
  return found;
}

void nameByNumber(const ElidedConstant &constant, mlir::ShapedType type, size_t number) {
  auto *dialect = type.getContext()->getLoadedDialect<mlir::BuiltinDialect>();
  mlir::DialectResourceBlobManager &manager =
      mlir::DenseResourceElementsHandle::getManagerInterface(type.getContext()).getBlobManager();
  const std::string name = "elided constant " + std::to_string(number);
  mlir::DialectResourceBlobManager::BlobEntry *entry = manager.lookup(name);
  constant.op->setAttr(
      constant.attribute,
      mlir::DenseResourceElementsAttr::get(type, {entry ? entry : &manager.insert(name), dialect}));
}

/// The position in `originals` of the constant that `copies[index]` came from. That is the only one
/// at its location, or else the one of the same rank in a symbol that has as many.
std::optional<size_t> findOriginal(llvm::ArrayRef<ElidedConstant> originals,
                                   llvm::ArrayRef<ElidedConstant> copies, size_t index) {
  const ElidedConstant &copy = copies[index];
  const auto positionsWhere = [&](auto holds) {
    return llvm::filter_to_vector(llvm::seq(originals.size()),
                                  [&](size_t position) { return holds(originals[position]); });
  };
  const auto atLocation = positionsWhere(
      [&](const ElidedConstant &each) { return each.op->getLoc() == copy.op->getLoc(); });
  if (atLocation.size() == 1 && !mlir::isa<mlir::UnknownLoc>(copy.op->getLoc()))
    return atLocation.front();
  const auto isInSymbol = [&](const ElidedConstant &each) { return each.symbol == copy.symbol; };
  const auto inSymbol = positionsWhere(isInSymbol);
  if (std::cmp_equal(inSymbol.size(), llvm::count_if(copies, isInSymbol)))
    return inSymbol[llvm::count_if(copies.take_front(index), isInSymbol)];
  return std::nullopt;
}

} // namespace

std::optional<BySide<mlir::OwningOpRef<mlir::ModuleOp>>>
nameElidedConstants(mlir::ModuleOp input, mlir::ModuleOp output) {
  const auto isAmbiguous = [](mlir::ModuleOp module) {
    return llvm::any_of(findElidedConstants(module),
                        [](const auto &group) { return group.second.size() > 1; });
  };
  if (!hasResources(input.getContext()) || (!isAmbiguous(input) && !isAmbiguous(output)))
    return std::nullopt;
  BySide<mlir::OwningOpRef<mlir::ModuleOp>> named{input.clone(), output.clone()};
  ElidedConstants ofInput = findElidedConstants(*named.input);
  for (const auto &[resource, copies] : findElidedConstants(*named.output)) {
    const llvm::ArrayRef<ElidedConstant> originals = ofInput[resource];
    for (const auto [index, copy] : llvm::enumerate(copies))
      nameByNumber(copy, resource.getType(),
                   findOriginal(originals, copies, index).value_or(originals.size() + index));
  }
  for (const auto &[resource, originals] : ofInput)
    for (const auto [number, original] : llvm::enumerate(originals))
      nameByNumber(original, resource.getType(), number);
  return named;
}

} // namespace assay
