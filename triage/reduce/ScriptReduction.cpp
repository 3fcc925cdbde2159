#include "triage/reduce/ScriptReduction.h"

#include "support/AtomicFile.h"

#include "llvm/Support/FileSystem.h"

namespace assay {
namespace {

class ScriptTest : public InterestingnessTest {
public:
  explicit ScriptTest(const InterestingnessScript &script) : script(script) {}

  bool isInteresting(mlir::ModuleOp /*module*/, TestCase &candidate,
                     FailureMatch /*match*/) override {
    const std::optional<CommandResult> result =
        llvm::expectedToOptional(script.runOn(candidate.module));
    return result && result->succeeded();
  }

private:
  const InterestingnessScript &script;
};

} // namespace

llvm::Expected<InterestingnessScript> InterestingnessScript::create(llvm::StringRef text,
                                                                    const ProcessLimits &limits) {
  llvm::Expected<ExternalCommand> command = ExternalCommand::parse(text);
  if (!command)
    return command.takeError();
  llvm::SmallString<128> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("assay", folder))
    return llvm::createStringError("cannot make a temporary folder: " + error.message());
  return InterestingnessScript(std::move(*command), limits, folder.str().str());
}

InterestingnessScript::~InterestingnessScript() {
  if (folder)
    llvm::consumeError(llvm::errorCodeToError(llvm::sys::fs::remove_directories(*folder)));
}

llvm::Expected<CommandResult> InterestingnessScript::runOn(llvm::StringRef module) const {
  const std::string path = *folder + "/candidate.mlir";
  if (llvm::Error error = writeAtomically(path, module))
    return error;
  return command.plus(path).run(module, processLimits);
}

llvm::Expected<TestCase> reduceByScript(std::string module, const InterestingnessScript &script,
                                        ReducerOptions reduction,
                                        llvm::function_ref<llvm::Error(llvm::StringRef)> save) {
  reduction.makeTest = [&](mlir::MLIRContext &, TestMode) {
    return std::make_unique<ScriptTest>(script);
  };
  reduction.timeLimit = [&](TestMode) { return std::chrono::seconds(10) + script.limits().time; };
  reduction.keep = [&](const TestCase &testCase) -> llvm::Expected<bool> {
    if (llvm::Error error = save(testCase.module))
      return error;
    return true;
  };
  return reduceTestCase({std::move(module)}, reduction);
}

} // namespace assay
