#include "interpreter/semantics/References.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

static void forEachReferenceIn(llvm::StringRef text, mlir::MLIRContext *context,
                               llvm::function_ref<void(mlir::SymbolRefAttr)> visit) {
  const auto isPartOfName = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("_$.-").contains(c);
  };
  for (llvm::StringRef rest = text; !(rest = rest.split('@').second).empty();) {
    const llvm::StringRef name =
        rest.starts_with("\"") ? rest.drop_front().split('"').first : rest.take_while(isPartOfName);
    visit(mlir::FlatSymbolRefAttr::get(context, name));
  }
}

static mlir::AttrTypeWalker
walkerOfReferences(llvm::function_ref<void(mlir::SymbolRefAttr)> visit) {
  mlir::AttrTypeWalker walker;
  walker.addWalk([=](mlir::SymbolRefAttr reference) {
    visit(reference);
    return mlir::WalkResult::skip();
  });
  walker.addWalk([=](mlir::OpaqueAttr attribute) {
    forEachReferenceIn(attribute.getAttrData(), attribute.getContext(), visit);
  });
  walker.addWalk([=](mlir::OpaqueType type) {
    forEachReferenceIn(type.getTypeData(), type.getContext(), visit);
  });
  return walker;
}

void forEachSymbolReference(Operation *op, llvm::function_ref<void(mlir::SymbolRefAttr)> visit) {
  mlir::AttrTypeWalker walker = walkerOfReferences(visit);
  walker.walk<mlir::WalkOrder::PreOrder>(op->getAttrDictionary());
  if (const mlir::Attribute properties =
          op->isRegistered() ? nullptr : op->getPropertiesAsAttribute())
    walker.walk<mlir::WalkOrder::PreOrder>(properties);
  for (const mlir::TypeRange types :
       {mlir::TypeRange(op->getOperandTypes()), mlir::TypeRange(op->getResultTypes())})
    for (const mlir::Type type : types)
      if (!type.isIntOrIndexOrFloat())
        walker.walk<mlir::WalkOrder::PreOrder>(type);
}

void forEachSymbolReference(mlir::Attribute attribute,
                            llvm::function_ref<void(mlir::SymbolRefAttr)> visit) {
  walkerOfReferences(visit).walk<mlir::WalkOrder::PreOrder>(attribute);
}

bool namesSymbol(mlir::Attribute attribute) {
  bool names = false;
  forEachSymbolReference(attribute, [&](mlir::SymbolRefAttr) { names = true; });
  return names;
}

bool namesSymbol(Operation *root) {
  bool names = false;
  root->walk([&](Operation *op) {
    forEachSymbolReference(op, [&](mlir::SymbolRefAttr) { names = true; });
  });
  return names;
}

void forEachNamedSymbol(Operation *user,
                        llvm::function_ref<const Symbol *(mlir::SymbolRefAttr)> resolve,
                        llvm::function_ref<void(const Symbol &)> visit) {
  forEachSymbolReference(user, [&](mlir::SymbolRefAttr reference) {
    const Symbol *symbol = nullptr;
    const auto parts = reference.getNestedReferences();
    for (size_t length = parts.size() + 1; !symbol && length-- > 0;)
      symbol =
          resolve(mlir::SymbolRefAttr::get(reference.getRootReference(), parts.take_front(length)));
    if (symbol)
      visit(*symbol);
  });
}

} // namespace assay
