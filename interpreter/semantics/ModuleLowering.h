#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Attributes.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// What the lowering of one side of a check knows of the other.
struct OtherSide {
  /// See `findChangedTags`. Null if there are none.
  const TagSet *changedTags = nullptr;
  /// Set when the output is lowered.
  const core::Program *input = nullptr;
};

/// Lowers a module that verifies. Lowering never fails: an op without semantics becomes an
/// instruction that ends any concrete run which reaches it.
core::Program lowerModule(mlir::ModuleOp module, const Semantics &semantics, const Model &model,
                          OtherSide other = {});

/// A copy of the text that lasts as long as the context, and so outlives any program.
inline llvm::StringRef keepText(mlir::MLIRContext *context, const llvm::Twine &text) {
  return mlir::StringAttr::get(context, text).getValue();
}

/// The op's name in quotes, for messages that say what has no semantics.
inline std::string quotedName(mlir::Operation *op) {
  return ("'" + op->getName().getStringRef() + "'").str();
}

/// Whether the op tells the compiler what to do, and so is no part of the program.
bool isCompilerScript(mlir::Operation &op);

/// Whether the environment sees a symbol whose visibility is `nested`.
enum class NestedVisibility : uint8_t { Private, Public };

/// A dialect's global, in the terms that `ModuleLowering::declareGlobal` needs.
struct GlobalDeclaration {
  mlir::Type type;
  bool isMutable = false;
  core::InitialValue initial = core::InitialValue::Constant;
  /// The initial value as the module spells it. If it is null, a `Constant` global starts as zero.
  mlir::Attribute value;
  NestedVisibility nested = NestedVisibility::Private;
  /// IREE's rules on the order of globals and initializers apply.
  bool followsStartUpOrder = false;
  /// The global is itself the buffer that its memref type describes, as `memref.global` is.
  bool isBuffer = false;
  llvm::Align alignment = {};
  /// Its linkage hides the global, whatever its visibility.
  bool isLocal = false;
};

/// Lowers a module and those nested in it, in two phases. First each top-level op's
/// `DeclarationRule` calls a `declare` method, which builds the symbol table. Then a `Lowering`
/// lowers each function, and its rules look symbols up here.
class ModuleLowering {
public:
  ModuleLowering(const Semantics &semantics, const Model &model, OtherSide other = {})
      : semantics(semantics), assumptions(model), other(other) {}

  core::Program lower(mlir::ModuleOp root) &&;

  const Model &model() const { return assumptions; }
  core::Program &program() { return lowered; }

  /// Null unless this module is the output of a check.
  const core::Program *input() const { return other.input; }
  /// The input's function of the same name, or null.
  const core::Function *originalOf(const core::Function &function) const;
  /// Whether the function's data layout gives `index` a width that the program does not have.
  bool hasForeignLayout(const core::Function &function) const {
    return foreignModules.contains(function.op->getParentOp());
  }

  void declareModule(mlir::Operation *op);
  /// The op must have `sym_name`, `function_type` and one region, which is empty if it is external.
  void declareFunction(mlir::Operation *op, NestedVisibility nested);
  void declareGlobal(mlir::Operation *op, const GlobalDeclaration &given);
  /// For an op that its rule does not cover after all.
  void declareOpaque(mlir::Operation *op);
  /// The op's region runs once at start-up, in the order of the module.
  void declareInitializer(mlir::Operation *op);
  /// The op lets the outside call the function `function_ref` by the name `export_name`.
  void declareExport(mlir::Operation *op) { exports.push_back(op); }

  /// What `reference` names, seen from the symbol table `table`, or null.
  const core::Symbol *resolve(mlir::Operation *table, mlir::SymbolRefAttr reference) const;

  /// The functions of this type that some op turns into a value.
  llvm::ArrayRef<core::FunctionId> indirectCallees(mlir::Type type);
  /// The bits of a function value. They are a hash of the name, so that the two sides of a check
  /// nearly always agree on them.
  uint32_t referenceTo(core::FunctionId function);

