#include "fuzz/generate/FlowGraphEmitter.h"

#include "fuzz/generate/Constants.h"
#include "fuzz/generate/Countdown.h"
#include "fuzz/generate/FlowGraph.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scaffolding.h"
#include "fuzz/generate/Twins.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// The ops of one node. They may span several blocks, from `entry` to `end`.
struct NodeCode {
  Block *entry = nullptr;
  Place end;
  /// How many of the visible values come from the node's dominators.
  size_t inherited = 0;
  /// The arguments of `entry`, after the counter.
  Slots arguments;
  /// The trip counter. Null in a graph without loops.
  Value counter;
  /// The condition or the selector of the node's terminator.
  Value decider;
  /// The operands for each successor, after the counter.
  SmallVector<Values, 2> edges;
};

/// Turns a planned graph into `cf` blocks. Fills the nodes in order, so that a node's arguments can
/// take its predecessors' leftovers, and adds the terminators last.
class GraphEmitter {
public:
  explicit GraphEmitter(Draft &draft)
      : draft(draft), exits(draft.here.exits), graph(planFlowGraph(draft.choices, canLoop(draft))),
        last(graph.nodes.size() - 1), code(graph.nodes.size()) {}

  void emit() {
    llvm::SaveAndRestore depth(draft.budget.depth, draft.budget.depth + 1);
    if (graph.hasGates)
      code.front().counter = countdown.emplace(draft).start();
    prepareEnd(0);
    code.front().end = draft.here;

    for (unsigned node = 1; node <= last; ++node) {
      begin(node);
      if (node != last)
        fill(node);
    }
    for (unsigned node = 0; node < last; ++node)
      terminate(node);
    // Last to first, so that look-alikes share their successors and can be merged at once.
    for (unsigned node = last - 1; node > 0; --node)
      if (graph.nodes[node].hasTwins)
        addTwins(draft, *code[node].entry, inheritedValues(node));
    draft.here = std::move(code[last].end);
    makeDefaultsParsable(draft);
  }

private:
  ArrayRef<Value> inheritedValues(unsigned node) const {
    return ArrayRef(code[node].end.visible).take_front(code[node].inherited);
  }

  /// Calls `action` for each edge from an earlier node to `target`.
  void forEachForwardEdge(unsigned target, function_ref<void(NodeCode &, Values &)> action) {
    for (unsigned source = 0; source < target; ++source)
      for (auto [successor, edge] : zip_equal(graph.nodes[source].successors, code[source].edges))
        if (successor == target)
          action(code[source], edge);
  }

  void begin(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    // A node with look-alikes does not really dominate: control may go through a copy.
    ArrayRef<Value> visible = graph.nodes[plan.dominator].hasTwins
                                  ? inheritedValues(plan.dominator)
                                  : ArrayRef(code[plan.dominator].end.visible);
    current.entry = draft.addBlock();
    current.end = {current.entry, visible.vec(), plan.hasTwins ? nullptr : exits};
    current.inherited = visible.size();

    forEachForwardEdge(node, [&](NodeCode &source, Values &) {
      addSlotsForLeftovers(draft, source.end, current.inherited, current.arguments);
    });
    if (draft.choices.chance(plan.isBackEdgeTarget ? 80 : 35))
      current.arguments.push_back(drawSlot(draft));
    forEachForwardEdge(node, [&](NodeCode &source, Values &edge) {
      Visit visit(draft, source.end);
      edge = supply(draft, current.inherited, current.arguments);
    });

    Visit visit(draft, current.end);
    if (countdown && node != last)
      current.counter = countdown->addArgument();
    addArguments(draft, current.arguments);
  }

