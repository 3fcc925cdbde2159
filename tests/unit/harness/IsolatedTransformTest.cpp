#include "harness/transform/IsolatedTransform.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/Parser/Parser.h"
#include "gmock/gmock.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace assay {
namespace {

/// Copies its input and stamps it with the process's id. It aborts on a module called "abort".
class Stamp : public Transform {
  TransformResult apply(mlir::ModuleOp input) override {
    if (input.getName() == "abort")
      std::abort();
    mlir::OwningOpRef<mlir::ModuleOp> output = input.clone();
    output.get()->setAttr("test.pid", mlir::Builder(input).getI64IntegerAttr(getpid()));
    return TransformResult::done(std::move(output));
  }
};

class IsolatedTransformTest : public testing::Test {
protected:
  mlir::OwningOpRef<mlir::ModuleOp> parse(llvm::StringRef text) {
    return mlir::parseSourceString<mlir::ModuleOp>(text, context.get(), "a.mlir");
  }

  int64_t workerId() {
    const TransformResult result = transform->apply(*parse("module {}"));
    return result.module.get()->getAttrOfType<mlir::IntegerAttr>("test.pid").getInt();
  }

  ContextFactory contexts = llvm::cantFail(ContextFactory::create());
  std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  std::unique_ptr<Transform> transform = llvm::cantFail(IsolatedTransform::create(
      [](mlir::MLIRContext &) { return std::make_unique<Stamp>(); }, contexts, {}));
};

TEST_F(IsolatedTransformTest, OneWorkerServesUntilItCrashes) {
  const int64_t first = workerId();
  EXPECT_NE(first, getpid());
  EXPECT_EQ(workerId(), first);
  EXPECT_EQ(transform->apply(*parse("module @abort {}")).status, TransformStatus::Crash);
  EXPECT_NE(workerId(), first);
}

TEST_F(IsolatedTransformTest, OpsAttributesAndLocationsSurviveTheTrip) {
  const mlir::OwningOpRef<mlir::ModuleOp> input = parse(R"(
    util.global private mutable @g = 0x7FC00001 : f32
    func.func @f(%x: i129 loc("x.py":3:4), %p: !util.buffer) -> i129 {
      %0 = arith.constant -1 : i129 loc(fused["a":1:1, "b":2:2])
      %1 = arith.addi %x, %0 overflow<nsw> : i129
      "other.op"(%1) <{p = #other.flag<1>}> {a} : (i129) -> !other.type
      return %1 : i129
    })");
  ASSERT_TRUE(input);
  const TransformResult result = transform->apply(*input);
  ASSERT_EQ(result.status, TransformStatus::Done) << result.reason;
  result.module.get()->removeAttr("test.pid");
  EXPECT_TRUE(mlir::OperationEquivalence::isEquivalentTo(*input, *result.module,
                                                         mlir::OperationEquivalence::None));
}

TEST(SubprocessTest, DiesWithItsSupervisor) {
  constexpr uint64_t memoryBytes = uint64_t{1} << 30;
  // The orphan then becomes this process's child, so its end can be waited for.
  ASSERT_EQ(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
  const auto supervisor = llvm::cantFail(Subprocess::start(memoryBytes, [](const Channel &test) {
    const auto worker = llvm::cantFail(Subprocess::start(memoryBytes, [](const Channel &parent) {
      parent.send(std::to_string(getpid()));
      sleep(60);
    }));
    test.send(worker->channel().receive().value_or(""));
    sleep(60);
  }));
  const pid_t worker = std::stoi(supervisor->channel().receive().value_or(""));

  supervisor->stop();
  int status = 0;
  ASSERT_EQ(waitpid(worker, &status, 0), worker);
  EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

} // namespace
} // namespace assay
