// A graph is first planned as plain nodes and edges, and then turned into blocks.
#include "fuzz/generate/FlowGraph.h"

#include "fuzz/generate/Choices.h"
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Regions.h"
#include "fuzz/generate/Scalars.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {
namespace {

enum class NodeEnd : uint8_t {
  /// Leaves the region, or in the last node, goes on with what follows the graph.
  Exit,
  Jump,
  Branch,
  /// The first successor is the default.
  Switch,
  /// Decrements the trip counter and goes to the first successor, or to the second once the counter
  /// has run out.
  CountedBranch,
};

struct FlowNode {
  NodeEnd end = NodeEnd::Exit;
  llvm::SmallVector<unsigned, 4> successors;
  bool isReachable = false;
  bool isBackEdgeTarget = false;
  /// Whether some incoming edges will lead to look-alike copies of the node.
  bool hasLookAlikes = false;
  /// The immediate dominator, which is an earlier node. For an unreachable node, the first node.
  unsigned dominator = 0;
};

/// Control enters at the first node, which has no predecessor, and can reach the last.
///
/// Back edges go to any earlier node, so loops may have several entries. All loops end: a back edge
/// is either the first edge of a `CountedBranch`, or leads to a `CountedBranch` that exits to the
/// last node.
struct FlowGraph {
  llvm::SmallVector<FlowNode, 8> nodes;
  bool hasLoops = false;
};

/// Draws the nodes and edges of a graph.
class GraphPlanner {
public:
  GraphPlanner(Choices &choices, bool mayLoop)
      : choices(choices), last(choices.among({2, 2, 3, 3, 3, 4, 4, 5, 7})),
        loops(mayLoop && choices.chance(55)) {}

  FlowGraph plan() {
    graph.nodes.resize(last + 1);
    graph.nodes.front().isReachable = true;
    unsigned lookAlikeRate = choices.chance(45) ? 50 : 0;
    for (unsigned node = 1; node < last; ++node)
      graph.nodes[node].hasLookAlikes = choices.chance(lookAlikeRate);
    for (unsigned node = 0; node < last; ++node) {
      chooseEnd(node);
      followEdges(node);
    }
    return std::move(graph);
  }

private:
  unsigned drawLater(unsigned node) { return choices.between(node + 1, last); }

  unsigned drawEarlierOrSelf(unsigned node) {
    unsigned target = choices.between(1, node);
    return graph.nodes[target].isReachable ? target : node;
  }

  /// A successor to go with `first`.
  unsigned drawOther(unsigned node, unsigned first) {
    if (graph.nodes[first].hasLookAlikes && choices.chance(75))
      return first;
    if (!headers.empty() && choices.chance(50))
      return choices.among(headers);
    unsigned other = drawLater(node);
    return other == first ? drawLater(node) : other;
  }

  void chooseEnd(unsigned node) {
    constexpr unsigned unreachableRate = 6;
    FlowNode &current = graph.nodes[node];
    // If the next node is reachable already, this node need not lead to it.
    bool isBypassed = graph.nodes[node + 1].isReachable;
    unsigned first = isBypassed || choices.chance(unreachableRate) ? drawLater(node) : node + 1;
    auto endWith = [&](NodeEnd end, std::initializer_list<unsigned> successors) {
      current.end = end;
      current.successors = successors;
    };

    if (loops && node != 0 && choices.chance(45)) {
      graph.hasLoops = true;
      if (first == last || !current.isReachable || choices.chance(55))
        return endWith(NodeEnd::CountedBranch, {drawEarlierOrSelf(node), first});
      headers.push_back(node);
      return endWith(NodeEnd::CountedBranch, {first, last});
    }
    if (isBypassed && !headers.empty() && choices.chance(50))
      return endWith(NodeEnd::Jump, {choices.among(headers)});
    if (isBypassed && !current.hasLookAlikes && choices.chance(20))
      return endWith(NodeEnd::Exit, {});

    bool wantsFork = node == 0 || graph.nodes[first].hasLookAlikes || !headers.empty();
    switch (choices.weighted({wantsFork ? 1U : 10U, 6, 3})) {
    case 0:
      return endWith(NodeEnd::Jump, {first});
    case 1:
      endWith(NodeEnd::Branch, {first, drawOther(node, first)});
      break;
    default:
      endWith(NodeEnd::Switch, {first});
      for (unsigned cases = choices.among({1, 0, 1, 2, 2, 3, 4}); cases > 0; --cases)
        current.successors.push_back(drawOther(node, first));
    }
    if (choices.chance(50))
      std::swap(current.successors.front(), current.successors.back());
  }

  void followEdges(unsigned node) {
    for (unsigned successor : graph.nodes[node].successors) {
      graph.nodes[successor].isReachable |= graph.nodes[node].isReachable;
      graph.nodes[successor].isBackEdgeTarget |= successor <= node;
    }
  }

  Choices &choices;
  unsigned last;
  bool loops;
  FlowGraph graph;
  /// The reachable counted branches that exit to the last node. Any edge may go back to one.
  llvm::SmallVector<unsigned, 4> headers;
};

} // namespace

static void findDominators(llvm::MutableArrayRef<FlowNode> nodes) {
  // For each node, a bit set of the nodes that may still strictly dominate it.
  llvm::SmallVector<unsigned, 8> dominators(nodes.size(), ~0U);
  dominators.front() = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (auto [position, node] : llvm::enumerate(nodes)) {
      if (!node.isReachable)
        continue;
      for (unsigned successor : node.successors) {
        unsigned narrowed = dominators[successor] & (dominators[position] | 1U << position);
        changed |= std::exchange(dominators[successor], narrowed) != narrowed;
      }
    }
  }
  for (auto [node, bits] : llvm::drop_begin(llvm::zip_equal(nodes, dominators)))
    if (node.isReachable)
      node.dominator = llvm::bit_width(bits) - 1;
}

