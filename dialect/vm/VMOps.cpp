// The generated op classes, and the syntax and rules that ODS cannot express.

#include "dialect/vm/VMOps.h"

#include "dialect/UtilSyntax.h"

#include "mlir/Interfaces/FunctionImplementation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::vm {

using util::parseTypeAndValue;
using util::parseVisibility;
using util::printTypeAndValue;
using util::printVisibility;

/// `[as("name")]`. Without it, a function is exported under its own name.
static ParseResult parseExportName(OpAsmParser &parser, FlatSymbolRefAttr function,
                                   StringAttr &name) {
  name = function.getAttr();
  return failure(succeeded(parser.parseOptionalKeyword("as")) &&
                 (parser.parseLParen() || parser.parseAttribute(name) || parser.parseRParen()));
}

static void printExportName(OpAsmPrinter &printer, Operation *, FlatSymbolRefAttr function,
                            StringAttr name) {
  if (name != function.getAttr())
    printer << " as(" << name << ')';
}

static std::string nameOfConstant(IntegerAttr value) {
  return value.getValue().isZero() ? "zero" : "c" + std::to_string(value.getInt());
}

static LogicalResult verifyAccess(Operation *access, FlatSymbolRefAttr name, StringRef globalOp,
                                  SymbolTableCollection &symbols) {
  Operation *global = symbols.lookupNearestSymbolFrom(access, name);
  if (global && global->getName().getStringRef() == globalOp)
    return success();
  return access->emitOpError() << name << " does not name a " << globalOp;
}

} // namespace assay::vm

#define GET_OP_CLASSES
#include "dialect/vm/VMOps.cpp.inc"

namespace assay::vm {

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  const auto buildType = [](Builder &builder, ArrayRef<Type> arguments, ArrayRef<Type> results,
                            function_interface_impl::VariadicFlag,
                            std::string &) { return builder.getFunctionType(arguments, results); };
  return function_interface_impl::parseFunctionOp(
      parser, state, /*allowVariadic=*/false, getFunctionTypeAttrName(state.name), buildType,
      getArgAttrsAttrName(state.name), getResAttrsAttrName(state.name));
}

void FuncOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(printer, *this, /*isVariadic=*/false,
                                           getFunctionTypeAttrName(), getArgAttrsAttrName(),
                                           getResAttrsAttrName());
}

constexpr StringLiteral argumentName = "vm.name";
constexpr StringLiteral argumentRepeats = "vm.variadic";

/// `[%name :] T [...] [{attrs}]`
static ParseResult parseImportArgument(OpAsmParser &parser, OpAsmParser::Argument &argument) {
  NamedAttrList attributes;
  if (const OptionalParseResult name = parser.parseOptionalOperand(argument.ssaName);
      name.has_value()) {
    if (failed(*name) || parser.parseColon())
      return failure();
    attributes.set(argumentName,
                   parser.getBuilder().getStringAttr(argument.ssaName.name.drop_front()));
  }
  if (parser.parseType(argument.type))
    return failure();
  if (succeeded(parser.parseOptionalEllipsis()))
    attributes.set(argumentRepeats, parser.getBuilder().getUnitAttr());
  if (parser.parseOptionalAttrDict(attributes))
    return failure();
  argument.attrs = attributes.getDictionary(parser.getContext());
  return success();
}

ParseResult ImportOp::parse(OpAsmParser &parser, OperationState &state) {
  Builder &builder = parser.getBuilder();
  Properties &properties = state.getOrAddProperties<Properties>();
  if (parseVisibility(parser, properties.sym_visibility))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("optional")))
    properties.is_optional = builder.getUnitAttr();
  SmallVector<OpAsmParser::Argument> arguments;
  SmallVector<Type> results;
  if (parser.parseSymbolName(properties.sym_name) ||
      parser.parseCommaSeparatedList(
          AsmParser::Delimiter::Paren,
          [&] { return parseImportArgument(parser, arguments.emplace_back()); }) ||
      parser.parseOptionalArrowTypeList(results) ||
      parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return failure();
  properties.function_type = TypeAttr::get(builder.getFunctionType(
      llvm::map_to_vector(arguments, [](const auto &each) { return each.type; }), results));
  call_interface_impl::addArgAndResultAttrs(builder, state, arguments, {},
                                            getArgAttrsAttrName(state.name),
                                            getResAttrsAttrName(state.name));
  state.addRegion();
  return success();
}

static bool isValueName(StringRef name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_'; });
}

void ImportOp::print(OpAsmPrinter &printer) {
  printer << ' ';
  printVisibility(printer, *this, getSymVisibilityAttr());
  printer << (getIsOptional() ? " optional " : " ");
  printer.printSymbolName(getSymName());
  printer << '(';
  llvm::interleaveComma(llvm::seq(getNumArguments()), printer, [&](unsigned position) {
    SmallVector<StringRef, 2> printed{argumentRepeats};
    if (const auto name = getArgAttrOfType<StringAttr>(position, argumentName);
        name && isValueName(name)) {
      printer << '%' << name.getValue() << " : ";
      printed.push_back(argumentName);
    }
    printer << getArgumentTypes()[position]
            << (getArgAttr(position, argumentRepeats) ? " ..." : "");
    printer.printOptionalAttrDict(function_interface_impl::getArgAttrs(*this, position), printed);
  });
  printer << ')';
  printer.printOptionalArrowTypeList(getResultTypes());
  printer.printOptionalAttrDictWithKeyword((*this)->getAttrs(),
                                           {getSymNameAttrName(), getSymVisibilityAttrName(),
                                            getIsOptionalAttrName(), getFunctionTypeAttrName(),
                                            getArgAttrsAttrName()});
}

LogicalResult ImportOp::verify() { return isExternal() ? success() : emitOpError("has a body"); }

LogicalResult InitializerOp::verify() {
  return getBody().getNumArguments() == 0 ? success() : emitOpError("must have no arguments");
}

LogicalResult ExportOp::verifySymbolUses(SymbolTableCollection &symbols) {
  if (symbols.lookupNearestSymbolFrom<FuncOp>(*this, getFunctionRefAttr()))
    return success();
  return emitOpError() << getFunctionRefAttr() << " does not name a vm.func";
}

LogicalResult CallOp::verifySymbolUses(SymbolTableCollection &symbols) {
  auto callee = symbols.lookupNearestSymbolFrom<FunctionOpInterface>(*this, getCalleeAttr());
  if (!callee)
    return emitOpError() << getCalleeAttr() << " does not name a function";
  const auto signature = FunctionType::get(getContext(), getOperandTypes(), getResultTypes());
  if (signature != callee.getFunctionType())
    return emitOpError() << "has type " << signature << ", but " << getCalleeAttr() << " has type "
                         << callee.getFunctionType();
  return success();
}

SuccessorOperands BranchOp::getSuccessorOperands(unsigned) {
  return SuccessorOperands(getDestOperandsMutable());
}

SuccessorOperands CondBranchOp::getSuccessorOperands(unsigned index) {
  return SuccessorOperands(index == 0 ? getTrueDestOperandsMutable()
                                      : getFalseDestOperandsMutable());
}

Block *CondBranchOp::getSuccessorForOperands(ArrayRef<Attribute> operands) {
  const auto condition = dyn_cast_if_present<IntegerAttr>(operands.front());
  if (!condition)
    return nullptr;
  return condition.getValue().isZero() ? getFalseDest() : getTrueDest();
}

} // namespace assay::vm
