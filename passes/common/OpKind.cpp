#include "passes/common/OpKind.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace mlir;

namespace assay {

// Unit tests hold these lists to the dialects that MLIR registers, and to the checker's semantics.
constexpr StringLiteral checkedDialects = "affine arith bufferization builtin cf func index linalg "
                                          "math memref ml_program scf tensor ub util vector vm";
constexpr StringLiteral uncheckedDialects = "complex quant shape sparse_tensor tosa";
constexpr StringLiteral threadedDialects =
    "acc amdgpu gpu mpi nvgpu nvvm omp rocdl shard spirv xegpu xevm";
constexpr StringLiteral otherTargetDialects =
    "amx arm_neon arm_sme arm_sve async dlti emitc irdl llvm pdl pdl_interp ptr smt transform "
    "wasmssa x86vector";
/// The ops of checked dialects that have no semantics, or have them only for some of their uses.
constexpr StringLiteral uncheckedOps =
    "affine.dma_start affine.dma_wait affine.prefetch arith.scaling_extf arith.scaling_truncf "
    "bufferization.dealloc bufferization.dealloc_tensor builtin.unrealized_conversion_cast "
    "linalg.fill_rng_2d linalg.pack linalg.softmax linalg.unpack "
    "linalg.winograd_filter_transform linalg.winograd_input_transform "
    "linalg.winograd_output_transform memref.assume_alignment memref.atomic_rmw "
    "memref.distinct_objects memref.dma_start memref.dma_wait "
    "memref.extract_aligned_pointer_as_index memref.generic_atomic_rmw memref.memory_space_cast "
    "memref.prefetch memref.realloc memref.reshape memref.view ml_program.global_load_graph "
    "ml_program.global_store_graph ml_program.subgraph ml_program.token tensor.gather "
    "tensor.scatter vector.compressstore vector.expandload vector.scalable.extract "
    "vector.scalable.insert vector.scan vector.type_cast vector.vscale";

/// By the name of a dialect or an op.
static const llvm::StringMap<OpKind> &kindsByName() {
  static const llvm::StringMap<OpKind> kinds = [] {
    llvm::StringMap<OpKind> all;
    for (const auto &[names, kind] : {std::pair(checkedDialects, OpKind::Checked),
                                      {uncheckedDialects, OpKind::Unchecked},
                                      {uncheckedOps, OpKind::Unchecked},
                                      {threadedDialects, OpKind::Target},
                                      {otherTargetDialects, OpKind::Target}})
      for (const StringRef name : llvm::split(names, ' '))
        all[name] = kind;
    return all;
  }();
  return kinds;
}

OpKind kindOf(Operation *op) {
  const OperationName name = op->getName();
  if (!name.isRegistered())
    return OpKind::Unregistered;
  // The class of an op fixes its name, whatever the context.
  thread_local llvm::SmallDenseMap<TypeID, OpKind, 64> known;
  const auto [entry, isNew] = known.try_emplace(name.getTypeID(), OpKind::UserDefined);
  if (isNew)
    for (const StringRef key : {name.getDialectNamespace(), name.getStringRef()})
      if (const auto found = kindsByName().find(key); found != kindsByName().end())
        entry->second = found->second;
  return entry->second;
}

bool isUserDialect(StringRef name) { return !kindsByName().contains(name); }

bool isControlFlow(Operation *op) { return isTrusted(op) && isa<RegionBranchOpInterface>(op); }

bool isThreadedDialect(StringRef name) {
  return llvm::is_contained(llvm::split(threadedDialects, ' '), name);
}

bool isThreaded(Operation *op) {
  const OpKind kind = kindOf(op);
  return (kind == OpKind::Target || kind == OpKind::Unregistered) &&
         isThreadedDialect(op->getName().getDialectNamespace());
}

} // namespace assay
