#include "fuzz/generate/FlowGraph.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

namespace assay::generate {
namespace {

class Planner {
public:
  Planner(Choices &choices, bool mayLoop)
      : choices(choices), last(choices.among({2, 2, 3, 3, 3, 4, 4, 5, 7})),
        loops(mayLoop && choices.chance(55)) {}

  FlowGraph plan() {
    graph.nodes.resize(last + 1);
    graph.nodes.front().isReachable = true;
    unsigned twinRate = choices.chance(45) ? 50 : 0;
    for (unsigned node = 1; node < last; ++node)
      graph.nodes[node].hasTwins = choices.chance(twinRate);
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
    if (graph.nodes[first].hasTwins && choices.chance(75))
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
      graph.hasGates = true;
      if (first == last || !current.isReachable || choices.chance(55))
        return endWith(NodeEnd::Gate, {drawEarlierOrSelf(node), first});
      headers.push_back(node);
      return endWith(NodeEnd::Gate, {first, last});
    }
    if (isBypassed && !headers.empty() && choices.chance(50))
      return endWith(NodeEnd::Jump, {choices.among(headers)});
    if (isBypassed && !current.hasTwins && choices.chance(20))
      return endWith(NodeEnd::Exit, {});

    bool wantsFork = node == 0 || graph.nodes[first].hasTwins || !headers.empty();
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

FlowGraph planFlowGraph(Choices &choices, bool mayLoop) {
  FlowGraph graph = Planner(choices, mayLoop).plan();
  findDominators(graph.nodes);
  return graph;
}

} // namespace assay::generate
