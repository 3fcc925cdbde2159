// Reads and checks a file of --define. docs/definitions.md describes the format.
#pragma once

#include "harness/definitions/TypePatterns.h"
#include "harness/input/CaseReader.h"

#include "llvm/ADT/StringSet.h"

#include <map>

namespace assay::definitions {

/// On an argument of a definition: it is the op's attribute of this name.
constexpr llvm::StringLiteral attributeMark = "assay.attribute";
/// On an argument of a definition: it is the op's next region, which ends in the ops that this
/// names.
constexpr llvm::StringLiteral regionMark = "assay.region";

enum class DefinitionKind : uint8_t {
  Function,
  Pattern,
  Alias,
  Pure,
  RunsOnce,
  Input,
  /// An input that has one value throughout a run.
  FixedInput,
  Output,
  /// Makes a value of a foreign type from what the environment passes.
  Argument,
};

/// One function or pattern of the file, in terms that belong to no context.
struct Definition {
  /// Says which attribute of the op this does not cover. Empty if it covers them all.
  std::string findUncovered(mlir::Operation *op) const;
  /// The same for the terminators of the op's regions.
  std::string findUncoveredExit(mlir::Operation *op) const;

  DefinitionKind kind = DefinitionKind::Function;
  std::string opName;
  /// Such as "toy.mlir:12".
  std::string place;
  /// The position of the function or the pattern in the file's module.
  size_t position = 0;
  /// For an alias, the op's other name.
  std::string target = {};
  TypeVariables variables = {};
  /// The attributes that it reads, and those that do not matter.
  llvm::StringSet<> covered = {};
  llvm::StringSet<> ignored = {};
  /// For each region, the ops that may end it.
  std::vector<llvm::StringSet<>> terminators = {};
  /// The op must have the printed attributes of one of these. Empty if any op will do.
  std::vector<std::map<std::string, std::string>> conditions = {};
};

/// The attributes that belong to the op's meaning: all but the marks of passes and other dialects.
mlir::NamedAttrList ownAttributesOf(mlir::Operation *op);

struct DefinitionFile {
  /// The error is a diagnostic with a line.
  static llvm::Expected<DefinitionFile> read(llvm::StringRef path, const CaseReader &reader,
                                             mlir::MLIRContext &context);
  mlir::OwningOpRef<mlir::ModuleOp> moduleIn(mlir::MLIRContext &context) const;

  std::string bytecode;
  /// By the name of the op, in the order of the file. Those of arguments have no name.
  llvm::StringMap<std::vector<Definition>> byOp;
};

} // namespace assay::definitions
