#include "passes/Passes.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace assay {
namespace {

struct Alias {
  llvm::StringLiteral name;
  llvm::StringLiteral pass;
  /// The assumptions that the original makes.
  llvm::StringLiteral options;
};

constexpr std::array aliases = {
    Alias{"iree-util-fold-globals", "assay-fold-globals", "closed-world uninitialized=undefined"},
    Alias{"iree-util-hoist-into-globals", "assay-hoist-const-exprs",
          "share-buffers pure-ops=iree_unregistered.const_expr "
          "non-leaf-ops=iree_unregistered.non_leaf_const_expr"},
    Alias{"iree-vm-sink-defining-ops", "assay-sink-defining-ops", ""},
    Alias{"test-constant-fold", "assay-constant-fold", ""},
};

} // namespace

void registerAliases() {
  for (const Alias &alias : aliases)
    mlir::registerPassPipeline(
        alias.name, ("Runs " + alias.pass + " " + alias.options).str(),
        [&alias](mlir::OpPassManager &manager, llvm::StringRef options, auto onError) {
          const std::string all = (alias.options + " " + options).str();
          return mlir::PassInfo::lookup(alias.pass)
              ->addToPipeline(manager, llvm::StringRef(all).trim(), onError);
        },
        [](llvm::function_ref<void(const mlir::detail::PassOptions &)>) {});
}

} // namespace assay
