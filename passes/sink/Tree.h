#pragma once

#include <algorithm>
#include <vector>

namespace assay {

/// A tree that grows by leaves, and searches a node's ancestors in logarithmic time. Nodes are
/// numbered as they are added, from the root at 0, and each carries a key.
class Tree {
public:
  using Node = unsigned;

  Tree() : nodes(1) {}

  void addLeaf(Node parent, unsigned key = 0) {
    Entry leaf{parent, parent, depth(parent) + 1, key, key};
    // Two jumps of equal length make one, so that lengths grow like a skew binary number's digits.
    const Entry &first = nodes[parent];
    const Entry &second = nodes[first.jump];
    if (parent != 0 && first.depth - second.depth == second.depth - depth(second.jump)) {
      leaf.jump = second.jump;
      leaf.leastKey = std::min({key, first.leastKey, second.leastKey});
    }
    nodes.push_back(leaf);
  }

  Node parent(Node node) const { return nodes[node].parent; }
  unsigned depth(Node node) const { return nodes[node].depth; }

  Node commonAncestor(Node a, Node b) const {
    if (depth(a) < depth(b))
      std::swap(a, b);
    while (depth(a) > depth(b))
      a = depth(nodes[a].jump) >= depth(b) ? nodes[a].jump : nodes[a].parent;
    while (a != b) {
      bool mayJump = nodes[a].jump != nodes[b].jump;
      a = mayJump ? nodes[a].jump : nodes[a].parent;
      b = mayJump ? nodes[b].jump : nodes[b].parent;
    }
    return a;
  }

  /// The first node on the way up from `node` whose key is at most `limit`. The root's key is 0.
  Node nearestWithKeyAtMost(Node node, unsigned limit) const {
    while (nodes[node].key > limit)
      node = nodes[node].leastKey > limit ? nodes[node].jump : nodes[node].parent;
    return node;
  }

private:
  struct Entry {
    Node parent = 0;
    /// Some ancestor.
    Node jump = 0;
    unsigned depth = 0;
    unsigned key = 0;
    /// The least key from this node up to `jump`, which is left out.
    unsigned leastKey = 0;
  };

  std::vector<Entry> nodes;
};

} // namespace assay
