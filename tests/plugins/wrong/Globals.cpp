#include "tests/plugins/wrong/WrongPasses.h"

#include "passes/globals/Legality.h"
#include "passes/globals/Rewrites.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay::wrong {
namespace {

using globals::Global;

/// The analysis, the legality checks and the rewrites of `assay-fold-globals`, for one module.
struct Steps {
  explicit Steps(ModuleOp module)
      : table(module), rewrites(table, module.getContext(), IndexWidth::Bits64, counts) {}

  globals::GlobalTable table;
  globals::Legality legality{table, {}};
  RewriteCounts counts;
  globals::Rewrites rewrites;
};

void addRewrite(llvm::StringLiteral name, llvm::StringLiteral omission,
                void (*rewrite)(Steps &, Global &)) {
  addPass(name, omission, [rewrite](ModuleOp module) {
    Steps steps(module);
    for (Global &global : steps.table.globals())
      if (global.op)
        rewrite(steps, global);
  });
}

void addConstantStores() {
  addRewrite("store-before-start", "Folds a constant store that a load may precede",
             [](Steps &steps, Global &global) {
               const TypedAttr constant = steps.legality.storedConstant(global);
               if (constant && steps.legality.areAllStoresKnown(global) &&
                   !steps.legality.initialValueOf(global).isExplicit)
                 steps.rewrites.foldStores(global, constant);
             });
  addRewrite("store-to-public",
             "Folds constant stores to a global that code outside the module may write",
             [](Steps &steps, Global &global) {
               const TypedAttr constant = steps.legality.storedConstant(global);
               if (constant && !global.escapes && steps.legality.mayStartAs(global, constant))
                 steps.rewrites.foldStores(global, constant);
             });
}

void addChains() {
  addRewrite("copy-of-changing-source", "Replaces a copy whose source is stored again",
             [](Steps &steps, Global &copy) {
               Global *source = steps.legality.copiedGlobal(copy);
               if (source && source != &copy && steps.legality.areAllStoresKnown(*source) &&
                   steps.legality.isStoredBeforeSeen(copy))
                 steps.rewrites.replaceCopy(copy, *source);
             });
  addRewrite("copy-read-early", "Replaces a copy that is loaded before it is made",
             [](Steps &steps, Global &copy) {
               Global *source = steps.legality.copiedGlobal(copy);
               if (source && steps.legality.isFixedOnceCopied(copy, *source))
                 steps.rewrites.replaceCopy(copy, *source);
             });
  addRewrite("copy-of-itself", "Replaces a global that is only stored its own value by itself",
             [](Steps &steps, Global &copy) {
               // Merging a pair that copy each other leaves the other one like that.
               Global *source = steps.legality.copiedGlobal(copy);
               if (source && (source == &copy || steps.legality.copiedGlobal(*source) == &copy))
                 steps.rewrites.replaceCopy(copy, *source);
             });
  addRewrite("copy-of-shared-source", "Replaces a copy of a global that others can write",
             [](Steps &steps, Global &copy) {
               Global *source = steps.legality.copiedGlobal(copy);
               if (source && source->stores().empty() &&
                   steps.legality.agreesBeforeCopy(copy, *source))
                 steps.rewrites.replaceCopy(copy, *source);
             });
}

/// Inlines the loads of a global whose stores `isIgnored` all accepts.
void inlineDespite(Steps &steps, Global &global, llvm::function_ref<bool(Operation *)> isIgnored) {
  if (!llvm::all_of(global.stores(), isIgnored))
    return;
  for (Operation *load : SmallVector<Operation *>(global.loads()))
    if (const TypedAttr constant =
            steps.table.find(load) ? steps.legality.constantFor(load) : nullptr)
      steps.rewrites.inlineLoad(load, constant);
}

/// What CSE does to loads that are flagged immutable.
void mergeLoadsInBlocks(const Global &global) {
  for (Operation *load : global.loads())
    for (Operation *earlier : global.loads())
      if (earlier->getBlock() == load->getBlock() && earlier->isBeforeInBlock(load))
        load->replaceAllUsesWith(earlier);
}

void addImmutability() {
  addRewrite("flag-in-start-up", "Flags, and so merges, loads in code that start-up runs",
             [](Steps &steps, Global &global) {
               if (steps.legality.isFixedByStartUp(global))
                 mergeLoadsInBlocks(global);
             });
  addRewrite("indirect-call-unseen", "Takes a store that no direct call reaches as start-up code",
             [](Steps &steps, Global &global) {
               const auto isOnlyCalledIndirectly = [&](Operation *store) {
                 auto function = dyn_cast<SymbolOpInterface>(steps.table.find(store)->callable);
                 return function && function.isPrivate() &&
                        llvm::none_of(*function.getSymbolUses(function->getParentOp()),
                                      [](auto use) { return isa<CallOpInterface>(use.getUser()); });
               };
               if (steps.legality.areAllStoresKnown(global))
                 inlineDespite(steps, global, isOnlyCalledIndirectly);
             });
  addRewrite("inline-address-taken", "Inlines a global that is written through a pointer",
             [](Steps &steps, Global &global) {
               if (!global.isVisible)
                 inlineDespite(steps, global, [](Operation *) { return false; });
             });
  addRewrite("stores-in-regions-unseen", "Overlooks the stores that are nested in regions",
             [](Steps &steps, Global &global) {
               if (steps.legality.areAllStoresKnown(global))
                 inlineDespite(steps, global, [&](Operation *store) {
                   return store->getParentOp() != steps.table.find(store)->callable;
                 });
             });
  addRewrite("unused-but-addressed", "Erases a global that only something other than a load names",
             [](Steps &steps, Global &global) {
               if (!global.isVisible && global.loads().empty())
                 steps.rewrites.eraseGlobal(global);
             });
}

void addMerge(llvm::StringLiteral name, llvm::StringLiteral omission,
              bool (*areAlike)(Steps &, const Global &, const Global &)) {
  addPass(name, omission, [areAlike](ModuleOp module) {
    Steps steps(module);
    const MutableArrayRef<Global> all = steps.table.globals();
    for (Global &first : all)
      for (Global &second : all)
        if (&first < &second && first.op && second.op && first.kind == second.kind &&
            areAlike(steps, first, second))
          steps.rewrites.mergeDuplicates({{&first, &second}});
  });
}

void addDuplicates() {
  addMerge("merge-address-taken", "Merges a constant into an equal global whose address is taken",
           [](Steps &steps, const Global &first, const Global &second) {
             const TypedAttr value = steps.legality.initialValueOf(first).constant;
             return !first.isVisible && first.stores().empty() && steps.legality.mayMerge(second) &&
                    value && value == steps.legality.initialValueOf(second).constant;
           });
  addMerge("merge-across-types", "Merges globals that hold one number at different types",
           [](Steps &steps, const Global &first, const Global &second) {
             const auto lhs =
                 dyn_cast_if_present<IntegerAttr>(steps.legality.initialValueOf(first).constant);
             const auto rhs =
                 dyn_cast_if_present<IntegerAttr>(steps.legality.initialValueOf(second).constant);
             return steps.legality.mayMerge(first) && steps.legality.mayMerge(second) && lhs &&
                    rhs && APInt::isSameValue(lhs.getValue(), rhs.getValue());
           });
}

// Faults in the clean-ups that IREE runs around its own folding.
void addAccessSimplifications() {
  addRewrite("store-back", "Drops a store of what was loaded, whatever came between",
             [](Steps &steps, Global &global) {
               for (Operation *store : SmallVector<Operation *>(global.stores()))
                 if (const globals::Access *load =
                         steps.table.find(store->getOperand(0).getDefiningOp());
                     load && load->global == &global) {
                   steps.table.forget(store);
                   store->erase();
                 }
             });
  addRewrite("forward-across-region", "Forwards a store to a load past an op with regions",
             [](Steps &steps, Global &global) {
               for (Operation *store : global.stores())
                 for (Operation *op = store->getNextNode(); op; op = op->getNextNode()) {
                   const globals::Access *access = steps.table.find(op);
                   if (access && access->global == &global && access->role == globals::Role::Load)
                     op->getResult(0).replaceAllUsesWith(store->getOperand(0));
                   else if (op->getNumRegions() == 0 && !isMemoryEffectFree(op))
                     break;
                 }
             });
}

} // namespace

void addGlobalsPasses() {
  addConstantStores();
  addChains();
  addImmutability();
  addDuplicates();
  addAccessSimplifications();
}

} // namespace assay::wrong
