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
  /// functions of `func`, unless `util` is named and `func` is not. Naming a shaped dialect, such
  /// as `tensor`, brings in `arith` and makes every module go beyond scalars.
  std::vector<std::string> dialects;
  /// The width of `index` under which the modules end and are mostly defined: 32 or 64.
  unsigned indexWidth = 64;
  /// The kind of pass to aim at: "globals", "const-exprs", "sinking", "regions", "constants" or
  /// "ranges". If empty, each module draws one of them, or none.
  std::string aim = {};
  /// Another project's entries. `dialects` accepts their names. An extension may also add entries
  /// to a dialect that Assay knows.
  std::vector<generate::DialectSupport> extensions = {};
  /// The dialects that an external tool under test can read. If this list is not empty and
  /// `dialects` is, Assay's own entries use only these dialects, `arith` and `func`.
  std::vector<std::string> available = {};
  /// Whether a module may seek out poison, undefined behaviour and inexact floats. Native code
  /// cannot judge a run that meets one of those.
  bool allowsHazards = true;
};

/// A structure-aware generator in the style of Csmith and wasm-smith: it reads each decision from a
/// string of bytes, which a seed or a fuzzer supplies. It uses swarm testing, so each module first
/// draws its own types, op weights and rates (SwarmConfig.h). Emitters from a table (Table.h) then
/// build the module (Draft.h).
class Generator {
public:
  /// Fails on an unknown dialect, aim or index width, and on an aim that the dialects rule out.
  static llvm::Expected<Generator> create(const GeneratorOptions &options);

  /// Any bytes give a valid module, and the same bytes the same one. Loads the dialects it needs.
  mlir::OwningOpRef<mlir::ModuleOp> generate(mlir::MLIRContext &context,
                                             llvm::ArrayRef<uint8_t> bytes) const;

  /// Inserts a few statements in front of `before`, which may use the `visible` values. Returns
  /// their results that nothing uses yet.
  llvm::SmallVector<mlir::Value> extend(mlir::Operation *before,
                                        llvm::ArrayRef<mlir::Value> visible,
                                        llvm::ArrayRef<uint8_t> bytes) const;
  /// A constant of `type`, often at or next to one of `present`. Null if the type has no constants.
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

/// The ops among `opNames` that modules of the default dialects should hold.
std::vector<llvm::StringRef> opsOfGeneratedDialects(llvm::ArrayRef<llvm::StringRef> opNames);

/// Enough pseudo-random bytes for a module of usual size.
std::vector<uint8_t> bytesFromSeed(uint64_t seed);

} // namespace assay
