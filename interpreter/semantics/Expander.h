#pragma once

#include "interpreter/Model.h"
#include "interpreter/TrustedSource.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <string>
#include <vector>

namespace assay {

class Semantics;

/// Why an op stayed without a definition.
struct DefinitionGap {
  std::string describe() const {
    return opName.empty() ? "no definition is used, since " + why
                          : "no definition of '" + opName + "' on " + types + ": " + why;
  }

  /// Empty if all ops did.
  std::string opName;
  std::string types;
  std::string why;
};

struct Expansion {
  /// A copy of each module, in order. Empty if no definition applies.
  llvm::SmallVector<mlir::OwningOpRef<mlir::ModuleOp>, 2> modules;
  std::vector<TrustedSource> trusted;
  /// One for each name of an op.
  llvm::SmallVector<DefinitionGap, 0> gaps;
};

/// Replaces ops by their definitions, which are written in ops that have rules.
class Expander {
public:
  virtual ~Expander() = default;

  /// The modules are the sides of one check, and get the same types and declarations.
  virtual Expansion expand(llvm::ArrayRef<mlir::ModuleOp> modules, const Semantics &semantics,
                           const Model &model) const = 0;
  /// Says that these modules, of one context, will be expanded soon. A tool can then lower the new
  /// ops of all of them in one process.
  virtual void prepare(llvm::ArrayRef<mlir::ModuleOp> modules, const Semantics &semantics,
                       const Model &model) const = 0;
};

/// One module, as the interpreter is to see it.
class ExpandedModule {
public:
  ExpandedModule(mlir::ModuleOp original, const Semantics &semantics, const Model &model);

  mlir::ModuleOp operator*() const { return isExpanded() ? *expansion.modules.front() : original; }
  bool isExpanded() const { return !expansion.modules.empty(); }
  llvm::ArrayRef<DefinitionGap> gaps() const { return expansion.gaps; }

private:
  mlir::ModuleOp original;
  Expansion expansion;
};

/// Makes an op without semantics an unknown function of its operands.
constexpr llvm::StringLiteral pureMark = "assay.pure";
/// On an external function that passes no memory. See `core::Function::onlyAnswers`.
constexpr llvm::StringLiteral inputMark = "assay.input";
/// An op that shows its attribute `name`, and then its operands, to the environment.
constexpr llvm::StringLiteral outputOpName = "assay.output";

/// The location of the code that takes the place of `op`.
mlir::Location locationOfDefinition(mlir::Operation *op);
/// The names of the ops whose definitions the location is in. The last is that of the user's op.
llvm::SmallVector<llvm::StringRef> definedOpsAt(mlir::Location location);

} // namespace assay
