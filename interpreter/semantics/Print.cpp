// Output ops. A vector is printed a token at a time, so that splitting a print changes nothing.

#include "interpreter/semantics/Print.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/SmallFloats.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace assay {

using core::Primitive;
using core::Reg;
using core::ScalarType;
using mlir::Operation;
using mlir::vector::PrintPunctuation;

/// The widest integer that MLIR's runtime can print.
constexpr unsigned widestInteger = 64;

void printInteger(Lowering &lowering, Reg value, Signedness signedness) {
  lowering.print(
      "", lowering.resize(signedness == Signedness::Unsigned ? Primitive::ZExt : Primitive::SExt,
                          value, ScalarType::integer(widestInteger + 1)));
}

void printFloat(Lowering &lowering, Reg value) {
  constexpr ScalarType single = ScalarType::floating(core::FloatFormat::Single);
  lowering.print("", value.type.width() < single.width()
                         ? lowering.convert(Primitive::FConvert, value, single)
                         : value);
}

static void printNumber(Lowering &lowering, Reg value, mlir::Type type) {
  if (isSmallFloat(type))
    value =
        decodeSmallFloat(lowering, value, type, ScalarType::floating(core::FloatFormat::Single));
  if (value.type.isFloat())
    return printFloat(lowering, value);
  const bool isUnsigned = type.isIndex() || type.isUnsignedInteger() || type.isInteger(1);
  printInteger(lowering, value, isUnsigned ? Signedness::Unsigned : Signedness::Signed);
}

static void printRows(Lowering &lowering, const Shaped &vector, mlir::Type element) {
  if (vector.rank() == 0)
    return printNumber(lowering, vector.get({}), element);
  lowering.print("( ");
  forEachIndex(lowering, vector.sizes().front(), [&](Indices row) {
    runIf(lowering, lowering.negate(lowering.isZero(row.front())), [&] { lowering.print(", "); });
    printRows(lowering, vector.at(row), element);
  });
  lowering.print(" )");
}

static llvm::StringRef textOf(PrintPunctuation punctuation) {
  switch (punctuation) {
  case PrintPunctuation::NoPunctuation:
    return "";
  case PrintPunctuation::NewLine:
    return "\n";
  case PrintPunctuation::Comma:
    return ", ";
  case PrintPunctuation::Open:
    return "( ";
  case PrintPunctuation::Close:
    return " )";
  }
  llvm_unreachable("every kind of punctuation is listed");
}

static void lowerVectorPrint(Lowering &lowering, Operation *op) {
  auto print = mlir::cast<mlir::vector::PrintOp>(op);
  if (const mlir::Value source = print.getSource()) {
    const mlir::Type element = mlir::getElementTypeOrSelf(source);
    if (element.isInteger() && element.getIntOrFloatBitWidth() > widestInteger)
      return lowering.lowerOpaque(op, quotedName(op) + " of so wide an integer");
    if (!mlir::isa<mlir::VectorType>(source.getType())) {
      printNumber(lowering, lowering.value(source), element);
    } else {
      const Shaped vector(lowering, source);
      printRows(lowering, vector.rank() == 0 ? vector.flattened() : vector, element);
    }
  }
  const mlir::StringAttr literal = print.getStringLiteralAttr();
  // The runtime takes a C string, which ends at its first zero.
  if (const llvm::StringRef text =
          literal ? literal.getValue().split('\0').first : textOf(print.getPunctuation());
      !text.empty())
    lowering.print(text);
}

static void lowerPrintf(Lowering &lowering, Operation *op) {
  const auto format = op->getAttrOfType<mlir::StringAttr>("format");
  const auto isNumber = [](mlir::Type type) { return type.isIntOrIndexOrFloat(); };
  if (!llvm::all_of(op->getOperandTypes(), isNumber))
    return lowering.lowerOpaque(op, quotedName(op) + " of anything but numbers");
  lowering.print(format, lowering.values(op->getOperands()));
}

static void lowerOutput(Lowering &lowering, Operation *op) {
  const auto name = op->getAttrOfType<mlir::StringAttr>("name");
  const auto isShaped = [&](mlir::Type type) {
    return isShapedWithSemantics(type, lowering.model());
  };
  if (!name || op->getNumResults() != 0 ||
      !llvm::all_of(op->getOperandTypes(), [&](mlir::Type type) {
        return isShaped(type) || scalarTypeOf(type, lowering.model());
      }))
    return lowering.lowerOpaque(op, "an output of anything but numbers and shapes of them");
  Registers numbers;
  for (const mlir::Value operand : op->getOperands())
    numbers.append(isShaped(operand.getType()) ? Registers(Shaped(lowering, operand).sizes())
                                               : lowering.values(operand));
  lowering.print(name, numbers);
  for (const mlir::Value operand : op->getOperands())
    if (isShaped(operand.getType())) {
      const Shaped shown(lowering, operand);
      forEachIndex(lowering, shown.sizes(),
                   [&](Indices at) { lowering.print("", shown.load(at)); });
    }
}

void addPrintSemantics(Semantics &semantics) {
  semantics.addForAnyType(outputOpName, {"name"}, lowerOutput);
  semantics.addBulk("vector.print", {"punctuation", "stringLiteral"}, lowerVectorPrint);
  semantics.add("gpu.printf", {"format"}, lowerPrintf);
}

} // namespace assay
