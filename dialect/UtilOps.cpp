// The generated op classes, and the rules of globals and of the value ops.

#include "dialect/UtilOps.h"

#include "dialect/UtilSyntax.h"

#include "mlir/IR/TypeUtilities.h"

#define GET_OP_CLASSES
#include "dialect/UtilOps.cpp.inc"

using namespace mlir;

namespace assay::util {

/// As in IREE, the element types of two shaped types are not compared.
static bool areCompatible(Type a, Type b) {
  return a == b ||
         (isa<ShapedType>(a) && isa<ShapedType>(b) && succeeded(verifyCompatibleShape(a, b)));
}

static LogicalResult verifyFits(Operation *op, StringRef what, Type type, Type globalType) {
  if (areCompatible(type, globalType))
    return success();
  return op->emitOpError() << what << " has type " << type << ", but the global holds "
                           << globalType;
}

/// The global that `access` names, or null after an error.
static GlobalOp resolveGlobal(Operation *access, FlatSymbolRefAttr name, bool claimsImmutable,
                              SymbolTableCollection &symbols) {
  auto global = symbols.lookupNearestSymbolFrom<GlobalOp>(access, name);
  if (!global) {
    access->emitOpError() << name << " does not name a util.global";
    return nullptr;
  }
  if (claimsImmutable && global.getIsMutable()) {
    access->emitOpError() << "is marked immutable, but " << name << " is mutable";
    return nullptr;
  }
  return global;
}

LogicalResult GlobalOp::verify() {
  TypedAttr value = getInitialValueAttr();
  return value ? verifyFits(*this, "initial value", value.getType(), getType()) : success();
}

LogicalResult GlobalLoadOp::verifySymbolUses(SymbolTableCollection &symbols) {
  GlobalOp global = resolveGlobal(*this, getGlobalAttr(), getIsImmutable(), symbols);
  return global ? verifyFits(*this, "result", getType(), global.getType()) : failure();
}

void GlobalLoadOp::getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (!getIsImmutable())
    effects.emplace_back(MemoryEffects::Read::get(), getGlobalAttr());
}

Speculation::Speculatability GlobalLoadOp::getSpeculatability() {
  return getIsImmutable() ? Speculation::Speculatable : Speculation::NotSpeculatable;
}

void GlobalLoadOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  setName(getResult(), getGlobal());
}

LogicalResult GlobalStoreOp::verifySymbolUses(SymbolTableCollection &symbols) {
  GlobalOp global = resolveGlobal(*this, getGlobalAttr(), /*claimsImmutable=*/false, symbols);
  if (!global)
    return failure();
  if (getValue().getType() != global.getType())
    return emitOpError() << "value has type " << getValue().getType()
                         << ", but a store needs exactly the global's type " << global.getType();
  return success();
}

LogicalResult GlobalAddressOp::verifySymbolUses(SymbolTableCollection &symbols) {
  return success(resolveGlobal(*this, getGlobalAttr(), getIsImmutable(), symbols) != nullptr);
}

void GlobalAddressOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  setName(getResult(), ("ptr_" + getGlobal()).str());
}

LogicalResult GlobalLoadIndirectOp::verify() {
  return verifyFits(*this, "result", getType(), getPointer().getType().getPointee());
}

LogicalResult GlobalStoreIndirectOp::verify() {
  return verifyFits(*this, "value", getValue().getType(), getPointer().getType().getPointee());
}

ParseResult OptimizationBarrierOp::parse(OpAsmParser &parser, OperationState &state) {
  if (parser.parseOptionalAttrDict(state.attributes))
    return failure();
  // Without results, a `%name` on the next line is the result of the next op.
  if (parser.getNumResults() == 0 && atStartOfLine(parser))
    return success();
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  if (parser.parseOperandList(operands) ||
      (!operands.empty() && parser.parseColonTypeList(state.types)))
    return failure();
  return parser.resolveOperands(operands, state.types, parser.getNameLoc(), state.operands);
}

void OptimizationBarrierOp::print(OpAsmPrinter &printer) {
  printer.printOptionalAttrDict((*this)->getAttrs());
  if (getNumOperands() != 0)
    printer << ' ' << getOperands() << " : " << getOperandTypes();
}

LogicalResult OptimizationBarrierOp::verify() {
  if (!llvm::equal(getOperandTypes(), getResultTypes()))
    return emitOpError("result types must equal the operand types");
  return success();
}

LogicalResult UnfoldableConstantOp::verify() {
  if (isa<SymbolRefAttr>(getValue()))
    return success();
  auto typed = dyn_cast<TypedAttr>(getValue());
  if (!typed || typed.getType() != getType())
    return emitOpError() << "value must be a symbol or an attribute of type " << getType();
  return success();
}

} // namespace assay::util
