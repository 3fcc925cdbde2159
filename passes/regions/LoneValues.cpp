#include "passes/regions/LoneValues.h"

#include "passes/OpFacts.h"
#include "passes/regions/Edges.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace assay {
namespace {

/// The one value other than itself that `argument` is given, or null.
Value loneValueOf(BlockArgument argument) {
  Value lone;
  for (BlockOperand &edge : argument.getOwner()->getUses()) {
    const Value incoming = forwardedValue(edge, argument.getArgNumber());
    if (incoming == argument)
      continue;
    if (!incoming || incoming.getType() != argument.getType() || (lone && incoming != lone))
      return {};
    lone = incoming;
  }
  return lone;
}

class Dropper {
public:
  Dropper(ArrayRef<Block *> blocks, function_ref<void(Block *)> changed)
      : pending(blocks.begin(), blocks.end()), changed(changed) {}

  unsigned run() {
    while (!pending.empty())
      for (BlockArgument argument : pending.pop_back_val()->getArguments())
        if (!isReplaced(argument))
          replaceChain(argument);

    unsigned dropped = 0;
    for (auto &[block, marked] : replaced) {
      changed(block);
      llvm::for_each(block->getPredecessors(), changed);
      eraseArguments(*block, marked);
      dropped += marked.count();
    }
    return dropped;
  }

private:
  bool isReplaced(BlockArgument argument) {
    auto *entry = replaced.find(argument.getOwner());
    return entry != replaced.end() && entry->second[argument.getArgNumber()];
  }

  /// Goes back to where the value comes from first, so that no use is moved step by step.
  void replaceChain(BlockArgument last) {
    SmallVector<BlockArgument> chain;
    Value origin = last;
    for (BlockArgument link = last; link && link.getParentRegion() == last.getParentRegion();
         link = dyn_cast<BlockArgument>(origin)) {
      const Value lone = loneValueOf(link);
      if (!lone)
        break;
      chain.push_back(link);
      origin = lone;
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
    argument.replaceAllUsesWith(value);
    Block *block = argument.getOwner();
    replaced.try_emplace(block, block->getNumArguments())
        .first->second.set(argument.getArgNumber());
  }

  SetVector<Block *> pending;
  llvm::MapVector<Block *, llvm::SmallBitVector> replaced;
  function_ref<void(Block *)> changed;
};

} // namespace

unsigned dropArgumentsWithLoneValues(ArrayRef<Block *> blocks,
                                     function_ref<void(Block *)> changed) {
  return Dropper(blocks, changed).run();
}

} // namespace assay
