// Registers the dialect, and keeps the types and attributes that it does not define as opaque.

#include "dialect/UtilDialect.h"

#include "dialect/UtilOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/Transforms/InliningUtils.h"
#include "llvm/ADT/TypeSwitch.h"

#include "dialect/UtilDialect.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "dialect/UtilTypes.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/UtilAttrs.cpp.inc"

using namespace mlir;

namespace assay::util {

namespace {

/// A policy that Assay cannot read counts as forbidding inlining.
bool policyAllowsInlining(Operation *op) {
  Attribute policy = op->getAttr("inlining_policy");
  return !policy || isa<InlineAlwaysAttr>(policy);
}

/// Tells MLIR's inliner which calls and ops it may inline.
struct UtilInliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *call, Operation *callee, bool) const override {
    return policyAllowsInlining(call) && policyAllowsInlining(callee);
  }

  bool isLegalToInline(Region *, Region *, bool, IRMapping &) const override { return true; }

  bool isLegalToInline(Operation *op, Region *, bool, IRMapping &) const override {
    // The inliner erases the terminator of a lone block, and expects it to give the results.
    if (isa<UnreachableOp>(op))
      return !op->getParentRegion()->hasOneBlock();
    return op->isRegistered();
  }

  void handleTerminator(Operation *op, Block *continuation) const override {
    if (!isa<ReturnOp>(op))
      return;
    OpBuilder builder(op);
    cf::BranchOp::create(builder, op->getLoc(), continuation, op->getOperands());
    op->erase();
  }

  void handleTerminator(Operation *op, ValueRange callResults) const override {
    for (auto [result, returned] : llvm::zip_equal(callResults, op->getOperands()))
      result.replaceAllUsesWith(returned);
  }
};

} // namespace

void UtilDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/UtilOps.cpp.inc"
      >();
  addTypes<BufferType, ListType, ObjectType, PtrType, VariantType>();
  addAttributes<IntAssumptionAttr, UninitializedAttr, InlineNeverAttr, InlineAlwaysAttr>();
  addInterfaces<UtilInliner>();
  allowUnknownOperations();
  allowUnknownTypes();
}

Operation *UtilDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type,
                                            Location location) {
  if (isa<TypeAttr>(value))
    return NullOp::create(builder, location, type);
  return arith::ConstantOp::materialize(builder, value, type, location);
}

Type ListType::parse(AsmParser &parser) {
  Type element = VariantType::get(parser.getContext());
  if (parser.parseLess() || (failed(parser.parseOptionalQuestion()) && parser.parseType(element)) ||
      parser.parseGreater())
    return {};
  return get(parser.getContext(), element);
}

void ListType::print(AsmPrinter &printer) const {
  if (isa<VariantType>(getElementType()))
    printer << "<?>";
  else
    printer << '<' << getElementType() << '>';
}

Attribute UtilDialect::parseAttribute(DialectAsmParser &parser, Type type) const {
  StringRef mnemonic;
  Attribute known;
  if (generatedAttributeParser(parser, &mnemonic, type, known).has_value())
    return known;
  Builder &builder = parser.getBuilder();
  return OpaqueAttr::get(builder.getStringAttr(getNamespace()), parser.getFullSymbolSpec(),
                         type ? type : builder.getNoneType());
}

void UtilDialect::printAttribute(Attribute attr, DialectAsmPrinter &printer) const {
  // Opaque attributes and types belong to the builtin dialect, which prints them.
  (void)generatedAttributePrinter(attr, printer);
}

Type UtilDialect::parseType(DialectAsmParser &parser) const {
  StringRef mnemonic;
  Type known;
  if (generatedTypeParser(parser, &mnemonic, known).has_value())
    return known;
  return OpaqueType::get(parser.getBuilder().getStringAttr(getNamespace()),
                         parser.getFullSymbolSpec());
}

void UtilDialect::printType(Type type, DialectAsmPrinter &printer) const {
  (void)generatedTypePrinter(type, printer);
}

} // namespace assay::util
