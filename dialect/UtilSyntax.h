// Pieces of syntax that ODS cannot express. Internal to the dialect.
#pragma once

#include "mlir/IR/OpImplementation.h"

namespace assay::util {

/// Whether the next token is the first on its line. An op whose last part is optional asks this,
/// so as not to swallow the start of the next op.
bool atStartOfLine(mlir::OpAsmParser &parser);

/// `[public | private | nested]`. Public is stored as no attribute, and always printed.
mlir::ParseResult parseVisibility(mlir::OpAsmParser &parser, mlir::StringAttr &visibility);
void printVisibility(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::StringAttr visibility);

/// `: T`, `= value` or `: T = value`.
mlir::ParseResult parseTypeAndValue(mlir::OpAsmParser &parser, mlir::TypeAttr &type,
                                    mlir::TypedAttr &value);
void printTypeAndValue(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::TypeAttr type,
                       mlir::TypedAttr value);

/// A typed attribute, or `@symbol : T`.
mlir::ParseResult parseValueAndType(mlir::OpAsmParser &parser, mlir::Attribute &value,
                                    mlir::Type &type);
void printValueAndType(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::Attribute value,
                       mlir::Type type);

/// `["text"]`.
mlir::ParseResult parseMessage(mlir::OpAsmParser &parser, mlir::StringAttr &message);
void printMessage(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::StringAttr message);

} // namespace assay::util
