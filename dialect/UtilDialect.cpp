// Registers the dialect, and keeps the types and attributes outside our subset as opaque.

#include "dialect/UtilDialect.h"

#include "dialect/UtilOps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include "dialect/UtilDialect.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "dialect/UtilTypes.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "dialect/UtilAttrs.cpp.inc"

using namespace mlir;

namespace assay::util {

void UtilDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "dialect/UtilOps.cpp.inc"
      >();
  addTypes<PtrType>();
  addAttributes<UninitializedAttr, InlineNeverAttr, InlineAlwaysAttr>();
  addInliner();
  allowUnknownOperations();
  allowUnknownTypes();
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
