#include "passes/common/OpFacts.h"

#include "dialect/UtilOps.h"
#include "dialect/vm/VMOps.h"
#include "passes/common/OpKind.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/LLVMIR/LLVMAttrs.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <thread>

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

bool isPlainConstant(Operation *op) {
  Attribute value;
  return op->hasTrait<OpTrait::ConstantLike>() &&
         (kindOf(op) != OpKind::Target || (matchPattern(op, m_Constant(&value)) &&
                                           isa<IntegerAttr, FloatAttr, ElementsAttr>(value)));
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
  if (isPlainConstant(op))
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

bool mayGiveAffineSymbol(Operation *op) {
  if (op->getParentOp()->hasTrait<OpTrait::AffineScope>() ||
      !llvm::all_of(op->getOperandTypes(), llvm::IsaPred<IndexType>))
    return false;
  constexpr size_t mostVisitedOps = 256;
  llvm::SmallSetVector<Operation *, 8> reached;
  reached.insert(op);
  for (size_t i = 0; i < reached.size(); ++i) {
    if (i == mostVisitedOps || (i != 0 && isa<affine::AffineDialect>(reached[i]->getDialect())))
      return true;
    for (const Value result : reached[i]->getResults())
      if (result.getType().isIndex())
        for (Operation *user :
             llvm::make_filter_range(result.getUsers(), std::mem_fn(&Operation::isRegistered)))
          reached.insert(user);
  }
  return false;
}

bool allocatesOnTheStack(Operation *op) {
  SmallVector<MemoryEffects::EffectInstance> effects;
  if (auto declared = dyn_cast<MemoryEffectOpInterface>(op))
    declared.getEffectsOnResource(SideEffects::AutomaticAllocationScopeResource::get(), effects);
  return !effects.empty();
}

bool verifiesQuietly(Operation *op) {
  // The handler also gets the diagnostics of other threads, and must let those through.
  const ScopedDiagnosticHandler quiet(op->getContext(),
                                      [own = std::this_thread::get_id()](Diagnostic &) {
                                        return success(std::this_thread::get_id() == own);
                                      });
  return succeeded(op->getName().verifyInvariants(op)) &&
         succeeded(op->getName().verifyRegionInvariants(op));
}

/// The fuzzer shows that the verifiers of the other checked ops do not.
static bool mayVerifyConstants(Operation *op) {
  return kindOf(op) == OpKind::Checked
             ? isa<scf::ParallelOp, linalg::PackOp, linalg::UnPackOp>(op)
             : op->isRegistered() && !op->hasTrait<OpTrait::IsTerminator>();
}

static bool verifiesWith(Operation *user, Value value, Value replacement) {
  const SmallVector<Value> operands(user->getOperands());
  user->replaceUsesOfWith(value, replacement);
  const bool verifies = verifiesQuietly(user);
  user->setOperands(operands);
  return verifies;
}

bool usersAccept(Value value, Attribute constant) {
  if (llvm::none_of(value.getUsers(), mayVerifyConstants) ||
      !value.getContext()->getLoadedDialect<arith::ArithDialect>())
    return true;
  OpBuilder builder(value.getContext());
  builder.setInsertionPointAfterValue(value);
  Operation *trial =
      arith::ConstantOp::materialize(builder, constant, value.getType(), value.getLoc());
  if (!trial)
    return true;
  const bool accept = usersAccept(value, trial->getResult(0));
  trial->erase();
  return accept;
}

bool usersAccept(Value value, Value replacement) {
  return !matchPattern(replacement, m_Constant()) ||
         llvm::all_of(llvm::filter_to_vector(value.getUsers(), mayVerifyConstants),
                      [&](Operation *user) { return verifiesWith(user, value, replacement); });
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
