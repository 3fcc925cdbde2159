// Turns bytes into modules that verify, always end, and are mostly free of undefined behaviour.
#pragma once

#include "fuzz/generate/Table.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace assay {

struct GeneratorOptions {
  /// The dialects to use; empty means all. `arith.constant` is always allowed, and so are the
  /// functions of `func`, unless `util` is named and `func` is not. A dialect that goes beyond
  /// scalars brings in `arith`, and is then in most modules.
  std::vector<std::string> dialects;
  /// The width of `index` under which the modules end and are mostly defined: 32 or 64.
  unsigned indexWidth = 64;
  /// The kind of pass to aim at: "globals", "const-exprs", "sinking", "regions", "constants" or
  /// "ranges". If empty, each module draws one of them, or none.
  std::string aim = {};
  /// Another project's entries. `dialects` accepts their names, which may also be those of Assay's.
  std::vector<generate::DialectSupport> extensions = {};
  /// If not empty while `dialects` is, Assay's own entries keep to these, `arith` and `func`.
  std::vector<std::string> available = {};
};

class Generator {
public:
  /// Fails on an unknown dialect, aim or index width, and on an aim that the dialects rule out.
  static llvm::Expected<Generator> create(const GeneratorOptions &options);

  /// Any bytes give a valid module, and the same bytes the same one. Loads the dialects it needs.
  mlir::OwningOpRef<mlir::ModuleOp> generate(mlir::MLIRContext &context,
                                             llvm::ArrayRef<uint8_t> bytes) const;

  /// Puts a few statements in front of `before`, which may use the `visible` values. Gives the
  /// results that nothing uses yet.
  llvm::SmallVector<mlir::Value> extend(mlir::Operation *before,
                                        llvm::ArrayRef<mlir::Value> visible,
                                        llvm::ArrayRef<uint8_t> bytes) const;
  /// A constant, often at or next to one that is `present`. Null if the type has none.
  mlir::TypedAttr drawAttribute(mlir::ModuleOp module, mlir::Type type,
                                llvm::ArrayRef<mlir::TypedAttr> present,
                                llvm::ArrayRef<uint8_t> bytes) const;

  void loadDialects(mlir::MLIRContext &context) const;
  /// The ops that can occur under the options, sorted.
  std::vector<llvm::StringRef> opNames() const;

private:
  Generator(std::shared_ptr<const generate::Table> table, unsigned indexWidth)
      : table(std::move(table)), indexWidth(indexWidth) {}

  std::shared_ptr<const generate::Table> table;
  unsigned indexWidth;
};

/// Those of `opNames` whose dialects Assay's own entries draw from.
std::vector<llvm::StringRef> opsOfGeneratedDialects(llvm::ArrayRef<llvm::StringRef> opNames);

/// Enough pseudo-random bytes for a module of usual size.
std::vector<uint8_t> bytesFromSeed(uint64_t seed);

} // namespace assay
