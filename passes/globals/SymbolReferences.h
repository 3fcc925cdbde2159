#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay::globals {

/// Finds the symbols that ops name, in a module and in the modules nested in it.
class SymbolReferences {
public:
  explicit SymbolReferences(mlir::ModuleOp root);

  /// The ops that stand directly in any of the modules, in the order of the text.
  llvm::ArrayRef<mlir::Operation *> members() const { return memberOps; }

  enum class Kind : uint8_t {
    /// The reference is the value of one of the op's own attributes, as a callee is.
    Inherent,
    /// The reference lies deeper in such an attribute, in a type, or in text that is not
    /// understood. Or it may reach out of its own module.
    Indirect,
    /// The reference is in a discardable attribute of a registered op.
    Mention,
  };
  using Visitor = llvm::function_ref<void(mlir::Operation *symbol, Kind)>;
  /// `module` is the one nearest around `op`, or `op` itself if it is a module.
  void visit(mlir::Operation *op, mlir::ModuleOp module, Visitor visitor);

  /// Makes the mentions in `op` of each key of `newNames` name its value instead.
  void rename(mlir::Operation *op, mlir::ModuleOp module,
              const llvm::DenseMap<mlir::Operation *, mlir::StringAttr> &newNames) const;

private:
  void collect(mlir::ModuleOp module);
  mlir::Operation *resolve(mlir::Operation *op, mlir::ModuleOp module,
                           mlir::SymbolRefAttr reference) const;
  void visitReference(mlir::Operation *op, mlir::ModuleOp module, mlir::SymbolRefAttr reference,
                      Kind kind, Visitor visitor) const;
  /// Returns whether the text names any symbol.
  bool visitText(llvm::StringRef text, Visitor visitor);
  template <typename AttributeOrType>
  void search(mlir::Operation *op, mlir::ModuleOp module, AttributeOrType element, Kind kind,
              Visitor visitor);

  std::vector<mlir::Operation *> memberOps;
  llvm::DenseMap<std::pair<mlir::Operation *, mlir::StringAttr>, mlir::Operation *> symbols;
  /// The symbols of all the modules, by their spelling after an `@`. Filled on first use.
  llvm::StringMap<llvm::SmallVector<mlir::Operation *, 1>> bySpelling;
  size_t longestSpelling = 0;
  /// The attributes and types that are known to hold no reference.
  llvm::SmallDenseSet<const void *, 16> namesNothing;
};

/// The reference with its last name replaced.
mlir::SymbolRefAttr withLeaf(mlir::SymbolRefAttr reference, mlir::StringAttr leaf);

} // namespace assay::globals
