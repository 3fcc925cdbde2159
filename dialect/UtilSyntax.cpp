#include "dialect/UtilSyntax.h"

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

} // namespace assay::util
