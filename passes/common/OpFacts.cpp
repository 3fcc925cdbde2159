#include "passes/common/OpFacts.h"

#include "dialect/UtilOps.h"
#include "dialect/vm/VMOps.h"
#include "passes/common/OpKind.h"

#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay {

bool isFunctionOrInitializer(Operation *op) {
  return isa<FunctionOpInterface, util::InitializerOp, vm::InitializerOp>(op);
}

bool isExported(Operation *symbol) {
  using enum LLVM::Linkage;
  return llvm::any_of(symbol->getDiscardableAttrs(), [](NamedAttribute attribute) {
    if (const auto linkage = dyn_cast<LLVM::LinkageAttr>(attribute.getValue()))
      return !llvm::is_contained({Internal, Private, Linkonce, LinkonceODR, AvailableExternally},
                                 linkage.getLinkage());
    return llvm::is_contained({"llvm.emit_c_interface", "gpu.kernel", "nvvm.kernel", "rocdl.kernel",
                               "spirv.entry_point_abi", "iree.module.export"},
                              attribute.getName().getValue());
  });
}

bool isElided(Attribute constant) {
  const auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(constant);
  return resource && resource.getRawHandle().getKey().starts_with("__elided__");
}

static bool statesNarrowIndex(Operation *op) {
  return isa<ModuleOp>(op) &&
         DataLayout(cast<ModuleOp>(op)).getTypeSizeInBits(IndexType::get(op->getContext())) < 64;
}

IndexWidth narrowestIndexWidth(Operation *root, IndexWidth assumed) {
  bool isNarrow = false;
  for (Operation *op = root->getParentOp(); op; op = op->getParentOp())
    isNarrow |= statesNarrowIndex(op);
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    isNarrow |= statesNarrowIndex(op);
    return isa<ModuleOp>(op) ? WalkResult::advance() : WalkResult::skip();
  });
  return isNarrow ? IndexWidth::Bits32 : assumed;
}

bool hasValueOfType(Operation *op, function_ref<bool(Type)> holds) {
  return llvm::any_of(op->getOperandTypes(), holds) || llvm::any_of(op->getResultTypes(), holds);
}

bool isSparse(Type type) {
  const auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || !tensor.getEncoding())
    return false;
  const auto opaque = dyn_cast<OpaqueAttr>(tensor.getEncoding());
  return (opaque ? opaque.getDialectNamespace().getValue()
                 : tensor.getEncoding().getDialect().getNamespace()) == "sparse_tensor";
}

bool isScalable(Type type) {
  const auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

bool isValueType(Type type) {
  if (const auto tensor = dyn_cast<RankedTensorType>(type);
      (tensor && tensor.getEncoding()) || isScalable(type))
    return false;
  if (isa<TensorType, VectorType>(type))
    type = cast<ShapedType>(type).getElementType();
  return type.isIntOrIndexOrFloat() || isa<ComplexType>(type);
}

/// A lowering hands on the attributes that have no prefix, or that of a target. One with the prefix
/// of a user's dialect may be dropped by any pass, and so cannot change what an upstream op means.
static bool mayChangeFloatMode(NamedAttribute attribute) {
  const auto [prefix, rest] = attribute.getName().getValue().split('.');
  return (rest.empty() || !isUserDialect(prefix)) &&
         !llvm::is_contained({"llvm.emit_c_interface", "llvm.linkage"},
                             attribute.getName().getValue());
}

bool mayLeaveFunction(Operation *op, Operation *function) {
  if (op->hasTrait<OpTrait::ConstantLike>())
    return !hasValueOfType(op, isScalable);
  if (kindOf(op) == OpKind::Target || hasValueOfType(op, isScalable) ||
      op->getName().getStringRef() == "vector.vscale")
    return false;
  const auto isInexact = [](Type type) {
    return isa<FloatType, ComplexType>(getElementTypeOrSelf(type));
  };
  return !hasValueOfType(op, isInexact) ||
         (isTrusted(function) &&
          llvm::none_of(function->getDiscardableAttrs(), mayChangeFloatMode));
}

/// Without a padding value, a tile must also divide a static size.
static bool acceptsAsTile(linalg::PackOp pack, Value value, int64_t constant) {
  for (const auto [dim, tile] : llvm::zip_equal(pack.getInnerDimsPos(), pack.getMixedTiles())) {
    if (dyn_cast<Value>(tile) != value)
      continue;
    const int64_t size = pack.getSourceType().getDimSize(dim);
    if (constant <= 0 ||
        (!pack.getPaddingValue() && ShapedType::isStatic(size) && size % constant != 0))
      return false;
  }
  return true;
}

static bool accepts(Operation *user, Value value, int64_t constant) {
  if (auto loop = dyn_cast<scf::ParallelOp>(user))
    return constant > 0 || !llvm::is_contained(loop.getStep(), value);
  if (auto unpack = dyn_cast<linalg::UnPackOp>(user))
    return constant > 0 || !llvm::is_contained(unpack.getInnerTiles(), value);
  auto pack = dyn_cast<linalg::PackOp>(user);
  return !pack || acceptsAsTile(pack, value, constant);
}

bool usersAccept(Value value, Attribute constant) {
  const auto integer = dyn_cast_if_present<IntegerAttr>(constant);
  if (!integer || !value.getType().isIndex())
    return true;
  return llvm::all_of(value.getUsers(), [&](Operation *user) {
    return accepts(user, value, integer.getValue().getSExtValue());
  });
}

bool usersAccept(Value value, Value replacement) {
  Attribute constant;
  return !value.getType().isIndex() || !matchPattern(replacement, m_Constant(&constant)) ||
         usersAccept(value, constant);
}

bool takesAnyOperands(Operation *op) {
  return kindOf(op) == OpKind::Checked &&
         !llvm::is_contained({"affine", "linalg"}, op->getDialect()->getNamespace());
}

bool mayBeArgument(Type type) {
  const auto opaque = dyn_cast<OpaqueType>(type);
  return llvm::is_contained({"builtin", "util", "vm"}, opaque
                                                           ? opaque.getDialectNamespace().getValue()
                                                           : type.getDialect().getNamespace());
}

bool hasFreeFormBlocks(Region &region) {
  Operation *owner = region.getParentOp();
  // A block of an `llvm.func` can be reached by its address.
  if (owner->getName().getDialectNamespace() == "llvm" &&
      llvm::any_of(region.getOps(),
                   [](Operation &op) { return op.getName().getStringRef() == "llvm.blocktag"; }))
    return false;
  return !owner->isRegistered() || takesAnyOperands(owner) || isa<FunctionOpInterface>(owner) ||
         isControlFlow(owner);
}

} // namespace assay
