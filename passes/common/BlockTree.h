#pragma once

#include "mlir/IR/Region.h"
#include "llvm/ADT/DenseMap.h"

#include <algorithm>
#include <tuple>
#include <vector>

namespace assay {

/// A tree that grows by leaves, and searches a node's ancestors in logarithmic time by jump
/// pointers. Nodes are numbered as they are added, from the root at 0, and each carries a key.
class AncestorTree {
public:
  using Node = unsigned;

  AncestorTree() : nodes(1) {}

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
  unsigned key(Node node) const { return nodes[node].key; }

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
    /// A further ancestor, to skip to.
    Node jump = 0;
    unsigned depth = 0;
    unsigned key = 0;
    /// The least key from this node up to `jump`, which is left out.
    unsigned leastKey = 0;
  };

  std::vector<Entry> nodes;
};

/// The dominator tree and the cycles of the reachable blocks of a region, and of any regions in it
/// that are added. Building it takes almost linear time and a query logarithmic time, however deep
/// the tree or the nest of cycles and regions is.
class BlockTree {
public:
  /// `region` must not be empty.
  explicit BlockTree(mlir::Region &region) { std::ignore = addRegion(region, /*mayRepeat=*/true); }

  /// Adds a region of an op in a reachable block, which then dominates the region's blocks. Returns
  /// the reachable ones, each after its dominators. The list lasts until the next call.
  llvm::ArrayRef<mlir::Block *> addRegion(mlir::Region &region, bool mayRepeat);

  /// The reachable blocks, each after its dominators.
  llvm::ArrayRef<mlir::Block *> getBlocks() const { return blocks; }
  bool isReachable(mlir::Block *block) const { return numbers.contains(block); }

  mlir::Block *commonDominator(mlir::Block *a, mlir::Block *b) const;

  /// The last dominator of `goal`, itself included, that cannot run twice unless `start` runs in
  /// between. `start` must dominate `goal`.
  mlir::Block *lastBlockOutsideLoops(mlir::Block *start, mlir::Block *goal) const;

private:
  llvm::SmallVector<mlir::Block *> blocks;
  llvm::SmallDenseMap<mlir::Block *, AncestorTree::Node> numbers;
  /// A block's key is the depth of its first dominator within its innermost cycle, or else 0.
  AncestorTree dominators;
};

} // namespace assay
