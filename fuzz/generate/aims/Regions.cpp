// The aim `regions`: blocks and block arguments that can be merged or dropped, and as many near
// misses. A cluster is a set of look-alike blocks.
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/aims/Aims.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// The block from which a cluster of look-alikes is copied.
struct Prototype {
  Place point;
  Slots arguments;
  /// The op in which the copies differ by more than their operands, or null.
  Operation *varyingOp = nullptr;
};

} // namespace

/// Ends the current block with an edge to each target. A value is often the same on all of them.
/// A loop's counter goes first.
static void dispatch(Draft &draft, size_t inherited, ArrayRef<Block *> targets,
                     ArrayRef<Slot> slots, Value counter = nullptr) {
  SmallVector<Values, 4> edges(targets.size(), pickForSlots(draft, inherited, slots));
  for (auto [position, slot] : llvm::enumerate(slots))
    if (draft.choices.chance(55))
      for (Values &edge : llvm::drop_begin(edges))
        edge[position] = pickVariable(draft, slot);
  if (counter)
    for (Values &edge : edges)
      edge.insert(edge.begin(), counter);

  if (targets.size() == 1) {
    draft.create<cf::BranchOp>(targets[0], edges[0]);
  } else if (targets.size() == 2 && !draft.choices.chance(15)) {
    draft.create<cf::CondBranchOp>(pickCondition(draft), targets[0], edges[0], targets[1],
                                   edges[1]);
  } else {
    Type type = pickType(draft, isInteger);
    const unsigned bits = std::max(2U, llvm::Log2_64_Ceil(targets.size()));
    if (draft.widthOf(type) <= bits)
      type = draft.builder.getI32Type();
    Value selector =
        compute(draft, Arithmetic::And, pickControlValue(draft, type), (1 << bits) - 1);
    SmallVector<APInt, 4> cases;
    for (size_t i = 1; i < targets.size(); ++i)
      cases.emplace_back(draft.widthOf(type), i);
    SmallVector<ValueRange, 4> caseOperands(llvm::drop_begin(edges));
    draft.create<cf::SwitchOp>(selector, targets[0], edges[0], ArrayRef(cases),
                               targets.drop_front(), caseOperands);
  }
}

static Slots chooseArguments(Draft &draft, const Place &from, size_t inherited) {
  Slots slots;
  addSlotsForLeftovers(draft, from, inherited, slots);
  for (unsigned extra = draft.choices.among({1, 0, 1, 2}); extra > 0; --extra)
    slots.push_back(drawSlot(draft));
  return slots;
}

/// Gives look-alikes some outer values to differ in.
static void revealConstants(Draft &draft) {
  for (Type type : draft.mix.types)
    draft.reveal(drawConstant(draft, type));
}

/// An op whose predicate or flag a look-alike may change, since no later op relies on it.
static Operation *emitVaryingOp(Draft &draft) {
  Value lhs = pickFirst(draft, isIntegerOrIndex);
  Value rhs = pickSecond(draft, lhs);
  Operation *op = nullptr;
  if (draft.choices.chance(50)) {
    op = draft.create<arith::CmpIOp>(drawPredicate(draft), lhs, rhs);
  } else {
    op = draft.create<arith::AddIOp>(lhs, rhs, arith::IntegerOverflowFlags::nuw);
    draft.markPoison(op->getResult(0));
  }
  draft.offerResults(op);
  return op;
}

static void varyAttribute(Draft &draft, Operation *varyingOp, Block &lookAlike) {
  auto position = std::distance(varyingOp->getBlock()->begin(), varyingOp->getIterator());
  Operation &copy = *std::next(lookAlike.begin(), position);
  if (auto comparison = dyn_cast<arith::CmpIOp>(copy))
    comparison.setPredicate(drawPredicate(draft));
  else
    cast<arith::AddIOp>(copy).setOverflowFlags(arith::IntegerOverflowFlags::none);
}

