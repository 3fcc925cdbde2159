#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Lowers a module that verifies. It never fails: what has no semantics becomes an instruction
/// that ends any concrete run which reaches it.
core::Program lowerModule(mlir::ModuleOp module, const Semantics &semantics, const Model &model);

/// A copy of the text that lasts as long as the context, and so outlives any program.
inline llvm::StringRef keepText(mlir::MLIRContext *context, const llvm::Twine &text) {
  return mlir::StringAttr::get(context, text).getValue();
}

/// Such as "'arith.addi'", for saying what has no semantics.
inline std::string quotedName(mlir::Operation *op) {
  return ("'" + op->getName().getStringRef() + "'").str();
}

/// Whether the outside sees a symbol whose visibility is `nested`.
enum class NestedVisibility : uint8_t { Private, Public };

struct GlobalDeclaration {
  mlir::Type type;
  bool isMutable = false;
  core::InitialValue initial = core::InitialValue::Constant;
  /// As the module spells it. A constant without one is zero.
  mlir::Attribute value;
  NestedVisibility nested = NestedVisibility::Private;
  bool followsStartUpOrder = false;
  /// It is the buffer that its memref type describes, and does not hold a memref.
  bool isBuffer = false;
  llvm::Align alignment = {};
};

/// The symbols of a module and of those inside it, as declaration rules and op rules see them.
class ModuleLowering {
public:
  ModuleLowering(const Semantics &semantics, const Model &model)
      : semantics(semantics), assumptions(model) {}

  core::Program lower(mlir::ModuleOp root) &&;

  const Model &model() const { return assumptions; }
  core::Program &program() { return lowered; }

  void declareModule(mlir::Operation *op);
  /// The op has `sym_name`, `function_type` and one region, which is empty if it is external.
  void declareFunction(mlir::Operation *op, NestedVisibility nested);
  void declareGlobal(mlir::Operation *op, const GlobalDeclaration &declaration);
  void declareInitializer(mlir::Operation *op);

  /// What `reference` names, seen from the symbol table `table`, or null.
  const core::Symbol *resolve(mlir::Operation *table, mlir::SymbolRefAttr reference) const;

  /// The functions that some op has made a value of, with this type.
  llvm::ArrayRef<core::FunctionId> indirectCallees(mlir::Type type);
  /// It follows from the name, so that the two sides of a check nearly always agree on it.
  uint32_t referenceTo(core::FunctionId function);

  /// For a constant of this type, whose shape is static.
  core::TableId addTable(mlir::Attribute value, mlir::ShapedType type);
  /// Records a type or a constant that has no semantics, for reports to name.
  void noteOpaque(mlir::MLIRContext *context, const llvm::Twine &what);
  /// The same for symbols whose text is the same. It lasts until the next call.
  llvm::StringRef digestOf(const core::Symbol &symbol);

  const Semantics::Entry *findEntry(mlir::Operation *op);
  /// An attribute of `op` that may bear on its meaning and that its rule does not know, or null.
  mlir::StringAttr findUnknownFlag(mlir::Operation *op);

private:
  struct Scope {
    /// Such as "outer::inner::".
    std::string prefix;
    bool isVisible = true;
    /// They are called $0, $1 and so on.
    unsigned unnamedModules = 0;
  };

  struct KnownOp {
    const Semantics::Entry *entry = nullptr;
    /// Those that the op's definition has and its rule does not.
    llvm::SmallVector<mlir::StringAttr, 0> unknownAttributes;
  };

  const KnownOp &lookUp(mlir::OperationName name);
  void declareContents(mlir::Operation *module, Scope inner);
  void declareOpaque(mlir::Operation *op);
  /// These return whether the global has semantics.
  bool describeScalarGlobal(core::Global &global, const GlobalDeclaration &declaration,
                            bool isPublic);
  bool describeArrayGlobal(core::Global &global, const GlobalDeclaration &declaration);
  core::Symbol &addSymbol(mlir::Operation *op, core::Symbol::Kind kind, NestedVisibility nested);
  core::FunctionId addFunction(mlir::Operation *op, std::string name);

  const Semantics &semantics;
  Model assumptions;
  core::Program lowered;
  Scope scope;
  llvm::SmallDenseMap<mlir::OperationName, KnownOp, 64> knownOps;
  llvm::SmallDenseMap<std::pair<mlir::Operation *, mlir::StringAttr>, uint32_t, 16> symbolTables;
  llvm::DenseMap<std::pair<mlir::Attribute, mlir::Type>, core::TableId> tableIds;
  llvm::DenseMap<const core::Symbol *, std::string> digests;
  llvm::DenseMap<uint64_t, core::FunctionId> functionsByReference;
  std::optional<llvm::DenseMap<mlir::Type, llvm::SmallVector<core::FunctionId>>> calleesByType;
};

} // namespace assay
