#include "passes/fold/NarrowIndex.h"

#include "passes/fold/Elements.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace assay {
namespace {

/// The `index` constants on which an op's 64-bit result, cut to 32 bits, is its 32-bit result.
enum class SafeConstants { All, Signed32, NonNegative32, None };

SafeConstants safeConstantsOf(Operation *op) {
  // The hooks of the `index` dialect compute at both widths, and fold only if the two agree.
  if (op->getName().getDialectNamespace() == "index")
    return SafeConstants::All;
  return llvm::StringSwitch<SafeConstants>(op->getName().getStringRef())
      // The low bits of the result depend on the low bits of the operands alone.
      .Cases({"arith.addi", "arith.subi", "arith.muli", "arith.shli", "arith.andi", "arith.ori",
              "arith.xori", "arith.select"},
             SafeConstants::All)
      // Sign extension keeps a signed value, and the unsigned order too.
      .Cases({"arith.cmpi", "arith.minsi", "arith.maxsi", "arith.minui", "arith.maxui",
              "arith.divsi", "arith.ceildivsi", "arith.floordivsi", "arith.remsi", "arith.shrsi",
              "arith.index_cast"},
             SafeConstants::Signed32)
      // The width shows in the result, however small the operands are.
      .Cases({"arith.mulsi_extended", "arith.mului_extended", "math.ctlz", "math.cttz"},
             SafeConstants::None)
      .Default(SafeConstants::NonNegative32);
}

bool isSafe(const APInt &value, SafeConstants safe) {
  switch (safe) {
  case SafeConstants::All:
    return true;
  case SafeConstants::Signed32:
    return value.isSignedIntN(32);
  case SafeConstants::NonNegative32:
    return value.isIntN(31);
  case SafeConstants::None:
    return false;
  }
  llvm_unreachable("covered switch");
}

} // namespace

bool foldNeedsWideIndex(Operation *op, ArrayRef<Attribute> operands) {
  SafeConstants safe = safeConstantsOf(op);
  return llvm::any_of(op->getOpOperands(), [&](OpOperand &operand) {
    return getElementTypeOrSelf(operand.get()).isIndex() &&
           anyElement<IntegerAttr>(operands[operand.getOperandNumber()],
                                   [&](const APInt &value) { return !isSafe(value, safe); });
  });
}

} // namespace assay
