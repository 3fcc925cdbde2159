#include "passes/sink/BlockTree.h"

#include "mlir/IR/Dominance.h"

#include <numeric>

using namespace mlir;

namespace assay {

BlockTree::BlockTree(Region &region) {
  Tree searchTree = search(&region.front());
  if (blocks.size() == 1)
    return;
  std::vector<Node> headers = findCycleHeaders(searchTree);

  DominanceInfo dominance;
  const auto &immediate = dominance.getDomTree(&region);
  std::vector<Node> parents(blocks.size());
  for (Node node = 1; node < blocks.size(); ++node) {
    parents[node] = numbers.at(immediate.getNode(blocks[node])->getIDom()->getBlock());
    // The dominators outside a cycle are just those that also strictly dominate its header.
    unsigned firstDepthInCycle = 0;
    if (Node header = headers[node])
      firstDepthInCycle =
          dominators.depth(dominators.commonAncestor(parents[header], parents[node])) + 1;
    dominators.addLeaf(parents[node], firstDepthInCycle);
  }
}

Tree BlockTree::search(Block *entry) {
  Tree tree;
  SmallVector<std::pair<Block *, Node>> stack{{entry, 0}};
  while (!stack.empty()) {
    auto [block, parent] = stack.pop_back_val();
    if (!numbers.try_emplace(block, blocks.size()).second)
      continue;
    blocks.push_back(block);
    Node node = block == entry ? 0 : tree.addLeaf(parent);
    for (Block *successor : llvm::reverse(block->getSuccessors()))
      stack.emplace_back(successor, node);
  }
  return tree;
}

/// Collapses cycles into their headers, inner ones first, by walking back from each edge that
/// returns to a header. An edge is held back until the search's subtree holds both of its ends, so
/// the walk never leaves through the side entry of an irreducible cycle, and takes each edge once.
std::vector<Tree::Node> BlockTree::findCycleHeaders(const Tree &searchTree) const {
  Node size = blocks.size();
  std::vector<SmallVector<std::pair<Node, Node>, 2>> edgesBelow(size);
  for (Node from = 0; from < size; ++from) {
    for (Block *successor : blocks[from]->getSuccessors()) {
      Node to = numbers.at(successor);
      edgesBelow[searchTree.commonAncestor(from, to)].emplace_back(from, to);
    }
  }

  std::vector<Node> collapsedInto(size);
  std::iota(collapsedInto.begin(), collapsedInto.end(), 0);
  auto outermost = [&](Node node) {
    while (collapsedInto[node] != node)
      node = collapsedInto[node] = collapsedInto[collapsedInto[node]];
    return node;
  };

  std::vector<Node> headers(size);
  std::vector<SmallVector<Node, 2>> predecessors(size);
  for (Node header = size - 1; header > 0; --header) {
    for (auto [from, to] : edgesBelow[header])
      predecessors[outermost(to)].push_back(from);
    SmallVector<Node, 2> &pending = predecessors[header];
    if (!pending.empty())
      headers[header] = header;
    while (!pending.empty()) {
      Node member = outermost(pending.pop_back_val());
      if (member == header)
        continue;
      if (headers[member] == 0)
        headers[member] = header;
      collapsedInto[member] = header;
      pending.append(predecessors[member]);
    }
  }
  return headers;
}

Block *BlockTree::commonDominator(Block *a, Block *b) const {
  return a == b ? a : blocks[dominators.commonAncestor(numbers.at(a), numbers.at(b))];
}

Block *BlockTree::lastBlockOutsideLoops(Block *start, Block *goal) const {
  if (start == goal)
    return goal;
  unsigned startDepth = dominators.depth(numbers.at(start));
  return blocks[dominators.nearestWithKeyAtMost(numbers.at(goal), startDepth)];
}

} // namespace assay
