#include "interpreter/semantics/References.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SHA256.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

llvm::StringRef ModuleLowering::digestOf(const Symbol &symbol) {
  const auto [found, isNew] = digests.try_emplace(&symbol);
  if (isNew) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    symbol.op->print(stream, mlir::OpPrintingFlags().useLocalScope().printGenericOpForm());
    found->second = llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text)));
  }
  return found->second;
}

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

bool namesSymbol(mlir::Attribute attribute) {
  bool names = false;
  const auto note = [&](mlir::SymbolRefAttr) { names = true; };
  walkerOfReferences(note).walk<mlir::WalkOrder::PreOrder>(attribute);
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

static void forEachNamed(ModuleLowering &module, Operation *table, Operation *user,
                         llvm::function_ref<void(const Symbol &)> visit) {
  forEachNamedSymbol(user, std::bind_front(&ModuleLowering::resolve, &module, table), visit);
}

namespace {

bool awaitsValue(const core::Global &global) {
  return !global.isMutable && !global.hasInitialValue && global.storage == core::Storage::Variable;
}

class ReferenceFinder {
public:
  explicit ReferenceFinder(ModuleLowering &module) : module(module) {}

  References find(Operation *table, Operation *op) && {
    // First what the op names itself, and what those symbols name that have no semantics.
    forEachNamed(module, table, op, [&](const Symbol &symbol) { named.insert(&symbol); });
    for (size_t done = 0; done < named.size();)
      noteNamed(*named[done++]);
    // Then what code with semantics gets at, when the op runs it.
    for (mlir::Region &region : op->getRegions())
      region.walk([&](Operation *user) { noteUsesOf(table, user); });
    for (size_t done = 0; done < reached.size();) {
      Operation *const root = reached[done++]->op;
      root->walk([&](Operation *user) { noteUsesOf(root->getParentOp(), user); });
    }
    return std::move(found);
  }

private:
  void noteNamed(const Symbol &symbol) {
    if (symbol.kind == Symbol::Kind::Global)
      return noteGlobal(symbol);
    if (symbol.kind == Symbol::Kind::Function &&
        !module.program().functions[symbol.id].isExternal) {
      // To this op they may be more than annotations.
      found.digest += llvm::formatv("{0}", symbol.op->getRawDictionaryAttrs().getAsOpaquePointer());
      found.functions.insert(&symbol);
      reached.insert(&symbol);
      return;
    }
    found.digest += module.digestOf(symbol);
    if (symbol.kind == Symbol::Kind::Module)
      found.reachesUnshareable = true;
    symbol.op->walk([&](Operation *user) {
      forEachNamed(module, symbol.op->getParentOp(), user,
                   [&](const Symbol &next) { named.insert(&next); });
    });
  }

  void noteUsesOf(Operation *table, Operation *user) {
    forEachNamed(module, table, user, [&](const Symbol &symbol) {
      if (symbol.kind != Symbol::Kind::Global) {
        reached.insert(&symbol);
        return;
      }
      const core::Global &global = module.program().globals[symbol.id];
      const bool isKnown = module.findEntry(user) != nullptr;
      const bool onlyReads =
          isKnown && user->getNumResults() == 1 && user->getResult(0).getType() == symbol.type;
      // The outside never overwrites an immutable global, so one run would not stand for many.
      found.reachesUnshareable |= isKnown && !onlyReads && !global.isMutable;
      if (global.isMutable || global.holdsReference || !onlyReads)
        noteGlobal(symbol);
      // A later op may run a named function, by when the global has its value.
      else if (awaitsValue(global) && !found.functions.empty())
        found.globals.insert(&symbol);
    });
  }

  void noteGlobal(const Symbol &symbol) {
    const core::Global &global = module.program().globals[symbol.id];
    if (global.holdsReference || awaitsValue(global))
      found.reachesUnshareable = true;
    found.globals.insert(&symbol);
  }

  ModuleLowering &module;
  References found;
  llvm::SetVector<const Symbol *> named;
  llvm::SetVector<const Symbol *> reached;
};

} // namespace

References References::of(ModuleLowering &module, Operation *table, Operation *op) {
  return ReferenceFinder(module).find(table, op);
}

} // namespace assay
