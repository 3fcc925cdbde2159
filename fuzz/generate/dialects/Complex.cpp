// The complex dialect. A number is made of two floats, and only its parts are offered.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace assay::generate {

static Value makeComplex(Draft &draft, Type part) {
  const Type type = ComplexType::get(part);
  if (draft.choices.chance(30)) {
    const ArrayAttr parts =
        draft.builder.getArrayAttr({drawAttribute(draft, part), drawAttribute(draft, part)});
    return createValue(draft, "complex.constant", {}, type, {{"value", parts}});
  }
  return createValue(draft, "complex.create", pickOperands(draft, {anyOf(part), anyOf(part)}),
                     type);
}

void addComplexEntries(Table &table) {
  enum class Gives : uint8_t { Complex, Part, Truth };
  const auto add = [&](unsigned arity, Gives gives, unsigned weight, StringRef words) {
    for (const StringRef name : llvm::split(words, ' '))
      table.add({{name, "complex.create", "complex.constant", "complex.re", "complex.im"},
                 needsType(isMachineFloat),
                 weight,
                 [=](Draft &draft) {
                   const Type part = pickType(draft, isMachineFloat);
                   Values operands;
                   while (operands.size() < arity)
                     operands.push_back(makeComplex(draft, part));
                   if (gives != Gives::Complex)
                     return draft.offer(
                         createValue(draft, name, operands,
                                     gives == Gives::Part ? part : draft.builder.getI1Type()));
                   const Value result = createValue(draft, name, operands, operands[0].getType());
                   for (const StringRef half : {"complex.re", "complex.im"})
                     draft.offer(createValue(draft, half, result, part));
                 }});
  };
  add(2, Gives::Complex, 40, "complex.add complex.sub complex.mul");
  add(1, Gives::Complex, 30, "complex.neg complex.conj");
  add(2, Gives::Truth, 20, "complex.eq complex.neq");
  // An inexact result hides differences in all that follows.
  add(2, Gives::Complex, 4, "complex.div complex.pow complex.atan2");
  add(1, Gives::Part, 4, "complex.abs complex.angle");
  add(1, Gives::Complex, 3,
      "complex.sign complex.exp complex.expm1 complex.log complex.log1p complex.sqrt complex.rsqrt "
      "complex.sin complex.cos complex.tan complex.tanh");
}

} // namespace assay::generate
