#include "interpreter/semantics/Semantics.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

namespace assay {

static Semantics makeBuiltin() {
  Semantics semantics;
  semantics.addDeclaration("builtin.module", {"sym_name", "sym_visibility"},
                           &ModuleLowering::declareModule);
  // Later ones reuse the rules of earlier ones.
  for (const auto addDialect : {addAffineSemantics,
                                addArithSemantics,
                                addBufferizationSemantics,
                                addControlFlowSemantics,
                                addFuncSemantics,
                                addIndexSemantics,
                                addLinalgSemantics,
                                addMathSemantics,
                                addMemRefSemantics,
                                addMLProgramSemantics,
                                addPrintSemantics,
                                addScfSemantics,
                                addTensorSemantics,
                                addUBSemantics,
                                addUtilSemantics,
                                addUtilScalarSemantics,
                                addVMSemantics,
                                addVectorSemantics,
                                addVectorMaskableSemantics,
                                addAtomicSemantics,
                                addCastSemantics,
                                addComplexSemantics,
                                addDmaSemantics,
                                addLinalgCompositeSemantics,
                                addLlvmSemantics,
                                addTosaSemantics,
                                addAddressSemantics,
                                addWarpSemantics})
    addDialect(semantics);
  return semantics;
}

const Semantics &Semantics::builtin() {
  static const Semantics semantics = [] {
    Semantics own = makeBuiltin();
    for (auto &entry : own.entries)
      entry.second.isBuiltin = true;
    return own;
  }();
  return semantics;
}

void lowerByScalarRule(Lowering &lowering, mlir::Operation *op, const ScalarRule &rule) {
  const auto has = [&](auto predicate) {
    return llvm::any_of(op->getOperandTypes(), predicate) ||
           llvm::any_of(op->getResultTypes(), predicate);
  };
  if (has(llvm::IsaPred<mlir::VectorType, mlir::RankedTensorType, mlir::MemRefType>)) {
    if (op->hasTrait<mlir::OpTrait::Elementwise>() && !has(llvm::IsaPred<mlir::MemRefType>))
      return lowerElementwise(lowering, op, rule);
    return lowering.lowerOpaque(op, quotedName(op) + " on shaped values");
  }
  const Registers operands = lowering.values(op->getOperands());
  for (const mlir::OpResult result : op->getResults()) {
    const ScalarOp scalar{op, operands, lowering.typeOf(result), result.getResultNumber()};
    lowering.bind(result, rule(lowering, scalar));
  }
}

void Semantics::addScalar(llvm::StringRef opName, KnownAttributes known, ScalarRule rule) {
  addBulk(opName, std::move(known),
          [=](Lowering &lowering, mlir::Operation *op) { lowerByScalarRule(lowering, op, rule); });
  entries[opName].scalar = std::move(rule);
}

void Semantics::add(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr, Types::Scalar};
}

void Semantics::addShaped(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr, Types::Shaped};
}

void Semantics::addBulk(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr, Types::Shaped, true};
}

void Semantics::addCompound(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr, Types::Compound};
}

void Semantics::intercept(llvm::StringRef opName,
                          std::function<bool(Lowering &, mlir::Operation *)> special) {
  OpRule &rule = entries.find(opName)->second.lower;
  rule = [special = std::move(special), usual = std::move(rule)](Lowering &lowering,
                                                                 mlir::Operation *op) {
    if (!special(lowering, op))
      usual(lowering, op);
  };
}

void Semantics::allowLanes(llvm::StringRef opNames) {
  for (const llvm::StringRef name : llvm::split(opNames, ' '))
    entries.find(name)->second.types = Types::Compound;
}

void Semantics::addForAnyType(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr, Types::Any};
}

void Semantics::addDeclaration(llvm::StringRef opName, KnownAttributes known,
                               DeclarationRule rule) {
  entries[opName] = {std::move(known), nullptr, std::move(rule)};
}

const Semantics::Entry *Semantics::find(llvm::StringRef opName) const {
  const auto found = entries.find(opName);
  return found == entries.end() ? nullptr : &found->second;
}

std::vector<llvm::StringRef> Semantics::opNames() const {
  std::vector<llvm::StringRef> names(entries.keys().begin(), entries.keys().end());
  llvm::sort(names);
  return names;
}

} // namespace assay
