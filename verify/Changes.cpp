#include "verify/Changes.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/SymbolTable.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

namespace {

/// Walks two ops in step. MLIR's own comparison is what passes decide with, so it is not used.
class Lockstep {
public:
  bool compare(Operation *lhs, Operation *rhs) {
    return compareOps(*lhs, *rhs) && llvm::all_of(uses, [&](const auto &use) {
             return counterparts.lookup(use.first) == use.second;
           });
  }

private:
  bool compareOps(Operation &lhs, Operation &rhs) {
    if (lhs.getName() != rhs.getName() ||
        lhs.getRawDictionaryAttrs() != rhs.getRawDictionaryAttrs() ||
        !lhs.getName().compareOpProperties(lhs.getPropertiesStorage(), rhs.getPropertiesStorage()))
      return false;
    const auto use = [&](const void *used, const void *counterpart) {
      uses.emplace_back(used, counterpart);
      return true;
    };
    return define(lhs.getResults(), rhs.getResults()) &&
           llvm::equal(lhs.getSuccessors(), rhs.getSuccessors(), use) &&
           llvm::equal(lhs.getOperands(), rhs.getOperands(),
                       [&](mlir::Value left, mlir::Value right) {
                         return use(left.getAsOpaquePointer(), right.getAsOpaquePointer());
                       }) &&
           llvm::equal(lhs.getRegions(), rhs.getRegions(), [&](auto &left, auto &right) {
             return llvm::equal(left, right, std::bind_front(&Lockstep::compareBlocks, this));
           });
  }

  bool compareBlocks(mlir::Block &lhs, mlir::Block &rhs) {
    counterparts[&lhs] = &rhs;
    return define(lhs.getArguments(), rhs.getArguments()) &&
           llvm::equal(lhs, rhs, std::bind_front(&Lockstep::compareOps, this));
  }

  bool define(mlir::ValueRange lhs, mlir::ValueRange rhs) {
    return llvm::equal(lhs, rhs, [&](mlir::Value left, mlir::Value right) {
      counterparts[left.getAsOpaquePointer()] = right.getAsOpaquePointer();
      return left.getType() == right.getType();
    });
  }

  /// Of values and blocks. A use may come before its definition, so uses are checked last.
  llvm::DenseMap<const void *, const void *> counterparts;
  llvm::SmallVector<std::pair<const void *, const void *>, 32> uses;
};

} // namespace

bool areIdentical(Operation *lhs, Operation *rhs) { return Lockstep().compare(lhs, rhs); }

bool isUnchanged(const Symbol &symbol, const core::Program &output) {
  const Symbol *counterpart = output.findSymbol(symbol.name);
  return counterpart && areIdentical(symbol.op, counterpart->op);
}

llvm::DenseSet<const Symbol *> findUntouchedSymbols(const core::Program &input,
                                                    const core::Program &output) {
  llvm::DenseMap<Operation *, const Symbol *> functions;
  for (const Symbol &symbol : input.symbols)
    if (symbol.kind == Symbol::Kind::Function)
      functions[symbol.op] = &symbol;

  mlir::SymbolTableCollection tables;
  llvm::DenseSet<const Symbol *> untouched;
  llvm::DenseMap<const Symbol *, llvm::SmallVector<const Symbol *>> users;
  llvm::SmallVector<const Symbol *> touched;
  for (const Symbol &symbol : input.symbols) {
    if (symbol.kind == Symbol::Kind::Module)
      continue;
    bool namesOnlyFunctions = true;
    const auto noteReference = [&](mlir::SymbolRefAttr reference) {
      const Symbol *named =
          functions.lookup(tables.lookupSymbolIn(symbol.op->getParentOp(), reference));
      if (named)
        users[named].push_back(&symbol);
      else
        namesOnlyFunctions = false;
    };
    const bool isSame = isUnchanged(symbol, output);
    if (isSame)
      symbol.op->walk([&](Operation *op) { forEachSymbolReference(op, noteReference); });
    if (isSame && namesOnlyFunctions)
      untouched.insert(&symbol);
    else
      touched.push_back(&symbol);
  }

  while (!touched.empty())
    for (const Symbol *user : users.lookup(touched.pop_back_val()))
      if (untouched.erase(user))
        touched.push_back(user);
  return untouched;
}

} // namespace assay