  void fill(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    Visit visit(draft, current.end);
    if (plan.hasTwins) {
      // Blocks that hold regions are never merged.
      llvm::SaveAndRestore flat(draft.budget.depth, Budget::maxDepth);
      draft.fill(draft.choices.between(1, 3));
    } else {
      draft.fill(draft.choices.among({1, 0, 0, 1, 2, 4}));
    }
    prepareEnd(node);

    for (auto [successor, edge] : zip_equal(plan.successors, current.edges)) {
      if (successor > node)
        continue;
      edge = supply(draft, code[successor].inherited, code[successor].arguments);
      // The last iteration's values are observed only if they also leave the loop.
      for (Value value : edge)
        if (value.getParentBlock() == draft.here.block)
          draft.offer(value);
    }
  }

  void prepareEnd(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    current.edges.resize(plan.successors.size());
    if (plan.end == NodeEnd::Branch)
      current.decider = pickCondition(draft);
    else if (plan.end == NodeEnd::Switch)
      current.decider = pickSelector(draft, pickType(draft, isInteger));
    else if (plan.end == NodeEnd::Gate)
      current.decider = countdown->mayContinue(current.counter);
  }

  void terminate(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    if (plan.end == NodeEnd::Exit)
      return exits->push_back(current.end);

    Visit visit(draft, current.end);
    SmallVector<Block *, 4> targets;
    for (auto [successor, edge] : zip_equal(plan.successors, current.edges)) {
      bool countsDown = plan.end == NodeEnd::Gate && targets.empty();
      if (code[successor].counter)
        edge.insert(edge.begin(), countsDown ? countdown->next(current.counter) : current.counter);
      targets.push_back(code[successor].entry);
    }
    if (plan.end == NodeEnd::Jump)
      draft.create<cf::BranchOp>(targets[0], current.edges[0]);
    else if (plan.end == NodeEnd::Switch)
      createSwitch(current.decider, targets, current.edges);
    else
      draft.create<cf::CondBranchOp>(current.decider, targets[0], current.edges[0], targets[1],
                                     current.edges[1]);
  }

  void createSwitch(Value selector, ArrayRef<Block *> targets, ArrayRef<Values> edges) {
    // The custom syntax prints a case as 64 unsigned bits and reads it as 64 signed ones.
    auto survivesPrinting = [](const APInt &value) { return value.getActiveBits() < 64; };
    size_t count = targets.size() - 1;
    SmallVector<APInt, 4> cases = drawCases(draft, selector.getType(), count, survivesPrinting);
    SmallVector<ValueRange, 4> caseOperands(edges.slice(1, cases.size()));
    draft.create<cf::SwitchOp>(selector, targets[0], edges[0], ArrayRef(cases),
                               targets.slice(1, cases.size()), caseOperands);
  }

  Draft &draft;
  std::vector<Place> *exits;
  FlowGraph graph;
  unsigned last;
  SmallVector<NodeCode, 0> code;
  std::optional<Countdown> countdown;
};

} // namespace

static void makeDefaultParsable(Draft &draft, cf::SwitchOp op) {
  auto isOneOfSeveral = [](Value value) {
    return isa<OpResult>(value) && value.getDefiningOp()->getNumResults() > 1;
  };
  if (llvm::none_of(op.getDefaultOperands(), isOneOfSeveral))
    return;
  Place detour{draft.builder.createBlock(op.getDefaultDestination()->getParent(),
                                         std::next(op->getBlock()->getIterator()))};
  Visit visit(draft, detour);
  draft.create<cf::BranchOp>(op.getDefaultDestination(), op.getDefaultOperands());
  op.getDefaultOperandsMutable().clear();
  op->setSuccessor(draft.here.block, 0);
}

void makeDefaultsParsable(Draft &draft) {
  for (Block &block : *draft.here.block->getParent())
    if (auto op = block.empty() ? nullptr : dyn_cast<cf::SwitchOp>(block.back()))
      makeDefaultParsable(draft, op);
}

bool canEmitFlowGraph(const Draft &draft) {
  return draft.canAddBlocks() && canNest(draft) && draft.table.allows<cf::ControlFlowDialect>();
}

void emitFlowGraph(Draft &draft) { GraphEmitter(draft).emit(); }

} // namespace assay::generate
