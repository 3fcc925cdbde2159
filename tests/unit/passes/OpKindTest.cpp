#include "passes/common/OpKind.h"

#include "interpreter/semantics/Semantics.h"
#include "tests/unit/ParsedModules.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class OpKindTest : public testing::Test, protected ParsedModules {
protected:
  OpKindTest() { context.loadAllAvailableDialects(); }

  OpKind kindOfName(mlir::OperationName name) {
    const mlir::OwningOpRef<mlir::Operation *> op =
        mlir::Operation::create(mlir::OperationState(mlir::UnknownLoc::get(&context), name));
    return kindOf(*op);
  }
};

TEST_F(OpKindTest, NoUpstreamDialectIsTakenForAUsers) {
  for (const mlir::Dialect *dialect : context.getLoadedDialects())
    EXPECT_FALSE(isUserDialect(dialect->getNamespace())) << dialect->getNamespace().str();
  EXPECT_TRUE(isUserDialect("mine"));
}

TEST_F(OpKindTest, AnUpstreamOpIsCheckedOnlyIfItHasSemantics) {
  const std::vector<llvm::StringRef> interpreted = Semantics::builtin().opNames();
  for (const mlir::RegisteredOperationName name : context.getRegisteredOperations())
    if (!llvm::is_contained({"util", "vm"}, name.getDialectNamespace()) &&
        !name.hasTrait<mlir::OpTrait::IsTerminator>() && kindOfName(name) == OpKind::Checked)
      EXPECT_TRUE(llvm::is_contained(interpreted, name.getStringRef()))
          << name.getStringRef().str();
}

} // namespace
} // namespace assay
