#include "harness/suite/Digests.h"

#include "harness/input/Tokenizer.h"
#include "interpreter/semantics/References.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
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

/// Computes digests of a module's top-level symbols. An empty name stands for the whole module.
class ModuleDigests {
public:
  /// `module` may be null, and then every digest is empty.
  explicit ModuleDigests(mlir::ModuleOp module);

  bool defines(llvm::StringRef symbol) const { return symbols.contains(symbol); }
  const std::string &firstSymbol() const { return first; }

  /// The digest of the symbol's own op.
  std::string ofOp(llvm::StringRef symbol);
  /// The digest of all that affects the symbol's behaviour: its op, the symbols that it refers to,
  /// and the code that may write a global which it reaches.
  std::string ofSlice(llvm::StringRef symbol);

private:
  using Ops = llvm::SmallSetVector<mlir::Operation *, 4>;

  /// A top-level op, or the module, in the graph of symbol references.
  struct Node {
    Ops named;
    /// The ops that refer to this one, and do more than load a value from it.
    Ops users;
    /// A digest of the op's resource data, which its text only names.
    std::string resources;
    /// A digest of the op's text. Empty until it is needed.
    std::string digest;
  };

  void addReferences(mlir::Operation *top);
  std::string digestOfText(mlir::Operation *op);
  Ops sliceFrom(mlir::Operation *start);

  mlir::ModuleOp module;
  std::string first;
  llvm::StringMap<mlir::Operation *> symbols;
  llvm::DenseMap<mlir::Operation *, Node> nodes;
};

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

} // namespace

std::string digestOf(llvm::StringRef bytes) {
  return llvm::formatv("{0:x-16}", llvm::xxh3_64bits(bytes));
}

std::string digestOfTokens(llvm::StringRef text) {
  std::string tokens;
  Tokenizer tokenizer(text);
  for (llvm::StringRef token = tokenizer.next(); !token.empty(); token = tokenizer.next())
    (tokens += token) += ' ';
  return digestOf(tokens);
}

std::vector<UnprovedPart> findUnprovedParts(const CheckResult &check, mlir::ModuleOp input,
                                            mlir::ModuleOp output) {
  std::vector<UnprovedPart> unproved;
  if (check.verdict == Verdict::Proved)
    return unproved;

  ModuleDigests before(input);
  ModuleDigests after(output);
  // `symbol` is empty for the whole case.
  const auto add = [&](const auto &result, const std::string &name, llvm::StringRef symbol) {
    const bool isOfWholeCase = symbol.empty();
    if (!before.defines(symbol))
      symbol = "";
    unproved.push_back(
        {.diagnosis = Diagnosis::of(result),
         .function = name,
         .digest = before.ofOp(symbol),
         .isOfWholeCase = isOfWholeCase,
         .cause = result.cause,
         .tested = result.tested,
         .fingerprint = output ? digestOf(before.ofSlice(symbol) + after.ofSlice(symbol)) : ""});
  };

  for (const FunctionResult &function : check.functions)
    if (function.verdict != Verdict::Proved)
      add(function, function.name, function.name);
  const Diagnosis whole = Diagnosis::of(check);
  AssumptionSet unexplained = whole.needed;
  for (const UnprovedPart &part : unproved)
    unexplained = unexplained - part.diagnosis.needed;
  const auto accountsForCase = [&](const UnprovedPart &part) {
    return part.diagnosis.verdict == whole.verdict &&
           (check.verdict != Verdict::Unknown || check.tested || !part.tested);
  };
  if (llvm::none_of(unproved, accountsForCase) || !unexplained.empty())
    add(check, before.firstSymbol(), "");
  return unproved;
}

} // namespace assay
