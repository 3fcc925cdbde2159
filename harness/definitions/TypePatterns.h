// A definition is written for example types, and names those that stand for any other. Types are
// matched as text, because that of an unregistered dialect has no other structure.
#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringMap.h"

namespace assay::definitions {

/// Each variable is spelled as its example is.
struct TypeVariables {
  /// Types that stand for any one type, and numbers that stand for any size.
  std::vector<std::string> single;
  /// Types that stand for any list of types.
  std::vector<std::string> variadic;
};

/// Whether the variable occurs in the spelling of a type.
bool mentions(llvm::StringRef text, llvm::StringRef variable);

/// The values of a definition's variables for one op.
class TypeBindings {
public:
  explicit TypeBindings(const TypeVariables &variables) : variables(variables) {}

  /// Binds variables so that the patterns equal the types, or returns false.
  bool match(mlir::TypeRange patterns, mlir::TypeRange types);
  /// Fails if what results is no type.
  std::optional<llvm::SmallVector<mlir::Type>> substitute(mlir::TypeRange patterns) const;
  /// A copy of the function with the bound types, in which a value of a variadic type has become a
  /// list of values. It is not verified. Null if a type or a constant has no counterpart.
  mlir::OwningOpRef<mlir::func::FuncOp> specialize(mlir::func::FuncOp function) const;

private:
  bool matchText(llvm::StringRef pattern, size_t at, llvm::StringRef text,
                 mlir::MLIRContext *context);
  bool isVariadic(mlir::Type pattern) const;
  /// The variable that starts at this place of the pattern. Empty if none does.
  llvm::StringRef variableAt(llvm::StringRef pattern, size_t at) const;

  const TypeVariables &variables;
  llvm::StringMap<std::string> texts;
  llvm::DenseMap<mlir::Type, llvm::SmallVector<mlir::Type>> lists;
};

/// The number with another type, or repeated in a shape. Null if that type cannot hold it.
mlir::TypedAttr convertNumber(mlir::Attribute number, mlir::Type type);

} // namespace assay::definitions