static FlowGraph planFlowGraph(Choices &choices, bool mayLoop) {
  FlowGraph graph = GraphPlanner(choices, mayLoop).plan();
  findDominators(graph.nodes);
  return graph;
}

/// Whether ops may rely on more than the value's slot: on its `Facts`, or on where it is defined.
static bool isIrreplaceable(const Draft &draft, Value value) {
  if (auto type = dyn_cast<ShapedType>(value.getType()))
    return isa<MemRefType>(type) || !type.hasStaticShape();
  return isIndex(value.getType()) && !draft.mix.shaped.isScalar();
}

/// Maps most of the `outer` values that `block` uses to other `outer` values that fit their slots.
static IRMapping drawSubstitutes(Draft &draft, Block &block, ArrayRef<Value> outer) {
  IRMapping substitutes;
  for (Operation &op : block) {
    for (Value operand : op.getOperands()) {
      if (substitutes.contains(operand) || !llvm::is_contained(outer, operand) ||
          isIrreplaceable(draft, operand))
        continue;
      Values others;
      llvm::copy_if(outer, std::back_inserter(others), [&](Value other) {
        return other != operand && fits(draft, other, draft.slotOf(operand));
      });
      bool differs = !others.empty() && draft.choices.chance(70);
      substitutes.map(operand, differs ? draft.choices.among(others) : operand);
    }
  }
  return substitutes;
}

Block *makeLookAlike(Draft &draft, Block &block, ArrayRef<Value> outer) {
  IRMapping mapping = drawSubstitutes(draft, block, outer);
  Block *lookAlike = draft.builder.createBlock(block.getParent(), std::next(block.getIterator()));
  for (Value argument : block.getArguments())
    mapping.map(argument, lookAlike->addArgument(argument.getType(), draft.location));
  for (Operation &op : block) {
    draft.builder.clone(op, mapping);
    ++draft.budget.ops;
  }
  return lookAlike;
}

/// Redirects some of the edges into `block` to look-alikes. All of `outer` must dominate the block,
/// and the block's own values must have no use elsewhere.
static void addLookAlikes(Draft &draft, Block &block, ArrayRef<Value> outer) {
  constexpr size_t maxLookAlikes = 3;
  SmallVector<BlockOperand *, 4> edges(llvm::make_pointer_range(block.getUses()));
  if (edges.empty())
    return;
  for (BlockOperand *edge : ArrayRef(edges).drop_back().take_front(maxLookAlikes))
    edge->set(makeLookAlike(draft, block, outer));
}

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
  Value controlValue;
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
    if (graph.hasLoops)
      code.front().counter = trips.emplace(draft).start();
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
      if (graph.nodes[node].hasLookAlikes)
        addLookAlikes(draft, *code[node].entry, inheritedValues(node));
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
    ArrayRef<Value> visible = graph.nodes[plan.dominator].hasLookAlikes
                                  ? inheritedValues(plan.dominator)
                                  : ArrayRef(code[plan.dominator].end.visible);
    current.entry = draft.addBlock();
    current.end = {current.entry, visible.vec(), plan.hasLookAlikes ? nullptr : exits};
    current.inherited = visible.size();

    forEachForwardEdge(node, [&](NodeCode &source, Values &) {
      addSlotsForLeftovers(draft, source.end, current.inherited, current.arguments);
    });
    if (draft.choices.chance(plan.isBackEdgeTarget ? 80 : 35))
      current.arguments.push_back(drawSlot(draft));
    forEachForwardEdge(node, [&](NodeCode &source, Values &edge) {
      Visit guard(draft, source.end);
      edge = pickForSlots(draft, current.inherited, current.arguments);
    });

    Visit guard(draft, current.end);
    if (trips && node != last)
      current.counter = trips->addArgument();
    addArguments(draft, current.arguments);
  }

  void fill(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    Visit guard(draft, current.end);
    if (plan.hasLookAlikes) {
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
      edge = pickForSlots(draft, code[successor].inherited, code[successor].arguments);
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
      current.controlValue = pickCondition(draft);
    else if (plan.end == NodeEnd::Switch)
      current.controlValue = pickSelector(draft, pickType(draft, isInteger));
    else if (plan.end == NodeEnd::CountedBranch)
      current.controlValue = trips->mayContinue(current.counter);
  }

  void terminate(unsigned node) {
    const FlowNode &plan = graph.nodes[node];
    NodeCode &current = code[node];
    if (plan.end == NodeEnd::Exit)
      return exits->push_back(current.end);

    Visit guard(draft, current.end);
    SmallVector<Block *, 4> targets;
    for (auto [successor, edge] : zip_equal(plan.successors, current.edges)) {
      bool countsDown = plan.end == NodeEnd::CountedBranch && targets.empty();
      if (code[successor].counter)
        edge.insert(edge.begin(), countsDown ? trips->next(current.counter) : current.counter);
      targets.push_back(code[successor].entry);
    }
    if (plan.end == NodeEnd::Jump)
      draft.create<cf::BranchOp>(targets[0], current.edges[0]);
    else if (plan.end == NodeEnd::Switch)
      createSwitch(current.controlValue, targets, current.edges);
    else
      draft.create<cf::CondBranchOp>(current.controlValue, targets[0], current.edges[0], targets[1],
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
  std::optional<TripCounter> trips;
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
  Visit guard(draft, detour);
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
