#include "passes/common/BlockTree.h"

#include <numeric>

using namespace mlir;

namespace assay {
namespace {

using Node = AncestorTree::Node;

/// A control-flow graph whose nodes are numbered in the order of a depth-first search.
struct Graph {
  AncestorTree searchTree;
  std::vector<SmallVector<Node, 2>> predecessors{1};
};

/// For each node, the first node that has a path to it through later nodes only.
std::vector<Node> findSemidominators(const Graph &graph) {
  Node size = graph.predecessors.size();
  std::vector<Node> semidominators(size);
  struct Shortcut {
    Node ancestor;
    /// The least semidominator on the way there, that of `ancestor` left out.
    Node least;
  };
  std::vector<Shortcut> shortcuts(size);
  for (Node node = size - 1; node > 0; --node) {
    Node least = node;
    for (Node from : graph.predecessors[node]) {
      least = std::min(least, from);
      for (; from > node; from = shortcuts[from].ancestor) {
        Shortcut &step = shortcuts[from];
        if (step.ancestor > node)
          step = {shortcuts[step.ancestor].ancestor,
                  std::min(step.least, shortcuts[step.ancestor].least)};
        least = std::min(least, step.least);
      }
    }
    semidominators[node] = least;
    shortcuts[node] = {graph.searchTree.parent(node), least};
  }
  return semidominators;
}

/// For each node, the first node of the innermost cycle that it is on, or else 0.
///
/// Collapses cycles into their headers, inner ones first, by walking back from each edge that
/// returns to a header. An edge is held back until the search's subtree holds both of its ends, so
/// the walk never leaves through the side entry of an irreducible cycle, and takes each edge once.
std::vector<Node> findCycleHeaders(const Graph &graph) {
  Node size = graph.predecessors.size();
  std::vector<SmallVector<std::pair<Node, Node>, 2>> edgesBelow(size);
  for (Node to = 0; to < size; ++to)
    for (Node from : graph.predecessors[to])
      edgesBelow[graph.searchTree.commonAncestor(from, to)].emplace_back(from, to);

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

/// The Semi-NCA algorithm. MLIR's own dominator tree climbs one level at a time, both to build and
/// to answer, which is quadratic.
AncestorTree buildDominatorTree(const Graph &graph) {
  std::vector<Node> semidominators = findSemidominators(graph);
  std::vector<Node> headers = findCycleHeaders(graph);
  AncestorTree tree;
  for (Node node = 1; node < headers.size(); ++node) {
    Node parent = tree.commonAncestor(graph.searchTree.parent(node), semidominators[node]);
    // The dominators outside a cycle are just those that also strictly dominate its header.
    unsigned firstDepthInCycle = 0;
    if (Node header = headers[node]) {
      Node aboveHeader = header == node ? parent : tree.parent(header);
      firstDepthInCycle = tree.depth(tree.commonAncestor(aboveHeader, parent)) + 1;
    }
    tree.addLeaf(parent, firstDepthInCycle);
  }
  return tree;
}

} // namespace

ArrayRef<Block *> BlockTree::addRegion(Region &region, bool mayRepeat) {
  const Node first = blocks.size();
  unsigned entryKey = 0;
  if (first != 0) {
    const Node owner = numbers.at(region.getParentOp()->getBlock());
    entryKey = mayRepeat ? dominators.depth(owner) + 1 : dominators.key(owner);
    dominators.addLeaf(owner, entryKey);
  }
  numbers[&region.front()] = first;
  blocks.push_back(&region.front());
  if (region.hasOneBlock())
    return blocks.back();

  const size_t size = region.getBlocks().size();
  numbers.reserve(first + size);
  Graph graph;
  graph.predecessors.reserve(size);
  SmallVector<std::pair<Node, Block *>> edges;
  const auto followEdgesOfLast = [&] {
    for (Block *successor : llvm::reverse(blocks.back()->getSuccessors()))
      edges.emplace_back(blocks.size() - 1 - first, successor);
  };
  followEdgesOfLast();
  while (!edges.empty()) {
    auto [from, block] = edges.pop_back_val();
    auto [known, isNew] = numbers.try_emplace(block, blocks.size());
    if (isNew) {
      graph.searchTree.addLeaf(from);
      graph.predecessors.emplace_back();
      blocks.push_back(block);
      followEdgesOfLast();
    }
    graph.predecessors[known->second - first].push_back(from);
  }
  AncestorTree own = buildDominatorTree(graph);
  if (first == 0)
    dominators = std::move(own);
  else
    for (Node node = 1; node < graph.predecessors.size(); ++node)
      dominators.addLeaf(first + own.parent(node),
                         own.key(node) == 0 ? entryKey : dominators.depth(first) + own.key(node));
  return ArrayRef(blocks).drop_front(first);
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
