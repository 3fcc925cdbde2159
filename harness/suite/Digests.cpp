#include "harness/suite/Digests.h"

#include "harness/input/Scanner.h"
#include "interpreter/semantics/References.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using mlir::Operation;

mlir::StringAttr nameOf(Operation *op) {
  return op->getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName());
}

/// Whether the op takes no value to store, and yields no address to store through.
bool onlyLoads(Operation *op) {
  const auto isPlainValue = [](mlir::Type type) {
    return type.isIntOrIndexOrFloat() || llvm::isa<mlir::VectorType, mlir::TensorType>(type);
  };
  return op->isRegistered() && !llvm::isa<mlir::CallOpInterface>(op) && op->getNumOperands() == 0 &&
         op->getNumResults() != 0 && llvm::all_of(op->getResultTypes(), isPlainValue);
}

bool mayHoldState(Operation *op) {
  if (auto global = llvm::dyn_cast<mlir::memref::GlobalOp>(op))
    return !global.getConstant();
  return !llvm::isa<mlir::FunctionOpInterface>(op);
}

} // namespace

std::string digestOf(llvm::StringRef bytes) {
  return llvm::formatv("{0:x-16}", llvm::xxh3_64bits(bytes));
}

std::string digestOfTokens(llvm::StringRef text) {
  std::string tokens;
  Scanner scanner(text);
  for (llvm::StringRef token = scanner.next(); !token.empty(); token = scanner.next())
    (tokens += token) += ' ';
  return digestOf(tokens);
}

ModuleDigests::ModuleDigests(mlir::ModuleOp module) : module(module) {
  if (!module)
    return;
  for (Operation &op : *module.getBody())
    if (const mlir::StringAttr name = nameOf(&op); name && !name.empty()) {
      symbols[name] = &op;
      if (first.empty())
        first = name.str();
    }
  for (Operation &op : *module.getBody())
    addReferences(&op);
}

void ModuleDigests::addReferences(Operation *top) {
  mlir::AttrTypeWalker resources;
  resources.addWalk([&](mlir::DenseResourceElementsAttr resource) {
    const std::string digest = digestOf(llvm::toStringRef(resource.getData()));
    nodes[top].resources += digest;
    nodes[module].resources += digest;
  });
  top->walk([&](Operation *op) {
    resources.walk(op->getAttrDictionary());
    forEachSymbolReference(op, [&](mlir::SymbolRefAttr reference) {
      Operation *named = symbols.lookup(reference.getRootReference());
      if (!named)
        return;
      nodes[top].named.insert(named);
      if (!onlyLoads(op))
        nodes[named].users.insert(top);
    });
  });
}

std::string ModuleDigests::digestOfText(Operation *op) {
  std::string &digest = nodes[op].digest;
  if (digest.empty()) {
    std::string text;
    llvm::raw_string_ostream out(text);
    op->print(out, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
    digest = digestOf(text);
  }
  return digest;
}

std::string ModuleDigests::ofOp(llvm::StringRef symbol) {
  Operation *op = symbol.empty() ? module.getOperation() : symbols.lookup(symbol);
  return op ? digestOfText(op) : "";
}

ModuleDigests::Ops ModuleDigests::sliceFrom(Operation *start) {
  Ops slice;
  slice.insert(start);
  // The globals in the slice, the ops that may write them, and the callers of those ops.
  Ops state;
  for (size_t nextOp = 0, nextState = 0; nextOp != slice.size(); ++nextOp) {
    Operation *op = slice[nextOp];
    slice.insert_range(nodes[op].named);
    if (mayHoldState(op))
      state.insert(op);
    for (; nextState != state.size(); ++nextState) {
      slice.insert(state[nextState]);
      state.insert_range(nodes[state[nextState]].users);
    }
  }
  return slice;
}

std::string ModuleDigests::ofSlice(llvm::StringRef symbol) {
  Operation *start = symbol.empty() ? module.getOperation() : symbols.lookup(symbol);
  if (!start)
    return "";
  // The order of symbols does not matter, but that of initializers does.
  auto ops = sliceFrom(start).takeVector();
  llvm::sort(ops, [](Operation *left, Operation *right) {
    const mlir::StringAttr leftName = nameOf(left);
    const mlir::StringAttr rightName = nameOf(right);
    if (leftName && rightName)
      return leftName.getValue() < rightName.getValue();
    return leftName || rightName ? !rightName : left->isBeforeInBlock(right);
  });
  std::string digests;
  for (Operation *op : ops) {
    digests += digestOfText(op);
    digests += nodes[op].resources;
  }
  return digestOf(digests);
}

} // namespace assay
