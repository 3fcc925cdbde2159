#include "verify/StructuralEquality.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace assay {

using core::Symbol;
using mlir::DenseResourceElementsAttr;
using mlir::Operation;
using ResourceHandle = mlir::DenseResourceElementsHandle;

namespace {

/// Walks two ops in step. Passes decide with MLIR's `OperationEquivalence`, so the checker must not
/// rely on it.
class StructuralComparer {
public:
  bool compare(Operation *lhs, Operation *rhs) { return compareOps(*lhs, *rhs) && doUsesAgree(); }
  bool compareInsides(Operation *lhs, Operation *rhs) {
    return compareRegions(*lhs, *rhs) && doUsesAgree();
  }

private:
  bool doUsesAgree() const {
    return llvm::all_of(
        uses, [&](const auto &use) { return counterparts.lookup(use.first) == use.second; });
  }

  bool compareOps(Operation &lhs, Operation &rhs) {
    if (lhs.getName() != rhs.getName() ||
        lhs.getRawDictionaryAttrs() != rhs.getRawDictionaryAttrs() ||
        !lhs.getName().compareOpProperties(lhs.getPropertiesStorage(), rhs.getPropertiesStorage()))
      return false;
    const auto use = [&](const void *used, const void *counterpart) {
      uses.emplace_back(used, counterpart);
      return true;
    };
    return define(lhs.getResults(), rhs.getResults()) &&
           llvm::equal(lhs.getSuccessors(), rhs.getSuccessors(), use) &&
           llvm::equal(lhs.getOperands(), rhs.getOperands(),
                       [&](mlir::Value left, mlir::Value right) {
                         return use(left.getAsOpaquePointer(), right.getAsOpaquePointer());
                       }) &&
           compareRegions(lhs, rhs);
  }

  bool compareRegions(Operation &lhs, Operation &rhs) {
    return llvm::equal(lhs.getRegions(), rhs.getRegions(), [&](auto &left, auto &right) {
      return llvm::equal(left, right, std::bind_front(&StructuralComparer::compareBlocks, this));
    });
  }

  bool compareBlocks(mlir::Block &lhs, mlir::Block &rhs) {
    counterparts[&lhs] = &rhs;
    return define(lhs.getArguments(), rhs.getArguments()) &&
           llvm::equal(lhs, rhs, std::bind_front(&StructuralComparer::compareOps, this));
  }

  bool define(mlir::ValueRange lhs, mlir::ValueRange rhs) {
    return llvm::equal(lhs, rhs, [&](mlir::Value left, mlir::Value right) {
      counterparts[left.getAsOpaquePointer()] = right.getAsOpaquePointer();
      return left.getType() == right.getType();
    });
  }

  /// Maps values and blocks. A use may come before its definition, so uses are checked last.
  llvm::DenseMap<const void *, const void *> counterparts;
  llvm::SmallVector<std::pair<const void *, const void *>, 32> uses;
};

} // namespace

bool areIdentical(Operation *lhs, Operation *rhs) { return StructuralComparer().compare(lhs, rhs); }

bool haveIdenticalRegions(Operation *lhs, Operation *rhs) {
  return StructuralComparer().compareInsides(lhs, rhs);
}

bool isUnchanged(const Symbol &symbol, const core::Program &output) {
  const Symbol *counterpart = output.findSymbol(symbol.name);
  return counterpart && areIdentical(symbol.op, counterpart->op);
}

bool hasResources(mlir::MLIRContext *context) {
  bool hasAny = false;
  ResourceHandle::getManagerInterface(context).getBlobManager().getBlobMap(
      [&](const auto &blobs) { hasAny = !blobs.empty(); });
  return hasAny;
}

namespace {

/// Finds the resource of the input that a resource of the output is a copy of.
class InputResources {
public:
  explicit InputResources(mlir::ModuleOp input)
      : manager(ResourceHandle::getManagerInterface(input.getContext()).getBlobManager()) {
    mlir::AttrTypeWalker walker;
    walker.addWalk([&](DenseResourceElementsAttr resource) {
      const ResourceHandle handle = resource.getRawHandle();
      byName.try_emplace(handle.getKey(), handle);
      if (handle.getBlob())
        byBytes.try_emplace(handle.getBlob()->getData(), handle);
      // An earlier module of the context may have taken the plain name.
      else if (handle.getKey().starts_with(elidedResourceName))
        byName.try_emplace(elidedResourceName, handle);
    });
    input->walk([&](mlir::Operation *op) { walker.walk(op->getAttrDictionary()); });
  }

  bool isEmpty() const { return byName.empty(); }

  ResourceHandle find(ResourceHandle handle) const {
    const mlir::AsmResourceBlob *blob = handle.getBlob();
    for (llvm::StringRef name = handle.getKey(); !name.empty(); name = withoutNumber(name)) {
      const auto found = byName.find(name);
      if (found == byName.end())
        continue;
      const mlir::AsmResourceBlob *other = std::as_const(found->second).getBlob();
      if (blob && other ? blob->getData() == other->getData() : blob == other)
        return found->second;
      break;
    }
    const auto found = blob ? byBytes.find(blob->getData()) : byBytes.end();
    return found == byBytes.end() ? handle : found->second;
  }

private:
  /// Strips the suffix that MLIR adds to make a name unique, which is the first free number. Empty
  /// if the name has no such suffix.
  llvm::StringRef withoutNumber(llvm::StringRef name) const {
    const auto [stem, digits] = name.rsplit('_');
    unsigned number = 0;
    if (digits.getAsInteger(10, number))
      return "";
    const auto isTaken = [&](unsigned lower) {
      return manager.lookup((stem + "_" + llvm::Twine(lower)).str()) != nullptr;
    };
    return number > 0 && llvm::all_of(llvm::seq(1U, number), isTaken) ? stem : "";
  }

  const mlir::DialectResourceBlobManager &manager;
  llvm::StringMap<ResourceHandle> byName;
  llvm::DenseMap<llvm::ArrayRef<char>, ResourceHandle> byBytes;
};

} // namespace

mlir::OwningOpRef<mlir::ModuleOp> withResourcesOfInput(mlir::ModuleOp input,
                                                       mlir::ModuleOp output) {
  if (!hasResources(input.getContext()))
    return nullptr;
  const InputResources resources(input);
  if (resources.isEmpty())
    return nullptr;
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](DenseResourceElementsAttr resource) {
    return DenseResourceElementsAttr::get(resource.getType(),
                                          resources.find(resource.getRawHandle()));
  });
  mlir::OwningOpRef<mlir::ModuleOp> copy = output.clone();
  replacer.recursivelyReplaceElementsIn(*copy);
  return copy;
}

} // namespace assay
