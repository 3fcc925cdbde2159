// Printing.
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
namespace vector = mlir::vector;

namespace assay::generate {

/// MLIR's runtime cannot print integers wider than 64 bits.
static bool isPrintable(Type type) {
  return isScalar(type) && (!isInteger(type) || type.getIntOrFloatBitWidth() <= 64);
}

static void emitPrint(Draft &draft) {
  using enum vector::PrintPunctuation;
  Choices &choices = draft.choices;
  if (choices.chance(12)) {
    // Some strings are empty, or look like punctuation.
    draft.create<vector::PrintOp>(
        choices.among<StringRef>({"a", "b\n", "", "\n", ", ", "%d \"c\""}));
    return;
  }
  if (choices.chance(12)) {
    // Not a newline: the parser would take the next op's result for the print's operand.
    draft.create<vector::PrintOp>(choices.among({Comma, Open, Close, NoPunctuation}));
    return;
  }
  Value source = choices.chance(60)
                     ? pickShaped(draft, {.container = Container::Vector, .element = isPrintable})
                     : pickFirst(draft, isPrintable);
  draft.create<vector::PrintOp>(
      source, choices.among({NewLine, NewLine, NewLine, NoPunctuation, Comma, Open, Close}));
}

void addVectorPrintEntries(Table &table) {
  table.add({.ops = namesOf<vector::PrintOp>(),
             .precondition = needsType(isPrintable),
             .weight = 24,
             .emit = emitPrint,
             .share = 10});
}

} // namespace assay::generate