  /// Registers the elements of a constant, whose shape must be static.
  core::TableId addTable(mlir::Attribute value, mlir::ShapedType type);
  /// A table with an unknown element at every position. Equal names stand for equal tables.
  core::TableId addUnknownTable(mlir::StringAttr name, core::ScalarType element);
  /// Records a type or a constant that has no semantics, for reports to name.
  void noteOpaque(mlir::MLIRContext *context, const llvm::Twine &what);
  /// A hash of the symbol's printed form. The result lasts until the next call.
  llvm::StringRef digestOf(const core::Symbol &symbol);

  /// The op's semantics, or null.
  const Semantics::Entry *findEntry(mlir::Operation *op);
  /// An attribute of `op` that may bear on its meaning and that its rule does not know, or null.
  mlir::StringAttr findUnknownFlag(mlir::Operation *op);

  /// Something about the whole module, which `Fact(ModuleLowering &)` works out on first use.
  template <typename Fact>
  const Fact &fact() {
    static char key;
    if (!facts.contains(&key))
      facts.try_emplace(&key, std::make_shared<Fact>(*this));
    return *static_cast<const Fact *>(facts.at(&key).get());
  }

  /// Has the program verified once it is lowered.
  void noteUserRule() { hasUserRules = true; }

private:
  bool hasUserRules = false;
  llvm::SmallVector<mlir::Operation *, 0> exports;
  struct Scope {
    /// Qualifies the names in the module, such as "outer::inner::".
    std::string prefix;
    bool isVisible = true;
    unsigned indexWidth = 0;
    /// Unnamed modules are called $0, $1 and so on.
    unsigned unnamedModules = 0;
  };

  struct KnownOp {
    const Semantics::Entry *entry = nullptr;
    /// The attributes that the op's definition has and its rule does not know.
    llvm::SmallVector<mlir::StringAttr, 0> unknownAttributes;
    bool isCall = false;
  };

  const KnownOp &lookUp(mlir::OperationName name);
  void declareContents(mlir::Operation *module, Scope inner);
  void hideSignaturesWithPointers();
  void exposeExports();
  void adoptIndexWidth(mlir::Operation *module);
  void exposeNamedFunctions(mlir::Operation *root);
  std::vector<core::UnmodelledAttribute> unmodelledAttributesOf(mlir::Operation *op);
  /// Whether a discardable attribute that the op's rule does not know makes the op opaque.
  bool isUnknownFlag(mlir::Operation *op, const KnownOp &known, mlir::StringAttr name) const;
  // Each returns whether the global has semantics.
  bool describeScalarGlobal(core::Global &global, const GlobalDeclaration &declaration,
                            bool isPublic);
  bool describeArrayGlobal(core::Global &global, const GlobalDeclaration &declaration);
  core::Symbol &addSymbol(mlir::Operation *op, core::Symbol::Kind kind, NestedVisibility nested);
  core::FunctionId addFunction(mlir::Operation *op, std::string name);

  const Semantics &semantics;
  Model assumptions;
  OtherSide other;
  core::Program lowered;
  /// The first module that holds code decides the width.
  bool hasIndexWidth = false;
  llvm::SmallDenseSet<mlir::Operation *, 1> foreignModules;
  Scope scope;
  llvm::SmallDenseMap<mlir::OperationName, KnownOp, 64> knownOps;
  llvm::SmallDenseMap<std::pair<mlir::Operation *, mlir::StringAttr>, uint32_t, 16> symbolTables;
  llvm::DenseMap<std::pair<mlir::Attribute, mlir::Type>, core::TableId> tableIds;
  llvm::DenseMap<const core::Symbol *, std::string> digests;
  llvm::SmallDenseMap<const char *, std::shared_ptr<const void>> facts;
  llvm::DenseMap<uint64_t, core::FunctionId> functionsByReference;
  std::optional<llvm::DenseMap<mlir::Type, llvm::SmallVector<core::FunctionId>>> calleesByType;
};

} // namespace assay
