#include "interpreter/semantics/Semantics.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

static Semantics makeBuiltin() {
  Semantics semantics;
  semantics.addDeclaration("builtin.module", {"sym_name", "sym_visibility"},
                           &ModuleLowering::declareModule);
  for (const auto addDialect :
       {addArithFloatSemantics, addArithIntegerSemantics, addControlFlowSemantics, addFuncSemantics,
        addIndexSemantics, addMLProgramSemantics, addScfSemantics, addUBSemantics,
        addUtilSemantics})
    addDialect(semantics);
  return semantics;
}

const Semantics &Semantics::builtin() {
  static const Semantics semantics = makeBuiltin();
  return semantics;
}

void Semantics::addScalar(llvm::StringRef opName, KnownAttributes known, ScalarRule rule) {
  add(opName, std::move(known), [rule = std::move(rule)](Lowering &lowering, mlir::Operation *op) {
    const Registers operands = lowering.values(op->getOperands());
    for (const mlir::OpResult result : op->getResults()) {
      const ScalarOp scalar{op, operands, lowering.typeOf(result), result.getResultNumber()};
      lowering.bind(result, rule(lowering, scalar));
    }
  });
}

void Semantics::add(llvm::StringRef opName, KnownAttributes known, OpRule rule) {
  entries[opName] = {std::move(known), std::move(rule), nullptr};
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
