#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::globals {

/// Finds the symbols that ops name, in a module and in the modules nested in it.
class References {
public:
  explicit References(mlir::ModuleOp root);

  /// The ops that stand directly in any of the modules, in the order of the text.
  llvm::ArrayRef<mlir::Operation *> members() const { return memberOps; }

  enum class Strength : uint8_t {
    /// It is the value of one of the op's own attributes, as a callee is.
    Inherent,
    /// It lies deeper in such an attribute, or in a type, or in text that is not understood.
    Obscure,
    /// In a discardable attribute of a registered op.
    Mention,
  };
  using Visitor = llvm::function_ref<void(mlir::Operation *symbol, Strength)>;
  /// `module` is the one nearest around `op`, or `op` itself if it is a module.
  void visit(mlir::Operation *op, mlir::ModuleOp module, Visitor visitor);

  /// Makes the mentions in `op` of each key of `newNames` name its value instead.
  void rename(mlir::Operation *op, mlir::ModuleOp module,
              const llvm::DenseMap<mlir::Operation *, mlir::StringAttr> &newNames) const;

private:
  void collect(mlir::ModuleOp module);
  mlir::Operation *resolve(mlir::Operation *op, mlir::ModuleOp module,
                           mlir::SymbolRefAttr reference) const;

  std::vector<mlir::Operation *> memberOps;
  llvm::DenseMap<std::pair<mlir::Operation *, mlir::StringAttr>, mlir::Operation *> symbols;
  /// Attributes and types.
  llvm::SmallDenseSet<const void *, 16> namesNothing;
};

/// The reference with its last name replaced.
mlir::SymbolRefAttr withLeaf(mlir::SymbolRefAttr reference, mlir::StringAttr leaf);

} // namespace assay::globals
