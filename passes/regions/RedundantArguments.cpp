// Values flow along edges into block arguments. In that graph, with a root above all values that
// come from elsewhere, an argument is redundant exactly if a node other than the root dominates it.
// So one pass of Lengauer and Tarjan's semidominators finds them all, however the loops nest.

#include "passes/regions/RedundantArguments.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/Edges.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace assay {

namespace {

class ValueFlow {
public:
  ValueFlow(Region &region, ArrayRef<Block *> unreachable) {
    firstArguments.reserve(region.getBlocks().size());
    nodes.emplace_back();
    for (Block &block : llvm::drop_begin(region)) {
      if (block.getNumArguments() == 0)
        continue;
      firstArguments[&block] = nodes.size();
      for (BlockArgument argument : block.getArguments())
        nodes.push_back({.value = argument});
    }
    for (Block &block : llvm::drop_begin(region))
      if (block.getNumArguments() != 0)
        for (BlockOperand &edge : block.getUses())
          addFlows(edge);
    for (Block *block : unreachable)
      for (BlockArgument argument : block->getArguments())
        addFlow(root, nodeOf(argument));
    numberDepthFirst();
    findSemidominators();
    findOrigins();
  }

  /// The value that `argument` always holds, which may be itself.
  Value originOf(BlockArgument argument) { return nodes[nodes[nodeOf(argument)].origin].value; }

private:
  using NodeId = unsigned;
  static constexpr NodeId root = 0;
  static constexpr unsigned unreached = ~0U;
  static constexpr unsigned noFlow = ~0U;

  struct Node {
    Value value = {};
    unsigned firstIn = noFlow, firstOut = noFlow;
    /// The node's position in depth-first order.
    unsigned order = unreached;
    NodeId parent = root;
    /// The `order` of the node's semidominator.
    unsigned semi = unreached;
    /// A shortcut up the depth-first tree, and the least `semi` on the way, the end excluded.
    NodeId ancestor = root;
    unsigned leastSemi = unreached;
    /// The node's dominator just below the root.
    NodeId origin = root;
  };

  struct Flow {
    NodeId from, to;
    unsigned nextIn, nextOut;
  };

  void addFlow(NodeId from, NodeId to) {
    flows.push_back({from, to, nodes[to].firstIn, nodes[from].firstOut});
    nodes[to].firstIn = nodes[from].firstOut = flows.size() - 1;
  }

  NodeId nodeOf(Value value) {
    if (auto argument = dyn_cast<BlockArgument>(value))
      if (NodeId first = firstArguments.lookup(argument.getOwner()))
        return first + argument.getArgNumber();
    auto [source, isNew] = sources.try_emplace(value, nodes.size());
    if (isNew) {
      nodes.push_back({.value = value});
      addFlow(root, source->second);
    }
    return source->second;
  }

  void addFlows(BlockOperand &edge) {
    const std::optional<SuccessorOperands> operands = operandsOf(edge);
    for (BlockArgument argument : edge.get()->getArguments()) {
      const Value incoming = operands ? (*operands)[argument.getArgNumber()] : Value();
      // A branch may convert between types that it calls compatible.
      const bool isForwarded = incoming && incoming.getType() == argument.getType();
      addFlow(isForwarded ? nodeOf(incoming) : root, nodeOf(argument));
    }
  }

  /// Uses up the lists of outgoing flows.
  void numberDepthFirst() {
    nodes[root].order = 0;
    for (NodeId current = root; current != root || nodes[root].firstOut != noFlow;) {
      Node &node = nodes[current];
      if (node.firstOut == noFlow) {
        current = node.parent;
        continue;
      }
      const Flow &flow = flows[node.firstOut];
      node.firstOut = flow.nextOut;
      if (Node &next = nodes[flow.to]; next.order == unreached) {
        depthFirst.push_back(flow.to);
        next.order = depthFirst.size();
        next.parent = next.ancestor = current;
        current = flow.to;
      }
    }
  }

  /// The least `semi` among `start` and those of its ancestors that come after `order`.
  unsigned leastSemiAfter(unsigned order, NodeId start) {
    SmallVector<NodeId> path;
    for (NodeId id = start; nodes[nodes[id].ancestor].order > order; id = nodes[id].ancestor)
      path.push_back(id);
    for (NodeId id : llvm::reverse(path)) {
      Node &node = nodes[id];
      node.leastSemi = std::min(node.leastSemi, nodes[node.ancestor].leastSemi);
      node.ancestor = nodes[node.ancestor].ancestor;
    }
    return nodes[start].leastSemi;
  }

