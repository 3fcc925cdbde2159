#include "interpreter/core/CallGraph.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace {

struct CallNode {
  assay::core::FunctionId function = 0;
  std::vector<const CallNode *> callees;
};

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
template <>
struct llvm::GraphTraits<const CallNode *> {
  using NodeRef = const CallNode *;
  using ChildIteratorType = std::vector<NodeRef>::const_iterator;
  static NodeRef getEntryNode(NodeRef root) { return root; }
  static ChildIteratorType child_begin(NodeRef node) { return node->callees.begin(); }
  static ChildIteratorType child_end(NodeRef node) { return node->callees.end(); }
};
// NOLINTEND(readability-identifier-naming)

namespace assay::prover {

CallGraph::CallGraph(const core::Program &program) {
  std::vector<CallNode> nodes(program.functions.size());
  CallNode root;
  for (const auto [function, node] : llvm::enumerate(nodes)) {
    node.function = function;
    for (const core::FunctionId callee : calleesOf(program.functions[function]))
      node.callees.push_back(&nodes[callee]);
    root.callees.push_back(&node);
  }
  for (auto cycle = llvm::scc_begin(&std::as_const(root)); (*cycle).front() != &root; ++cycle)
    cycles.push_back(
        {llvm::map_to_vector<1>(*cycle, std::mem_fn(&CallNode::function)), cycle.hasCycle()});

  isInStartUp.resize(nodes.size());
  for (std::vector<core::FunctionId> pending = program.initializers; !pending.empty();) {
    const core::FunctionId function = pending.back();
    pending.pop_back();
    if (!isInStartUp[function])
      llvm::append_range(pending, calleesOf(program.functions[function]));
    isInStartUp[function] = true;
  }
}

llvm::SmallVector<core::FunctionId> calleesOf(const core::Function &function) {
  llvm::SmallVector<core::FunctionId> callees;
  for (const core::Instruction &instruction : function.code)
    if (instruction.opcode == core::Opcode::Call)
      callees.push_back(instruction.a);
  return callees;
}

std::optional<core::FunctionId> namesakeOf(const core::Function &function,
                                           const core::Program &other) {
  const core::Symbol *symbol = other.findSymbol(function.name, core::Symbol::Kind::Function);
  if (function.isExternal || !symbol || other.functions[symbol->id].isExternal)
    return std::nullopt;
  return symbol->id;
}

} // namespace assay::prover
