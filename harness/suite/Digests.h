// Digests of IR, by which a baseline knows a function and its failure. Comments, locations and the
// names of values have no bearing on them.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"

namespace assay {

std::string digestOf(llvm::StringRef bytes);

/// For text that does not parse.
std::string digestOfTokens(llvm::StringRef text);

/// Of a module's top-level symbols. An empty name stands for the whole module.
class ModuleDigests {
public:
  /// `module` may be null, and then every digest is empty.
  explicit ModuleDigests(mlir::ModuleOp module);

  bool defines(llvm::StringRef symbol) const { return symbols.contains(symbol); }
  const std::string &firstSymbol() const { return first; }

  /// Of the symbol's op alone.
  std::string ofOp(llvm::StringRef symbol);
  /// Of all that bears on what the symbol does: itself, what it names, and the code that may write
  /// a global which it reaches.
  std::string ofSlice(llvm::StringRef symbol);

private:
  using Ops = llvm::SmallSetVector<mlir::Operation *, 4>;

  /// A top-level op, or the module.
  struct Node {
    Ops named;
    /// Those that name it, and do more than load a value from it.
    Ops users;
    /// Of the data of its resources, which its text only names.
    std::string resources;
    /// Of its text. Empty until it is needed.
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
