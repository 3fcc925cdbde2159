#include "dialect/UtilSyntax.h"

#include "dialect/UtilOps.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace assay::util {

bool atStartOfLine(OpAsmParser &parser) {
  const char *opName = parser.getNameLoc().getPointer();
  StringRef parsed(opName, parser.getCurrentLocation().getPointer() - opName);
  return parsed.rtrim(" \t").ends_with("\n");
}

ParseResult parseVisibility(OpAsmParser &parser, StringAttr &visibility) {
  StringRef keyword;
  if (succeeded(parser.parseOptionalKeyword(&keyword, {"public", "private", "nested"})) &&
      keyword != "public")
    visibility = parser.getBuilder().getStringAttr(keyword);
  return success();
}

void printVisibility(OpAsmPrinter &printer, Operation *, StringAttr visibility) {
  printer << (visibility ? visibility.getValue() : "public");
}

ParseResult parseTypeAndValue(OpAsmParser &parser, TypeAttr &type, TypedAttr &value) {
  Type declared;
  if (succeeded(parser.parseOptionalColon()) && parser.parseType(declared))
    return failure();
  if (succeeded(parser.parseOptionalEqual())) {
    SMLoc location = parser.getCurrentLocation();
    Attribute parsed;
    if (parser.parseAttribute(parsed))
      return failure();
    value = dyn_cast<TypedAttr>(parsed);
    if (!value)
      return parser.emitError(location, "expected an initial value that has a type");
  }
  if (!declared && !value)
    return parser.emitError(parser.getNameLoc(), "expected ': type' or '= value'");
  type = TypeAttr::get(declared ? declared : value.getType());
  return success();
}

void printTypeAndValue(OpAsmPrinter &printer, Operation *, TypeAttr type, TypedAttr value) {
  if (!value) {
    printer << ": " << type.getValue();
    return;
  }
  if (value.getType() != type.getValue())
    printer << ": " << type.getValue() << ' ';
  printer << "= " << value;
}

ParseResult parseValueAndType(OpAsmParser &parser, Attribute &value, Type &type) {
  if (parser.parseAttribute(value))
    return failure();
  auto typed = dyn_cast<TypedAttr>(value);
  if (!typed)
    return parser.parseColonType(type);
  type = typed.getType();
  return success();
}

void printValueAndType(OpAsmPrinter &printer, Operation *, Attribute value, Type type) {
  printer << value;
  if (!isa<TypedAttr>(value))
    printer << " : " << type;
}

ParseResult parseMessage(OpAsmParser &parser, StringAttr &message) {
  // A string on the next line is the name of an op in generic form.
  std::string text;
  if (!atStartOfLine(parser) && succeeded(parser.parseOptionalString(&text)))
    message = parser.getBuilder().getStringAttr(text);
  return success();
}

void printMessage(OpAsmPrinter &printer, Operation *, StringAttr message) {
  if (!message)
    return;
  printer << ' ';
  printer.printString(message.getValue());
}

ParseResult parseRanges(OpAsmParser &parser, UnresolvedOperands &offsets,
                        UnresolvedOperands &lengths) {
  return parser.parseCommaSeparatedList([&] {
    return failure(parser.parseLSquare() || parser.parseOperand(offsets.emplace_back()) ||
                   parser.parseKeyword("for") || parser.parseOperand(lengths.emplace_back()) ||
                   parser.parseRSquare());
  });
}

void printRanges(OpAsmPrinter &printer, Operation *, ValueRange offsets, ValueRange lengths) {
  llvm::interleaveComma(llvm::zip_equal(offsets, lengths), printer, [&](auto range) {
    printer << '[' << std::get<0>(range) << " for " << std::get<1>(range) << ']';
  });
}

ParseResult parseValuesOfType(OpAsmParser &parser, Type type, UnresolvedOperands &values,
                              SmallVectorImpl<Type> &types) {
  if (parser.parseOperandList(values, AsmParser::Delimiter::Square))
    return failure();
  types.assign(values.size(), type);
  return success();
}

void printValuesOfType(OpAsmPrinter &printer, Operation *, Type, ValueRange values, TypeRange) {
  printer << '[' << values << ']';
}

ParseResult parseTypedValues(OpAsmParser &parser, UnresolvedOperands &values,
                             SmallVectorImpl<Type> &types) {
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
    return failure(parser.parseOperand(values.emplace_back()) ||
                   parser.parseColonType(types.emplace_back()));
  });
}

void printTypedValues(OpAsmPrinter &printer, Operation *, ValueRange values, TypeRange) {
  printer << '[';
  llvm::interleaveComma(values, printer,
                        [&](Value value) { printer << value << " : " << value.getType(); });
  printer << ']';
}

static ParseResult takeElementOf(OpAsmParser &parser, Type list, Type &element) {
  const auto typed = dyn_cast<ListType>(list);
  if (!typed)
    return parser.emitError(parser.getNameLoc(), "expected a !util.list, but found ") << list;
  element = typed.getElementType();
  return success();
}

ParseResult parseListThenElement(OpAsmParser &parser, Type &list, Type &element) {
  if (parser.parseType(list))
    return failure();
  return succeeded(parser.parseOptionalArrow()) ? parser.parseType(element)
                                                : takeElementOf(parser, list, element);
}

void printListThenElement(OpAsmPrinter &printer, Operation *, Type list, Type element) {
  printer << list;
  if (element != cast<ListType>(list).getElementType())
    printer << " -> " << element;
}

ParseResult parseElementThenList(OpAsmParser &parser, Type &element, Type &list) {
  if (parser.parseType(element))
    return failure();
  if (succeeded(parser.parseOptionalArrow()))
    return parser.parseType(list);
  list = element;
  return takeElementOf(parser, list, element);
}

void printElementThenList(OpAsmPrinter &printer, Operation *, Type element, Type list) {
  if (element != cast<ListType>(list).getElementType())
    printer << element << " -> ";
  printer << list;
}

} // namespace assay::util