static SmallVector<Block *, 4> makeCluster(Draft &draft, const Prototype &prototype,
                                           ArrayRef<Value> outer) {
  SmallVector<Block *, 4> cluster = {prototype.point.block};
  for (unsigned count = draft.choices.among({1, 1, 1, 2, 3}); count > 0; --count) {
    cluster.push_back(makeLookAlike(draft, *prototype.point.block, outer));
    if (prototype.varyingOp && draft.choices.chance(70))
      varyAttribute(draft, prototype.varyingOp, *cluster.back());
  }
  // Sometimes one block of the cluster is left unreachable.
  if (draft.choices.chance(12))
    cluster.pop_back();
  return cluster;
}

/// Clusters in a row. Every block of one can branch to every block of the next.
static void emitClusters(Draft &draft) {
  revealConstants(draft);
  const std::vector<Value> outer = draft.here.visible;
  SmallVector<Prototype, 4> prototypes = {{draft.here, {}}};
  for (unsigned count = draft.choices.among({1, 1, 2, 2, 2, 3}); count > 0; --count) {
    Slots arguments = chooseArguments(draft, prototypes.back().point, outer.size());
    Prototype &prototype = prototypes.emplace_back(Prototype{{draft.addBlock(), outer}, arguments});
    Visit guard(draft, prototype.point);
    addArguments(draft, arguments);
    emitArithmetic(draft, draft.choices.below(3));
    if (draft.choices.chance(30))
      prototype.varyingOp = emitVaryingOp(draft);
  }

  Slots results = chooseArguments(draft, prototypes.back().point, outer.size());
  Block *join = draft.addBlock();
  SmallVector<Block *, 4> targets = {join};
  ArrayRef<Slot> slots = results;
  for (Prototype &prototype : llvm::reverse(prototypes)) {
    {
      Visit guard(draft, prototype.point);
      dispatch(draft, outer.size(), targets, slots);
    }
    if (&prototype != &prototypes.front())
      targets = makeCluster(draft, prototype, outer);
    slots = prototype.arguments;
  }
  // The order of the blocks decides which cluster is merged first.
  if (prototypes.size() > 2 && draft.choices.chance(40))
    prototypes.back().point.block->moveBefore(prototypes[1].point.block);
  draft.here.block = join;
  addArguments(draft, results);
  makeDefaultsParsable(draft);
}

/// Clusters in a loop. While the counter lasts, a block branches to any cluster, and afterwards to
/// a later cluster or to the exit. Merging one cluster therefore changes the branches of others.
static void emitClusterLoop(Draft &draft) {
  revealConstants(draft);
  const TripCounter trips(draft);
  const std::vector<Value> outer = draft.here.visible;
  const auto drawSlots = [&](unsigned count) {
    Slots slots;
    while (slots.size() < count)
      slots.push_back(drawSlot(draft));
    return slots;
  };
  const Slots carried = drawSlots(draft.choices.among({0, 0, 1, 1, 2}));
  const Slots results = drawSlots(draft.choices.among({1, 2, 2, 3}));
  const auto pickAmongAll = [&](Slot slot) {
    const Values fitting =
        llvm::filter_to_vector<4>(outer, [&](Value value) { return fits(draft, value, slot); });
    return fitting.empty() || draft.choices.chance(40) ? pickVariable(draft, slot)
                                                       : draft.choices.among(fitting);
  };
  const auto carry = [&](Value counter) {
    Values operands = {counter};
    llvm::append_range(operands, pickForSlots(draft, outer.size(), carried));
    return operands;
  };

  SmallVector<Block *, 4> blocks;
  for (unsigned count = draft.choices.among({1, 2, 2, 2, 3, 3}); count > 0; --count)
    blocks.push_back(draft.addBlock());
  Block *header = draft.choices.among(blocks);
  Block *exit = draft.addBlock();
  SmallVector<Block *, 8> targets;
  for (const auto [position, block] : llvm::enumerate(blocks)) {
    Prototype prototype{{block, outer}, carried};
    {
      Visit guard(draft, prototype.point);
      Value counter = trips.addArgument();
      addArguments(draft, carried);
      emitArithmetic(draft, draft.choices.below(3));
      if (draft.choices.chance(15))
        prototype.varyingOp = emitVaryingOp(draft);
      Value continues = trips.mayContinue(counter);
      Block *back = draft.choices.chance(30) ? draft.choices.among(blocks) : header;
      const Values again = carry(trips.next(counter));
      const ArrayRef<Block *> later = ArrayRef(blocks).drop_front(position + 1);
      Block *onward =
          !later.empty() && draft.choices.chance(25) ? draft.choices.among(later) : exit;
      const Values leaving =
          onward == exit ? llvm::map_to_vector<4>(results, pickAmongAll) : carry(counter);
      draft.create<cf::CondBranchOp>(continues, back, again, onward, leaving);
    }
    llvm::append_range(targets, makeCluster(draft, prototype, outer));
  }
  dispatch(draft, outer.size(), targets, carried, trips.start());
  draft.here.block = exit;
  addArguments(draft, results);
  makeDefaultsParsable(draft);
}

