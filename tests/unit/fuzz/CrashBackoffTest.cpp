#include "fuzz/campaign/CrashBackoff.h"

#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(CrashBackoff, ShunOnlyTheOpThatGoesWithThem) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  const auto parse = [&](const char *text) {
    return mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  };
  const auto fatal = parse(R"("a.common"() : () -> () "a.loop"() : () -> ())");
  const auto harmless = parse(R"("a.common"() : () -> () "a.sum"() : () -> ())");
  const auto tested = std::make_unique<Census>();
  tested->add("a.common", 100);
  tested->add("a.loop", 5);

  const auto crashBackoff = std::make_unique<CrashBackoff>();
  crashBackoff->learn(*fatal, Fall::CrashOfTool);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 1) << "once may be chance";
  crashBackoff->learn(*fatal, Fall::CrashOfTool);
  crashBackoff->learn(*fatal, Fall::CrashOfTool);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 0.03);
  EXPECT_EQ(crashBackoff->shareToTest(*harmless, *tested), 1);

  tested->add("a.loop", 100'000);
  tested->add("a.common", 100'000);
  EXPECT_EQ(crashBackoff->shareToTest(*fatal, *tested), 1);
}

} // namespace
} // namespace assay
