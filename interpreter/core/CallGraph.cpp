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

namespace assay::core {

void ReachableCode::visitFrom(
    FunctionId root, llvm::function_ref<void(const Function &, const Instruction &)> visit) {
  llvm::SmallVector<FunctionId> worklist{root};
  while (!worklist.empty()) {
    const FunctionId id = worklist.pop_back_val();
    if (!visited.insert(id).second)
      continue;
    const Function &function = program.functions[id];
    for (const Instruction &instruction : function.code) {
      if (const std::optional<FunctionId> callee = instruction.find(OperandRole::Function);
          callee && (followed == Calls::All || !instruction.isCandidate))
        worklist.push_back(*callee);
      visit(function, instruction);
    }
  }
}

CallGraph::CallGraph(const Program &program) {
  std::vector<CallNode> nodes(program.functions.size());
  CallNode root;
  for (const auto [function, node] : llvm::enumerate(nodes)) {
    node.function = function;
    for (const FunctionId callee : calleesOf(program.functions[function]))
      node.callees.push_back(&nodes[callee]);
    root.callees.push_back(&node);
  }
  for (auto cycle = llvm::scc_begin(&std::as_const(root)); (*cycle).front() != &root; ++cycle)
    cycles.push_back(
        {llvm::map_to_vector<1>(*cycle, std::mem_fn(&CallNode::function)), cycle.hasCycle()});

  isInStartUp.resize(nodes.size());
  for (std::vector<FunctionId> pending = program.initializers; !pending.empty();) {
    const FunctionId function = pending.back();
    pending.pop_back();
    if (!isInStartUp[function])
      llvm::append_range(pending, calleesOf(program.functions[function]));
    isInStartUp[function] = true;
  }
}

llvm::SmallVector<FunctionId> calleesOf(const Function &function) {
  llvm::SmallVector<FunctionId> callees;
  for (const Instruction &instruction : function.code)
    if (const std::optional<FunctionId> callee = instruction.find(OperandRole::Function))
      callees.push_back(*callee);
  return callees;
}

llvm::SmallVector<FunctionId> reachableFrom(const Program &program, FunctionId root) {
  llvm::SetVector<FunctionId, llvm::SmallVector<FunctionId>> reached;
  reached.insert(root);
  for (size_t next = 0; next < reached.size(); ++next)
    reached.insert_range(calleesOf(program.functions[reached[next]]));
  return reached.takeVector();
}

std::optional<FunctionId> findCounterpart(const Function &function, const Program &other) {
  const Symbol *symbol = other.findSymbol(function.name, Symbol::Kind::Function);
  if (function.isExternal || !symbol || other.functions[symbol->id].isExternal)
    return std::nullopt;
  return symbol->id;
}

} // namespace assay::core
