#include "harness/input/Contexts.h"

#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"

namespace assay {

std::string libraryPath(const std::string &path) {
  return !llvm::StringRef(path).contains('/') && llvm::sys::fs::exists(path) ? "./" + path : path;
}

llvm::Expected<ContextFactory> ContextFactory::create(llvm::ArrayRef<std::string> dialectPlugins,
                                                      const mlir::DialectRegistry &otherDialects) {
  ContextFactory factory;
  mlir::registerAllDialects(factory.registry);
  mlir::registerAllExtensions(factory.registry);
  otherDialects.appendTo(factory.registry);
  for (const std::string &path : dialectPlugins) {
    llvm::Expected<mlir::DialectPlugin> plugin = mlir::DialectPlugin::load(libraryPath(path));
    if (!plugin)
      return plugin.takeError();
    plugin->registerDialectRegistryCallbacks(factory.registry);
  }
  // A plugin may bring its own `util` or `vm` dialect, and registering two of one name is fatal.
  if (!factory.registry.getDialectAllocator(util::UtilDialect::getDialectNamespace()))
    factory.registry.insert<util::UtilDialect>();
  if (!factory.registry.getDialectAllocator(vm::VMDialect::getDialectNamespace()))
    factory.registry.insert<vm::VMDialect>();
  return factory;
}

ContextFactory ContextFactory::copy() const {
  ContextFactory other;
  registry.appendTo(other.registry);
  return other;
}

void ContextFactory::allowUnknownOpsIn(llvm::StringRef dialect) {
  struct Opener : mlir::DialectExtensionBase {
    /// Only a dialect itself is meant to call this.
    struct Access : mlir::Dialect {
      using Dialect::allowUnknownOperations;
    };

    explicit Opener(llvm::StringRef name) : DialectExtensionBase(name) {}
    void apply(mlir::MLIRContext * /*context*/,
               llvm::MutableArrayRef<mlir::Dialect *> dialects) const override {
      (dialects.front()->*&Access::allowUnknownOperations)(true);
    }
    std::unique_ptr<DialectExtensionBase> clone() const override {
      return std::make_unique<Opener>(*this);
    }
  };
  // The extension keeps the name, and its address tells the extensions apart.
  static llvm::StringSet<> names;
  const llvm::StringRef name = names.insert(dialect).first->getKey();
  registry.addExtension(mlir::TypeID::getFromOpaquePointer(name.data()),
                        std::make_unique<Opener>(name));
}

std::unique_ptr<mlir::MLIRContext> ContextFactory::newContext() const {
  auto context =
      std::make_unique<mlir::MLIRContext>(registry, mlir::MLIRContext::Threading::DISABLED);
  context->allowUnregisteredDialects();
  context->printOpOnDiagnostic(false);
  return context;
}

llvm::Error loadPassPlugin(const std::string &path) {
  llvm::Expected<mlir::PassPlugin> plugin = mlir::PassPlugin::load(libraryPath(path));
  if (!plugin)
    return plugin.takeError();
  plugin->registerPassRegistryCallbacks();
  return llvm::Error::success();
}

} // namespace assay
