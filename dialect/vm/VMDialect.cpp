// Registers the dialect, with an op class for each row of the table of arithmetic.

#include "dialect/vm/Arithmetic.h"
#include "dialect/vm/VMOps.h"

#include "mlir/IR/DialectImplementation.h"

#include "dialect/vm/VMDialect.cpp.inc"

using namespace mlir;

namespace assay::vm {

static SmallVector<Type, 3> operandTypesOf(const ArithmeticOpInfo &info, MLIRContext *context) {
  return llvm::map_to_vector<3>(
      ArrayRef(info.operands).take_front(info.operandCount()),
      [&](uint8_t width) -> Type { return IntegerType::get(context, width); });
}

/// What follows the colon: `T`, or `T -> U` for a conversion.
static SmallVector<Type, 2> spelledTypesOf(const ArithmeticOpInfo &info, MLIRContext *context) {
  const Type operand = IntegerType::get(context, info.operands[0]);
  const Type result = IntegerType::get(context, info.result);
  if (info.name.starts_with("vm.ext") || info.name.starts_with("vm.trunc"))
    return {operand, result};
  return {info.resultName.empty() ? result : operand};
}

static ParseResult parseArithmetic(const ArithmeticOpInfo &info, OpAsmParser &parser,
                                   OperationState &state) {
  SmallVector<OpAsmParser::UnresolvedOperand, 3> operands;
  if (parser.parseOperandList(operands) || parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseColon())
    return failure();
  for (const auto [position, expected] :
       llvm::enumerate(spelledTypesOf(info, state.getContext()))) {
    Type type;
    if ((position != 0 && parser.parseArrow()) || parser.parseType(type))
      return failure();
    if (type != expected)
      return parser.emitError(parser.getNameLoc(), "expected the type ") << expected;
  }
  state.addTypes(parser.getBuilder().getIntegerType(info.result));
  return parser.resolveOperands(operands, operandTypesOf(info, state.getContext()),
                                parser.getNameLoc(), state.operands);
}

static void printArithmetic(const ArithmeticOpInfo &info, Operation *op, OpAsmPrinter &printer) {
  printer << ' ' << op->getOperands();
  printer.printOptionalAttrDict(op->getAttrs());
  printer << " : ";
  llvm::interleave(spelledTypesOf(info, op->getContext()), printer, " -> ");
}

static LogicalResult verifyArithmetic(const ArithmeticOpInfo &info, Operation *op) {
  const SmallVector<Type, 3> expected = operandTypesOf(info, op->getContext());
  if (llvm::equal(op->getOperandTypes(), expected) &&
      op->getResult(0).getType().isSignlessInteger(info.result))
    return success();
  return op->emitOpError() << "must take (" << expected << ") and give i" << unsigned{info.result};
}

template <size_t Row>
class ArithmeticOp
    : public Op<ArithmeticOp<Row>, OpTrait::ZeroRegions, OpTrait::OneResult,
                OpTrait::ZeroSuccessors, MemoryEffectOpInterface::Trait, OpAsmOpInterface::Trait> {
public:
  using ArithmeticOp::Op::Op;

  static constexpr StringLiteral getOperationName() { return arithmeticOps[Row].name; }
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
  static ParseResult parse(OpAsmParser &parser, OperationState &state) {
    return parseArithmetic(arithmeticOps[Row], parser, state);
  }
  void print(OpAsmPrinter &printer) { printArithmetic(arithmeticOps[Row], *this, printer); }
  LogicalResult verify() { return verifyArithmetic(arithmeticOps[Row], *this); }
  void getEffects(SmallVectorImpl<MemoryEffects::EffectInstance> &) {}
  void getAsmResultNames(OpAsmSetValueNameFn setName) {
    setName(this->getOperation()->getResult(0), arithmeticOps[Row].resultName);
  }
};

void VMDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/vm/VMOps.cpp.inc"
      >();
  [&]<size_t... Rows>(std::index_sequence<Rows...>) {
    addOperations<ArithmeticOp<Rows>...>();
  }(std::make_index_sequence<arithmeticOps.size()>());
  allowUnknownOperations();
  allowUnknownTypes();
}

Attribute VMDialect::parseAttribute(DialectAsmParser &parser, Type type) const {
  Builder &builder = parser.getBuilder();
  return OpaqueAttr::get(builder.getStringAttr(getNamespace()), parser.getFullSymbolSpec(),
                         type ? type : builder.getNoneType());
}

Operation *VMDialect::materializeConstant(OpBuilder &builder, Attribute value, Type type,
                                          Location location) {
  const auto integer = dyn_cast<IntegerAttr>(value);
  if (integer && type.isSignlessInteger(32))
    return I32ConstOp::create(builder, location, type, integer);
  if (integer && type.isSignlessInteger(64))
    return I64ConstOp::create(builder, location, type, integer);
  return nullptr;
}

} // namespace assay::vm
