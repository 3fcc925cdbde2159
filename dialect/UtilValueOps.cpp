// The syntax and rules of the ops on numbers, lists and strings, and of conversions.

#include "dialect/UtilOps.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace assay::util {

LogicalResult RangeExtentsOp::verify() {
  return getNumOperands() % 2 == 0 ? success() : emitOpError("needs a length for each offset");
}

LogicalResult SwitchOp::verify() {
  if (llvm::any_of(getValues().getTypes(), [&](Type type) { return type != getType(); }))
    return emitOpError() << "needs values of type " << getType();
  return success();
}

/// Parses `<...>` or `[<...>, ...]`.
static ParseResult parseAssumptions(OpAsmParser &parser, SmallVectorImpl<Attribute> &lists) {
  SmallVector<Attribute> rows;
  const auto parseRow = [&] {
    return success(static_cast<bool>(rows.emplace_back(IntAssumptionAttr::parse(parser, {}))));
  };
  if (succeeded(parser.parseOptionalLSquare())
          ? failed(parser.parseOptionalRSquare()) &&
                (parser.parseCommaSeparatedList(parseRow) || parser.parseRSquare())
          : failed(parseRow()))
    return failure();
  lists.push_back(parser.getBuilder().getArrayAttr(rows));
  return success();
}

ParseResult AssumeIntOp::parse(OpAsmParser &parser, OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Attribute> lists;
  const auto parseOperand = [&] {
    return failure(parser.parseOperand(operands.emplace_back()) || parseAssumptions(parser, lists));
  };
  if (parser.parseCommaSeparatedList(parseOperand) || parser.parseColonTypeList(state.types) ||
      parser.parseOptionalAttrDict(state.attributes))
    return failure();
  state.addAttribute(getAssumptionsAttrName(state.name), parser.getBuilder().getArrayAttr(lists));
  return parser.resolveOperands(operands, state.types, parser.getNameLoc(), state.operands);
}

void AssumeIntOp::print(OpAsmPrinter &printer) {
  // Several operands get a line each.
  const auto separate = [&] {
    if (getNumOperands() > 1)
      printer.printNewline();
    else
      printer << ' ';
  };
  printer.increaseIndent();
  const auto printOperand = [&](auto pair) {
    const auto rows = cast<ArrayAttr>(std::get<1>(pair));
    separate();
    printer << std::get<0>(pair) << (rows.size() == 1 ? "" : "[");
    llvm::interleaveComma(rows, printer,
                          [&](Attribute row) { cast<IntAssumptionAttr>(row).print(printer); });
    printer << (rows.size() == 1 ? "" : "]");
  };
  llvm::interleave(llvm::zip_equal(getOperands(), getAssumptions()), printer, printOperand, ",");
  separate();
  printer.decreaseIndent();
  printer << ": " << getOperandTypes();
  printer.printOptionalAttrDict((*this)->getAttrs(), {getAssumptionsAttrName()});
}

LogicalResult AssumeIntOp::verify() {
  if (getNumOperands() == 0 || !llvm::equal(getOperandTypes(), getResultTypes()))
    return emitOpError("needs operands, and results of the same types");
  if (getAssumptions().size() != getNumOperands())
    return emitOpError() << "has " << getNumOperands() << " operands, but assumptions for "
                         << getAssumptions().size();
  size_t rows = 1;
  for (const auto [position, list] : llvm::enumerate(getAssumptions().getAsRange<ArrayAttr>())) {
    if (list.size() != 1 && rows != 1 && list.size() != rows)
      return emitOpError() << "has " << list.size() << " assumptions for operand " << position
                           << ", but " << rows << " for an earlier one";
    rows = list.size() == 1 ? rows : list.size();
  }
  return success();
}

ParseResult HoistableConversionOp::parse(OpAsmParser &parser, OperationState &state) {
  std::string tag;
  std::string inverse;
  SmallVector<OpAsmParser::Argument> arguments;
  SmallVector<OpAsmParser::UnresolvedOperand> inputs;
  FunctionType type;
  if (parser.parseString(&tag) || parser.parseKeyword("inverts") || parser.parseLParen() ||
      parser.parseString(&inverse) || parser.parseRParen() ||
      parser.parseAssignmentList(arguments, inputs) || parser.parseColonType(type) ||
      parser.resolveOperands(inputs, type.getInputs(), parser.getNameLoc(), state.operands) ||
      parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return failure();
  Builder &builder = parser.getBuilder();
  state.addAttribute(getTagAttrName(state.name), builder.getStringAttr(tag));
  state.addAttribute(getInverseTagAttrName(state.name), builder.getStringAttr(inverse));
  state.addTypes(type.getResults());
  for (auto [argument, input] : llvm::zip_equal(arguments, type.getInputs()))
    argument.type = input;
  Region &body = *state.addRegion();
  if (parser.parseRegion(body, arguments))
    return failure();
  ensureTerminator(body, builder, state.location);
  return success();
}

void HoistableConversionOp::print(OpAsmPrinter &printer) {
  printer << ' ' << getTagAttr() << " inverts(" << getInverseTagAttr() << ") (";
  llvm::interleaveComma(
      llvm::zip_equal(getBody().getArguments(), getInputs()), printer,
      [&](auto pair) { printer << std::get<0>(pair) << " = " << std::get<1>(pair); });
  printer << ") : ";
  printer.printFunctionalType(getOperandTypes(), getResultTypes());
  printer.printOptionalAttrDictWithKeyword((*this)->getAttrs(),
                                           {getTagAttrName(), getInverseTagAttrName()});
  printer << ' ';
  printer.printRegion(getBody(), /*printEntryBlockArgs=*/false);
}

LogicalResult HoistableConversionOp::verify() {
  if (!llvm::equal(getBody().getArgumentTypes(), getOperandTypes()))
    return emitOpError("needs a block argument of the same type for each input");
  return success();
}

/// Whether a list may take or give one type for the other without a cast.
static bool convertsImplicitly(Type lhs, Type rhs) {
  const auto isObject = [](Type type) {
    return !type.isIntOrIndexOrFloat() && !isa<ShapedType>(type);
  };
  return lhs == rhs || isa<VariantType>(lhs) || isa<VariantType>(rhs) ||
         (isa<TensorType>(lhs) && isa<TensorType>(rhs)) ||
         (isa<ObjectType>(lhs) && isObject(rhs)) || (isa<ObjectType>(rhs) && isObject(lhs));
}

static LogicalResult verifyElement(Operation *op, ListType list, Type element) {
  if (convertsImplicitly(list.getElementType(), element))
    return success();
  return op->emitOpError() << "accesses " << list << " with an element of type " << element;
}

LogicalResult ListConstructOp::verify() {
  // The wording, with its doubled word, is the one that IREE's tests expect.
  for (const auto [position, type] : llvm::enumerate(getOperandTypes()))
    if (!convertsImplicitly(getType().getElementType(), type))
      return emitError() << "list[" << position << "] type " << type
                         << " cannot be be cast to list type " << getType().getElementType();
  return success();
}

LogicalResult ListGetOp::verify() { return verifyElement(*this, getList().getType(), getType()); }

LogicalResult ListSetOp::verify() {
  return verifyElement(*this, getList().getType(), getValue().getType());
}

void StringFormatOp::getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  for (OpOperand &operand : getArgsMutable())
    if (isa<BufferType>(operand.get().getType()) &&
        !operand.get().getDefiningOp<BufferConstantOp>())
      effects.emplace_back(MemoryEffects::Read::get(), &operand);
}

} // namespace assay::util
