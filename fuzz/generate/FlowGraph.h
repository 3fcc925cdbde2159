// Planning: the nodes and edges of a graph, before any of its ops exist.
#pragma once

#include "fuzz/generate/Choices.h"

#include "llvm/ADT/SmallVector.h"

namespace assay::generate {

enum class NodeEnd : uint8_t {
  /// Leaves the region, or in the last node, goes on with what follows the graph.
  Exit,
  Jump,
  Branch,
  /// The first successor is the default.
  Switch,
  /// Decrements the trip counter and goes to the first successor, or to the second once the counter
  /// has run out.
  Gate,
};

struct FlowNode {
  NodeEnd end = NodeEnd::Exit;
  llvm::SmallVector<unsigned, 4> successors;
  bool isReachable = false;
  bool isBackEdgeTarget = false;
  /// Whether some incoming edges will lead to look-alike copies of the node.
  bool hasTwins = false;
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
  bool hasGates = false;
};

FlowGraph planFlowGraph(Choices &choices, bool mayLoop);

} // namespace assay::generate
