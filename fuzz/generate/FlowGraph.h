// The shape of a control-flow graph, planned before any of its ops exist.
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
  /// Counts down and goes to the first successor, or to the second once the counter has run out.
  Gate,
};

struct FlowNode {
  NodeEnd end = NodeEnd::Exit;
  llvm::SmallVector<unsigned, 4> successors;
  bool isReachable = false;
  bool isBackEdgeTarget = false;
  /// Whether its incoming edges are to get look-alike copies of it.
  bool hasTwins = false;
  /// The nearest one, which comes earlier. For an unreachable node, the first node.
  unsigned dominator = 0;
};

/// Control enters at the first node, which has no predecessor, and can reach the last.
///
/// Back edges go to any earlier node, so loops may have several entries. They all end: a back edge
/// either is a gate's first, or leads to a gate whose second goes to the last node.
struct FlowGraph {
  llvm::SmallVector<FlowNode, 8> nodes;
  bool hasGates = false;
};

FlowGraph planFlowGraph(Choices &choices, bool mayLoop);

} // namespace assay::generate
