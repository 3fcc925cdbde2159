#pragma once

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/MLIRContext.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace assay {

/// Makes contexts that can read every upstream dialect, `util`, and the dialects of plugins.
class ContextFactory {
public:
  static llvm::Expected<ContextFactory>
  create(llvm::ArrayRef<std::string> dialectPlugins = {},
         const mlir::DialectRegistry &otherDialects = mlir::DialectRegistry());

  ContextFactory copy() const;
  /// Lets input hold ops that this dialect does not have, as it may have had under another name.
  void allowUnknownOpsIn(llvm::StringRef dialect);

  /// The context loads dialects on demand and accepts unregistered ones. It starts no thread, so
  /// the process can fork.
  std::unique_ptr<mlir::MLIRContext> newContext() const;

private:
  ContextFactory() = default;

  mlir::DialectRegistry registry;
};

/// A path for `dlopen`, which would not look for a bare file name in the current folder.
std::string libraryPath(const std::string &path);

/// Adds the passes of a plugin to MLIR's global registry.
llvm::Error loadPassPlugin(const std::string &path);

} // namespace assay
