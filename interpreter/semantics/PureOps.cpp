// An unknown function of several operands is a chain of unknown tables: g(x, y) = G[F[x] + y].
// F can give each x that occurs a range of its own, so the chain can be any function.

#include "interpreter/semantics/PureOps.h"

#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SHA256.h"

namespace assay {

using core::Reg;
using core::ScalarType;
using mlir::Operation;

bool isUninterpretedFunction(Lowering &lowering, Operation *op) {
  const auto isOneWord = [&](mlir::Type type) {
    return llvm::all_of(registerTypesOf(type, lowering.model()), [](ScalarType part) {
      return !part.isArray() && part != ScalarType::reference() && part.words() == 1;
    });
  };
  // Inside an opaque op, one without operands tells where it runs, as a thread's number does. What
  // `bufferization` calls pure may alias a buffer.
  const bool isPure =
      op->hasAttr(pureMark) || (op->isRegistered() && mlir::isMemoryEffectFree(op) &&
                                op->getName().getDialectNamespace() != "bufferization");
  return isPure && op->getNumResults() != 0 && op->getNumRegions() == 0 && op->getNextNode() &&
         (op->getNumOperands() != 0 || !lowering.isInOpaqueRun()) && !namesSymbol(op) &&
         llvm::all_of(op->getOperandTypes(), isOneWord) &&
         llvm::all_of(op->getResultTypes(), isOneWord);
}

/// Equal for equal ops in any process, so that concrete runs repeat.
static std::string identify(Lowering &lowering, Operation *op) {
  const mlir::Type type =
      mlir::FunctionType::get(op->getContext(), op->getOperandTypes(), op->getResultTypes());
  const mlir::Attribute properties = op->getPropertiesAsAttribute();
  std::string text = llvm::formatv("{0} {1} {2} {3}", op->getName(), type,
                                   mlir::Attribute(op->getRawDictionaryAttrs()),
                                   properties ? properties : mlir::UnitAttr::get(op->getContext()));
  // An opaque op may give the ops in its regions another meaning, as a mask does.
  if (lowering.isInOpaqueRun())
    for (Operation *outer = op->getParentOp(); outer; outer = outer->getParentOp())
      if (!lowering.module().findEntry(outer) || outer == op->getParentOp())
        text += outer->getName().getStringRef();
  return llvm::toHex(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text)));
}

void lowerAsFunction(Lowering &lowering, Operation *op, llvm::StringRef what) {
  constexpr ScalarType word = core::positionType;
  lowering.module().noteOpaque(op->getContext(), what);
  const std::string identity = identify(lowering, op);
  unsigned tables = 0;
  Reg key = lowering.integer(word, 0);
  const auto lookUp = [&](ScalarType element) {
    const auto name = mlir::StringAttr::get(op->getContext(), identity + llvm::Twine(tables++));
    return lowering.getElement(
        lowering.constantArray(lowering.module().addUnknownTable(name, element)), key);
  };
  // The small numbers that stand in for an unknown element never make this true.
  const auto isRare = [&] {
    constexpr ScalarType byte = ScalarType::integer(8);
    return lowering.equal(lookUp(byte), lowering.integer(byte, 100));
  };
  for (const auto [number, operand] : llvm::enumerate(lowering.values(op->getOperands()))) {
    const Reg bits = lowering.resize(
        core::Primitive::ZExt,
        lowering.reinterpret(operand, ScalarType::integer(operand.type.width())), word);
    key = number == 0 ? bits : lowering.apply(core::Primitive::Add, lookUp(word), bits);
  }
  lowering.perhapsUndefinedIf(isRare(), what);
  Registers results;
  for (const mlir::Type type : op->getResultTypes())
    for (const ScalarType part : registerTypesOf(type, lowering.model())) {
      const Reg value = lookUp(part);
      results.push_back(lowering.poisonIf(isRare(), value));
    }
  lowering.bind(op->getResults(), results);
}

} // namespace assay
