// A pass plugin that misbehaves in every way that Assay must survive and name. Each pass acts only
// on a function that holds an `arith.subi`, so one file can mix cases that fail and that pass.

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/Plugins/PassPlugin.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <unistd.h>
#include <vector>

namespace {

using mlir::arith::SubIOp;

/// Fails to make the pass signal failure.
using Misdeed = mlir::LogicalResult (*)(SubIOp);

class BadPass : public mlir::PassWrapper<BadPass, mlir::InterfacePass<mlir::FunctionOpInterface>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(BadPass)

  BadPass(llvm::StringRef argument, Misdeed misdeed) : argument(argument), misdeed(misdeed) {}

  llvm::StringRef getArgument() const override { return argument; }

private:
  void runOnOperation() override {
    if (getOperation()
            .walk([&](SubIOp op) { return mlir::WalkResult(misdeed(op)); })
            .wasInterrupted())
      signalPassFailure();
  }

  llvm::StringRef argument;
  Misdeed misdeed;
};

/// Starts each function with an op that has no semantics, so that nothing can be compared.
class VeilPass : public mlir::PassWrapper<VeilPass, mlir::OperationPass<>> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(VeilPass)

  llvm::StringRef getArgument() const override { return "bad-veil"; }

private:
  void runOnOperation() override {
    getOperation()->walk([](mlir::FunctionOpInterface function) {
      if (!function.isExternal())
        mlir::OpBuilder::atBlockBegin(&function.front())
            .create(mlir::OperationState(function.getLoc(), "bad.veil"));
    });
  }
};

mlir::LogicalResult swapOperands(SubIOp op) {
  op->setOperands({op.getRhs(), op.getLhs()});
  return mlir::success();
}

mlir::LogicalResult promiseNoOverflow(SubIOp op) {
  op.setOverflowFlags(mlir::arith::IntegerOverflowFlags::nsw);
  return mlir::success();
}

/// Wrong for one value of 2^32 or more, which no constant gives away.
mlir::LogicalResult hideNeedle(SubIOp op) {
  namespace arith = mlir::arith;
  const mlir::Type type = op.getType();
  if (!type.isInteger(32) && !type.isInteger(64))
    return mlir::success();
  mlir::ImplicitLocOpBuilder builder(op.getLoc(), op);
  const auto constant = [&](int64_t value) {
    return arith::ConstantIntOp::create(builder, type, value);
  };
  const mlir::Value scrambled = arith::MulIOp::create(builder, op.getLhs(), constant(0x2545F491));
  const mlir::Value isNeedle =
      arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, scrambled, constant(0x1B873593));
  op.getLhsMutable().assign(arith::SelectOp::create(builder, isNeedle, scrambled, op.getLhs()));
  return mlir::success();
}

/// Loads the left operand again just before its use. That is right if no store between may reach
/// it.
mlir::LogicalResult loadLate(SubIOp op) {
  if (auto load = op.getLhs().getDefiningOp<mlir::memref::LoadOp>())
    op.getLhsMutable().assign(mlir::OpBuilder(op).clone(*load)->getResult(0));
  return mlir::success();
}

/// Adds `x - x` for the function's last argument. That is right unless the argument is poison.
mlir::LogicalResult touchArgument(SubIOp op) {
  const auto arguments = op->getParentOfType<mlir::FunctionOpInterface>().getArguments();
  if (arguments.empty() || arguments.back().getType() != op.getType())
    return mlir::success();
  mlir::ImplicitLocOpBuilder builder(op.getLoc(), op);
  const mlir::Value zero = SubIOp::create(builder, arguments.back(), arguments.back());
  op.getRhsMutable().assign(mlir::arith::AddIOp::create(builder, op.getRhs(), zero));
  return mlir::success();
}

mlir::LogicalResult countRuns(SubIOp op) {
  static int64_t runs = 0;
  op->setAttr("bad.run", mlir::Builder(op).getI64IntegerAttr(++runs));
  return mlir::success();
}

struct SwapOnce : mlir::OpRewritePattern<SubIOp> {
  SwapOnce(mlir::MLIRContext *context, bool &isDue) : OpRewritePattern(context), isDue(isDue) {}

  mlir::LogicalResult matchAndRewrite(SubIOp op, mlir::PatternRewriter &rewriter) const override {
    if (!std::exchange(isDue, false))
      return mlir::failure();
    rewriter.modifyOpInPlace(op, [&] { (void)swapOperands(op); });
    return mlir::success();
  }

  bool &isDue;
};