/// All the edges of one branch go to one block.
static void emitParallelEdges(Draft &draft) {
  revealConstants(draft);
  size_t inherited = draft.here.visible.size();
  Slots slots = {drawSlot(draft), drawSlot(draft)};
  Block *next = draft.addBlock();
  dispatch(draft, inherited, SmallVector<Block *, 4>(draft.choices.among({2, 2, 3}), next), slots);
  draft.here.block = next;
  addArguments(draft, slots);
  makeDefaultsParsable(draft);
}

/// A block leads into a loop, and its look-alike closes the loop. Only in this form can a
/// look-alike dominate a use of its own argument or result, which must keep its value from the
/// first iteration.
static void emitLookAlikeInLoop(Draft &draft) {
  TripCounter trips(draft);
  Slot slot = defined(draft.choices.among(draft.mix.types));
  const std::vector<Value> outer = draft.here.visible;
  Block *entry = draft.addBlock();
  Block *body = draft.addBlock();
  draft.create<cf::BranchOp>(entry, ValueRange{trips.start(), pickOperand(draft, slot)});

  draft.here.block = entry;
  Value start = entry->addArgument(trips.start().getType(), draft.location);
  Value argument = entry->addArgument(slot.type, draft.location);
  Value result = merge(draft, argument, pickOperand(draft, slot));
  draft.create<cf::BranchOp>(body, ValueRange{start, result});
  Block *lookAlike = makeLookAlike(draft, *entry, outer);

  draft.here.block = body;
  Value counter = trips.addArgument();
  addArguments(draft, slot);
  if (Value kept = draft.choices.among({argument, argument, result, Value()}))
    emitUse(draft, kept);
  Value continues = trips.mayContinue(counter);
  Values operands = {trips.next(counter), drawConstant(draft, slot.type)};
  Block *exit = draft.addBlock();
  draft.create<cf::CondBranchOp>(continues, lookAlike, operands, exit, ValueRange());
  draft.here.block = exit;
}

void addRegionsAim(Table &table) {
  OpNames blocks = namesOf<cf::BranchOp, arith::AddIOp>();
  table.add({blocks, canEmitFlowGraph, 8, emitClusters});
  table.add({blocks, canEmitFlowGraph, 3, emitParallelEdges});
  table.add({blocks, canEmitFlowGraph, 2, emitFlowGraph});
  table.add({blocks, canLoopInBlocks, 2, emitLookAlikeInLoop});
  table.add({blocks, canLoopInBlocks, 3, emitClusterLoop});
  table.add({blocks, canLoopInBlocks, 3,
             [](Draft &draft) { emitBlockLoop(draft, [&] { fillSome(draft); }); }});
  table.add({namesOf<arith::AddIOp>(), canNest, 7, emitFarUses});
}

} // namespace assay::generate
