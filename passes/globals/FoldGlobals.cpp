#include "passes/globals/FoldGlobals.h"

#include "dialect/vm/VMOps.h"
#include "passes/common/OpFacts.h"
#include "passes/fold/Branches.h"
#include "passes/globals/CleanUp.h"
#include "passes/globals/Legality.h"
#include "passes/globals/Rewrites.h"

using namespace mlir;

namespace assay {
namespace {

using globals::Global;

constexpr llvm::StringLiteral constantStores = "globals whose stores were folded";
constexpr llvm::StringLiteral chains = "copies replaced by their source";
constexpr llvm::StringLiteral immutability = "globals made immutable";
constexpr llvm::StringLiteral constantLoads = "loads replaced by constants";
constexpr llvm::StringLiteral unused = "unused globals erased";
constexpr llvm::StringLiteral duplicates = "duplicate globals merged";
constexpr llvm::StringLiteral flaggedLoads = "loads flagged immutable";

/// One round of the fixed point: applies every rewrite to one `GlobalTable`, from a worklist.
class Round {
public:
  Round(ModuleOp module, const Assumptions &assumptions, RewriteCounts &counts)
      : table(module), legality(table, assumptions),
        rewrites(table, module.getContext(), assumptions.indexWidth, counts), counts(counts) {}

  /// Returns whether another round may find more.
  bool run() {
    for (Global *global : inOrderOfFirstStore())
      rewrites.markChanged(*global);
    while (Global *global = rewrites.nextChanged())
      rewrite(*global);
    mergeDuplicates();
    // Flagging comes last, because it may replace loads without updating the table.
    for (const Global &global : table.globals())
      if (global.op)
        flagLoads(global);
    return madeProgress;
  }

  ArrayRef<Operation *> touchedCallables() const { return rewrites.touchedCallables(); }

private:
  void note(llvm::StringLiteral rewrite, uint64_t times = 1) {
    counts.add(rewrite, times);
    madeProgress |= times != 0;
  }

  /// This order puts a source before its copies, so the loads of a chain move once, not link by
  /// link.
  SmallVector<Global *> inOrderOfFirstStore() {
    SmallVector<std::pair<globals::Time, Global *>> order;
    for (Global &global : table.globals()) {
      globals::Time first =
          global.stores().empty() ? globals::beforeStartUp : globals::afterStartUp;
      for (Operation *store : global.stores())
        first = std::min(first, table.timeRangeOf(store).earliest);
      order.emplace_back(first, &global);
    }
    llvm::sort(order);
    return llvm::to_vector(llvm::make_second_range(order));
  }

  void rewrite(Global &global) {
    foldStores(global);
    makeImmutable(global);
    inlineLoads(global);
    if (legality.isUnused(global)) {
      rewrites.eraseGlobal(global);
      return note(unused);
    }
    replaceCopy(global);
  }

  void foldStores(Global &global) {
    const TypedAttr constant = legality.storedConstant(global);
    if (constant && legality.areAllStoresKnown(global) && legality.mayStartAs(global, constant)) {
      rewrites.foldStores(global, constant);
      note(constantStores);
    }
  }

  void makeImmutable(Global &global) {
    if (legality.mayBecomeImmutable(global)) {
      global.kind->makeImmutable(global.op);
      note(immutability);
    }
  }

  void inlineLoads(Global &global) {
    if (!legality.mayInlineLoads(global))
      return;
    // Inlining one load may erase another.
    for (Operation *load : SmallVector<Operation *>(global.loads()))
      if (const TypedAttr constant = table.find(load) ? legality.constantFor(load) : nullptr)
        note(constantLoads, rewrites.inlineLoad(load, constant));
  }

  void replaceCopy(Global &copy) {
    Global *source = legality.copiedGlobal(copy);
    if (source && legality.isFixedOnceCopied(copy, *source) &&
        legality.agreesBeforeCopy(copy, *source)) {
      rewrites.replaceCopy(copy, *source);
      note(chains);
    }
  }

  void mergeDuplicates() {
    llvm::DenseMap<globals::Legality::Identity, size_t> groupOf;
    std::vector<SmallVector<Global *, 1>> groups;
    for (Global &global : table.globals()) {
      if (!global.op || !legality.mayMerge(global))
        continue;
      const auto [found, isNew] =
          groupOf.try_emplace(globals::Legality::identityOf(global), groups.size());
      (isNew ? groups.emplace_back() : groups[found->second]).push_back(&global);
      note(duplicates, isNew ? 0 : 1);
    }
    rewrites.mergeDuplicates(groups);
  }

  void flagLoads(const Global &global) {
    if (global.kind->isMutable(global.op) || !legality.isFixedByStartUp(global))
      return;
    for (Operation *load : global.loads()) {
      Operation *callable = table.find(load)->callable;
      if (legality.mayFlagImmutable(load) && global.kind->flagImmutable(load)) {
        rewrites.markTouched(callable);
        note(flaggedLoads);
      }
    }
  }

  globals::GlobalTable table;
  globals::Legality legality;
  globals::Rewrites rewrites;
  RewriteCounts &counts;
  bool madeProgress = false;
};

template <typename Visitor>
void forEachMember(Operation *module, Visitor visit) {
  for (Operation &op : module->getRegion(0).getOps()) {
    if (isa<ModuleOp, vm::ModuleOp>(op))
      forEachMember(&op, visit);
    else
      visit(&op);
  }
}

} // namespace

void foldGlobals(ModuleOp module, const Assumptions &assumptions, RewriteCounts &counts) {
  for (const llvm::StringLiteral rewrite :
       {constantStores, chains, immutability, constantLoads, unused, duplicates, flaggedLoads,
        globals::emptyInitializers, globals::simplifiedAccesses, knownBranches, needlessJumps})
    counts.add(rewrite, 0);

  std::vector<Operation *> dirty;
  forEachMember(module, [&](Operation *op) {
    if (isFunctionOrInitializer(op))
      dirty.push_back(op);
  });
  for (bool madeProgress = true; madeProgress;) {
    globals::cleanUp(module, dirty, assumptions.indexWidth, counts);
    Round round(module, assumptions, counts);
    madeProgress = round.run();
    dirty = round.touchedCallables();
  }
}

uint64_t countGlobals(ModuleOp module) {
  uint64_t count = 0;
  forEachMember(module, [&](Operation *op) { count += globals::GlobalKind::of(op) ? 1 : 0; });
  return count;
}

} // namespace assay
