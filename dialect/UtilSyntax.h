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

using UnresolvedOperands = llvm::SmallVectorImpl<mlir::OpAsmParser::UnresolvedOperand>;

/// `[%offset for %length], ...`
mlir::ParseResult parseRanges(mlir::OpAsmParser &parser, UnresolvedOperands &offsets,
                              UnresolvedOperands &lengths);
void printRanges(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::ValueRange offsets,
                 mlir::ValueRange lengths);

/// `[%a, %b, ...]`, all of one type.
mlir::ParseResult parseValuesOfType(mlir::OpAsmParser &parser, mlir::Type type,
                                    UnresolvedOperands &values,
                                    llvm::SmallVectorImpl<mlir::Type> &types);
void printValuesOfType(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::Type,
                       mlir::ValueRange values, mlir::TypeRange);

/// `[%a : T, %b : U, ...]`
mlir::ParseResult parseTypedValues(mlir::OpAsmParser &parser, UnresolvedOperands &values,
                                   llvm::SmallVectorImpl<mlir::Type> &types);
void printTypedValues(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::ValueRange values,
                      mlir::TypeRange);

/// `LIST [-> T]` and `[T ->] LIST`. Without `T`, the element has the list's element type.
mlir::ParseResult parseListThenElement(mlir::OpAsmParser &parser, mlir::Type &list,
                                       mlir::Type &element);
void printListThenElement(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::Type list,
                          mlir::Type element);
mlir::ParseResult parseElementThenList(mlir::OpAsmParser &parser, mlir::Type &element,
                                       mlir::Type &list);
void printElementThenList(mlir::OpAsmPrinter &printer, mlir::Operation *, mlir::Type element,
                          mlir::Type list);

} // namespace assay::util
