#include "tests/native/Oracle.h"
#include "tests/unit/ParsedModules.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"

#include <gmock/gmock.h>

using namespace assay;
using namespace assay::native;

namespace {

std::string readSource(const llvm::Twine &path) {
  return (*llvm::MemoryBuffer::getFile(ASSAY_SOURCE_DIR "/" + path))->getBuffer().str();
}

/// The parameter is an index into `workarounds()`.
class WorkaroundTest : public testing::TestWithParam<size_t> {
protected:
  llvm::Expected<OracleResult> compareExample(std::vector<Workaround> chosen) {
    const Oracle oracle(modules.context, Semantics::builtin(), std::move(chosen));
    const std::string examples = readSource("tests/unit/native/Workarounds.mlir");
    const std::string heading = "// " + workaround.name.str() + "\n";
    const llvm::StringRef example =
        llvm::StringRef(examples).split(heading).second.split("// -----").first;
    OracleOptions options;
    options.sampledUses = 100;
    options.tolerance = 4;
    return oracle.compare(modules.parse(example), options);
  }

  void abortUnlessItAgreesWithout() {
    llvm::sys::Process::PreventCoreFiles();
    std::vector<Workaround> others;
    llvm::copy_if(workarounds(), std::back_inserter(others),
                  [&](const Workaround &other) { return other.name != workaround.name; });
    llvm::Expected<OracleResult> result = compareExample(std::move(others));
    if (!result || result->disagreement)
      std::abort();
  }

  const Workaround workaround = workarounds()[GetParam()];
  ParsedModules modules;
};

TEST_P(WorkaroundTest, MendsItsExample) {
  llvm::Expected<OracleResult> result = compareExample(workarounds());
  ASSERT_TRUE(static_cast<bool>(result)) << llvm::toString(result.takeError());
  EXPECT_THAT(result->workarounds, testing::Contains(workaround.name));
  EXPECT_GT(result->comparedValues, 0U);
  EXPECT_FALSE(result->disagreement) << result->disagreement->difference;
}

// In a child process, as upstream may crash. Once upstream is mended, remove the workaround.
TEST_P(WorkaroundTest, IsStillNeeded) { EXPECT_DEATH(abortUnlessItAgreesWithout(), ""); }

TEST_P(WorkaroundTest, IsInTheManual) {
  const std::string row = ("| `" + workaround.name + "` | " + workaround.reason + " |").str();
  EXPECT_TRUE(llvm::StringRef(readSource("docs/native.md")).contains(row)) << row;
}

INSTANTIATE_TEST_SUITE_P(Each, WorkaroundTest, testing::Range<size_t>(0, workarounds().size()),
                         [](const testing::TestParamInfo<size_t> &info) {
                           std::string name = workarounds()[info.param].name.str();
                           llvm::replace(name, '-', '_');
                           return name;
                         });

} // namespace
