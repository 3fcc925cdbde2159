#include "interpreter/semantics/Threads.h"

#include "interpreter/semantics/References.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

/// Whether any op of the module may wait for other threads, and whether one says that it does.
struct ThreadsMayAct {
  explicit ThreadsMayAct(ModuleLowering &module) {
    const core::Program &program = module.program();
    for (const core::Function &function : program.functions)
      function.op->walk([&](mlir::Operation *op) {
        const Semantics::Entry *entry = module.findEntry(op);
        const llvm::StringRef name = op->getName().getStringRef();
        holds |= !entry || !entry->isBuiltin;
        hasBarrier |= !entry && (name.contains_insensitive("barrier") || name.contains("fence"));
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
  bool hasBarrier = false;
};

} // namespace

void shareWithThreads(Lowering &lowering, mlir::Value value, mlir::Attribute memorySpace) {
  if (!memorySpace) {
    if (mlir::isa<mlir::memref::GetGlobalOp>(value.getDefiningOp()) &&
        lowering.module().fact<ThreadsMayAct>().hasBarrier)
      lowering.observe(value.getDefiningOp(), value, "a global that other threads may share");
    return;
  }
  // What a number means depends on the target, so only a space that says so is private.
  const std::string space = llvm::formatv("{0}", memorySpace);
  if (space == "#gpu.address_space<private>" || space == "#spirv.storage_class<Function>" ||
      !lowering.module().fact<ThreadsMayAct>().holds)
    return;
  lowering.observe(value.getDefiningOp(), value,
                   "the memory space " + space + ", which other threads may share");
}

} // namespace assay