/// The guilty step comes at another moment in each run.
mlir::LogicalResult swapRestlessly(SubIOp op) {
  constexpr unsigned rounds = 31;
  static unsigned guiltyRound = 0;
  guiltyRound = (guiltyRound + 7) % rounds;
  bool isDue = false;
  mlir::RewritePatternSet patterns(op.getContext());
  patterns.add<SwapOnce>(op.getContext(), isDue);
  const mlir::FrozenRewritePatternSet frozen(std::move(patterns));
  for (unsigned round = 0; round < rounds; ++round) {
    isDue = round == guiltyRound;
    (void)mlir::applyOpPatternsGreedily({op}, frozen,
                                        mlir::GreedyRewriteConfig().enableFolding(false));
  }
  return mlir::success();
}

/// The text is printed as it is, and its bracket closes too early.
mlir::LogicalResult breakSyntax(SubIOp op) {
  op->setAttr("bad.note", mlir::OpaqueAttr::get(mlir::StringAttr::get(op.getContext(), "bad"),
                                                "a>b", mlir::NoneType::get(op.getContext())));
  return mlir::success();
}

mlir::LogicalResult useOwnResult(SubIOp op) {
  op.getLhsMutable().assign(op);
  return mlir::success();
}

mlir::LogicalResult takeOut(SubIOp op) {
  op->remove();
  return mlir::success();
}

/// Gives a right operand of -1 a value of 8 bits, which only an assertion in MLIR would refuse.
mlir::LogicalResult misfitConstant(SubIOp op) {
  if (auto constant = op.getRhs().getDefiningOp<mlir::arith::ConstantOp>())
    constant.setValueAttr(mlir::IntegerAttr::get(op.getType(), llvm::APInt::getAllOnes(8)));
  return mlir::success();
}

mlir::LogicalResult refuse(SubIOp op) { return op.emitError("subtraction is not supported"); }

mlir::LogicalResult chatter(SubIOp /*op*/) {
  // More than a pipe holds.
  for (int line = 0; line < 5000; ++line)
    std::puts("this line is not part of any report");
  std::fflush(stdout);
  return mlir::success();
}

mlir::LogicalResult segfault(SubIOp /*op*/) {
  llvm::errs() << "last words\n";
  return mlir::success(std::raise(SIGSEGV) == 0);
}

[[noreturn]] mlir::LogicalResult callAbort(SubIOp /*op*/) { std::abort(); }

[[noreturn]] mlir::LogicalResult callExit(SubIOp /*op*/) { std::exit(EXIT_SUCCESS); }

mlir::LogicalResult overflowStack(SubIOp op) {
  // Through a volatile pointer, and with work left to do, so that it stays a real call.
  const volatile Misdeed again = overflowStack;
  return mlir::success(mlir::failed(again(op)));
}

[[noreturn]] mlir::LogicalResult hang(SubIOp /*op*/) {
  while (true)
    pause();
}

[[noreturn]] mlir::LogicalResult spin(SubIOp op) {
  for (volatile Misdeed step = promiseNoOverflow;;)
    (void)step(op);
}

/// As if a user had paused the process. It goes on, and does no harm, when it is continued.
mlir::LogicalResult stop(SubIOp /*op*/) { return mlir::success(std::raise(SIGSTOP) == 0); }

[[noreturn]] mlir::LogicalResult eatMemory(SubIOp /*op*/) {
  std::vector<std::string> hoard;
  while (true)
    hoard.emplace_back(size_t{1} << 20, 'x');
}

void registerBadPasses() {
  const std::initializer_list<std::pair<llvm::StringRef, Misdeed>> passes = {
      {"bad-value", swapOperands},
      {"bad-poison", promiseNoOverflow},
      {"bad-invalid", useOwnResult},
      {"bad-refuse", refuse},
      {"bad-chatter", chatter},
      {"bad-segfault", segfault},
      {"bad-abort", callAbort},
      {"bad-exit", callExit},
      {"bad-overflow", overflowStack},
      {"bad-hang", hang},
      {"bad-memory", eatMemory},
      {"bad-needle", hideNeedle},
      {"bad-late-load", loadLate},
      {"bad-touch", touchArgument},
      {"bad-unsteady", countRuns},
      {"bad-syntax", breakSyntax},
      {"bad-restless", swapRestlessly},
      {"bad-removal", takeOut},
      {"bad-misfit", misfitConstant},
      {"bad-spin", spin},
      {"bad-stop", stop}};
  for (const auto &[argument, misdeed] : passes)
    mlir::registerPass(
        [argument, misdeed] { return std::make_unique<BadPass>(argument, misdeed); });
  mlir::PassRegistration<VeilPass>();
}

} // namespace

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "BadPasses", "1", registerBadPasses};
}