  void findSemidominators() {
    for (NodeId id : llvm::reverse(depthFirst)) {
      Node &node = nodes[id];
      for (unsigned in = node.firstIn; in != noFlow; in = flows[in].nextIn) {
        const NodeId from = flows[in].from;
        const unsigned order = nodes[from].order;
        node.semi =
            std::min(node.semi, order <= node.order ? order : leastSemiAfter(node.order, from));
      }
      node.leastSemi = node.semi;
    }
  }

  /// A node shares its parent's origin unless some path to it starts above that origin.
  void findOrigins() {
    for (NodeId id : depthFirst) {
      Node &node = nodes[id];
      const NodeId inherited = nodes[node.parent].origin;
      node.origin = inherited != root && nodes[inherited].order <= node.semi ? inherited : id;
    }
  }

  SmallVector<Node, 16> nodes;
  SmallVector<Flow, 16> flows;
  /// All nodes but the root.
  SmallVector<NodeId, 16> depthFirst;
  llvm::SmallDenseMap<Block *, NodeId, 8> firstArguments;
  llvm::SmallDenseMap<Value, NodeId, 8> sources;
};

} // namespace

unsigned dropRedundantArguments(RewriterBase &rewriter, Region &region,
                                ArrayRef<Block *> unreachable) {
  if (region.empty())
    return 0;
  ValueFlow flow(region, unreachable);
  unsigned dropped = 0;
  for (Block &block : llvm::drop_begin(region)) {
    llvm::SmallBitVector redundant(block.getNumArguments());
    for (BlockArgument argument : block.getArguments()) {
      if (const Value origin = flow.originOf(argument);
          origin != argument && usersAccept(argument, origin)) {
        rewriter.replaceAllUsesWith(argument, origin);
        redundant.set(argument.getArgNumber());
      }
    }
    dropped += redundant.count();
    eraseArguments(rewriter, block, redundant);
  }
  return dropped;
}

namespace {

/// The only value other than itself that `argument` is given, or null.
Value uniqueIncomingValue(BlockArgument argument) {
  Value unique;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    const Value incoming = forwardedValue(edge, argument.getArgNumber());
    if (incoming == argument)
      continue;
    if (!incoming || incoming.getType() != argument.getType() || (unique && incoming != unique))
      return {};
    unique = incoming;
  }
  return unique;
}

class LocalArgumentDropper {
public:
  LocalArgumentDropper(RewriterBase &rewriter, ArrayRef<Block *> blocks,
                       function_ref<void(Block *)> changed)
      : rewriter(rewriter), pending(blocks.begin(), blocks.end()), changed(changed) {}

  unsigned run() {
    while (!pending.empty())
      for (BlockArgument argument : pending.pop_back_val()->getArguments())
        if (!isReplaced(argument))
          replaceChain(argument);

    unsigned dropped = 0;
    for (auto &[block, marked] : replaced) {
      changed(block);
      llvm::for_each(block->getPredecessors(), changed);
      eraseArguments(rewriter, *block, marked);
      dropped += marked.count();
    }
    return dropped;
  }

private:
  bool isReplaced(BlockArgument argument) {
    auto *entry = replaced.find(argument.getOwner());
    return entry != replaced.end() && entry->second[argument.getArgNumber()];
  }

  /// Follows a chain of arguments back to its origin first, so that no use is moved step by step.
  void replaceChain(BlockArgument last) {
    SmallVector<BlockArgument> chain;
    Value origin = last;
    for (BlockArgument link = last; link && link.getParentRegion() == last.getParentRegion();
         link = dyn_cast<BlockArgument>(origin)) {
      const Value unique = uniqueIncomingValue(link);
      if (!unique)
        break;
      chain.push_back(link);
      origin = unique;
    }
    for (BlockArgument link : chain)
      if (usersAccept(link, origin))
        replace(link, origin);
  }

  void replace(BlockArgument argument, Value value) {
    for (Operation *user : argument.getUsers()) {
      changed(user->getBlock());
      if (user->getParentRegion() == argument.getParentRegion())
        pending.insert_range(user->getSuccessors());
    }
    changed(value.getParentBlock());
    rewriter.replaceAllUsesWith(argument, value);
    Block *block = argument.getOwner();
    replaced.try_emplace(block, block->getNumArguments())
        .first->second.set(argument.getArgNumber());
  }

  RewriterBase &rewriter;
  SetVector<Block *> pending;
  llvm::MapVector<Block *, llvm::SmallBitVector> replaced;
  function_ref<void(Block *)> changed;
};

} // namespace

unsigned dropRedundantArgumentsLocally(RewriterBase &rewriter, ArrayRef<Block *> blocks,
                                       function_ref<void(Block *)> changed) {
  return LocalArgumentDropper(rewriter, blocks, changed).run();
}

} // namespace assay
