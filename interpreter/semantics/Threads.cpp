#include "interpreter/semantics/Threads.h"

#include "interpreter/semantics/References.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

/// Whether any op of the module may wait for other threads.
struct ThreadsMayAct {
  explicit ThreadsMayAct(ModuleLowering &module) {
    const core::Program &program = module.program();
    for (const core::Function &function : program.functions)
      function.op->walk([&](mlir::Operation *op) {
        const Semantics::Entry *entry = module.findEntry(op);
        holds |= !entry || !entry->isBuiltin;
        forEachNamedSymbol(
            op, std::bind_front(&ModuleLowering::resolve, &module, function.op->getParentOp()),
            [&](const core::Symbol &symbol) {
              holds |= symbol.kind == core::Symbol::Kind::Opaque ||
                       (symbol.kind == core::Symbol::Kind::Function &&
                        program.functions[symbol.id].isExternal);
            });
      });
  }

  bool holds = false;
};

} // namespace

void shareWithThreads(Lowering &lowering, mlir::Value value, mlir::Attribute memorySpace) {
  if (!memorySpace)
    return;
  // What a number means depends on the target, so only a space that says so is private.
  const std::string space = llvm::formatv("{0}", memorySpace);
  if (space == "#gpu.address_space<private>" || space == "#spirv.storage_class<Function>" ||
      !lowering.module().fact<ThreadsMayAct>().holds)
    return;
  lowering.observe(value.getDefiningOp(), value,
                   "the memory space " + space + ", which other threads may share");
}

} // namespace assay
