#include "verify/Changes.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/SymbolTable.h"

namespace assay {

using core::Symbol;
using mlir::Operation;

namespace {

/// Walks two ops in step. MLIR's own comparison is what passes decide with, so it is not used.
class StructuralComparer {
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
             return llvm::equal(left, right, std::bind_front(&StructuralComparer::compareBlocks, this));
           });
  }

  bool compareBlocks(mlir::Block &lhs, mlir::Block &rhs) {
    counterparts[&lhs] = &rhs;
    return define(lhs.getArguments(), rhs.getArguments()) &&
           llvm::equal(lhs, rhs, std::bind_front(&StructuralComparer::compareOps, this));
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

bool areIdentical(Operation *lhs, Operation *rhs) { return StructuralComparer().compare(lhs, rhs); }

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

static bool isPrivateFunction(const Symbol &symbol) {
  // One of a dialect that has no semantics is known by its body.
  return !symbol.isPublic &&
         (symbol.kind == Symbol::Kind::Function || symbol.kind == Symbol::Kind::Opaque) &&
         llvm::any_of(symbol.op->getRegions(), [](mlir::Region &body) { return !body.empty(); });
}

namespace {

using Symbols = llvm::SetVector<const Symbol *>;

/// Who names which private function. A null symbol stands for all that is not one.
struct PrivateCalls {
  using Edges = llvm::DenseMap<const Symbol *, Symbols>;

  explicit PrivateCalls(const core::Program &program) {
    llvm::DenseMap<Operation *, const Symbol *> privates;
    for (const Symbol &symbol : program.symbols)
      if (isPrivateFunction(symbol))
        privates[symbol.op] = &symbol;
    mlir::SymbolTableCollection tables;
    const auto addReferences = [&](Operation *root) {
      const Symbol *user = privates.lookup(root);
      root->walk([&](Operation *op) {
        forEachSymbolReference(op, [&](mlir::SymbolRefAttr reference) {
          if (const Symbol *named =
                  privates.lookup(tables.lookupSymbolIn(root->getParentOp(), reference))) {
            callees[user].insert(named);
            callers[named].insert(user);
          }
        });
      });
    };
    for (const Symbol &symbol : program.symbols)
      if (symbol.kind != Symbol::Kind::Module)
        addReferences(symbol.op);
    for (const core::FunctionId initializer : program.initializers)
      addReferences(program.functions[initializer].op);
    extend(called, nullptr, callees);
  }

  static void extend(Symbols &reached, const Symbol *from, Edges &edges) {
    size_t next = reached.size();
    for (reached.insert(from); next < reached.size(); ++next)
      reached.insert_range(edges[reached[next]]);
  }

  Edges callees;
  Edges callers;
  Symbols called;
};

/// Such a function may be one of the input's under another name.
bool addsUncalledFunction(const core::Program &input, const core::Program &output) {
  const auto isNew = [&](const Symbol &symbol) {
    return isPrivateFunction(symbol) && !input.findSymbol(symbol.name);
  };
  if (llvm::none_of(output.symbols, isNew))
    return false;
  const PrivateCalls calls(output);
  return llvm::any_of(output.symbols, [&](const Symbol &symbol) {
    return isNew(symbol) && !calls.callers.contains(&symbol);
  });
}

} // namespace

std::vector<const Symbol *> findChangedUncalledFunctions(const core::Program &input,
                                                         const core::Program &output) {
  const bool mayBeRenamed = addsUncalledFunction(input, output);
  const auto isKept = [&](const Symbol *symbol) {
    return mayBeRenamed || output.findSymbol(symbol->name);
  };
  Symbols changed;
  for (const Symbol &symbol : input.symbols)
    if (isPrivateFunction(symbol) && isKept(&symbol) && !isUnchanged(symbol, output))
      changed.insert(&symbol);
  if (changed.empty())
    return {};

  PrivateCalls calls(input);
  Symbols leadToChange;
  for (const Symbol *symbol : changed)
    if (!calls.called.contains(symbol))
      PrivateCalls::extend(leadToChange, symbol, calls.callers);
  std::vector<const Symbol *> roots;
  // The second round takes one of each cycle that nothing else calls.
  for (const bool takesAny : {false, true})
    for (const Symbol *symbol : leadToChange)
      if (isKept(symbol) && !calls.called.contains(symbol) &&
          (takesAny || llvm::none_of(calls.callers[symbol], isKept))) {
        roots.push_back(symbol);
        PrivateCalls::extend(calls.called, symbol, calls.callees);
      }
  llvm::sort(roots);
  return roots;
}

} // namespace assay
