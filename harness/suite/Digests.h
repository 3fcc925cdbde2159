// Digests of IR, by which a baseline recognises a function and its failure. Comments, locations and
// the names of values do not affect them.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace assay {

std::string digestOf(llvm::StringRef bytes);

/// A digest for text that does not parse.
std::string digestOfTokens(llvm::StringRef text);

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

} // namespace assay
