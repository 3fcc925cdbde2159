#include "bench/passes/Inputs.h"

#include "dialect/UtilOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace assay::bench {
namespace {

/// Appends to a module. Every value but a function's condition is an `i32`.
class Writer : public ImplicitLocOpBuilder {
public:
  explicit Writer(ModuleOp module)
      : ImplicitLocOpBuilder(module.getLoc(), module.getContext()), module(module) {}

  util::GlobalOp global(bool isMutable, std::optional<unsigned> value = std::nullopt) {
    setInsertionPointToEnd(module.getBody());
    auto op = util::GlobalOp::create(*this, freshName(), isMutable, getI32Type(),
                                     value ? getI32IntegerAttr(*value) : TypedAttr());
    op.setPrivate();
    return op;
  }

  /// An immutable global with an initializer, which stores what `compute` builds.
  util::GlobalOp computedGlobal(function_ref<Value()> compute) {
    util::GlobalOp op = global(/*isMutable=*/false);
    setInsertionPointToEnd(util::InitializerOp::create(*this).addEntryBlock());
    store(compute(), op);
    util::ReturnOp::create(*this);
    return op;
  }

  /// An immutable global whose value no pass can know.
  util::GlobalOp hiddenGlobal() {
    return computedGlobal(
        [&] { return util::UnfoldableConstantOp::create(*this, getI32IntegerAttr(1)); });
  }

  /// Starts a public function, and returns its arguments: a number and a condition.
  std::pair<Value, Value> function() {
    setInsertionPointToEnd(module.getBody());
    FunctionType type = getFunctionType({getI32Type(), getI1Type()}, getI32Type());
    Block *entry = func::FuncOp::create(*this, freshName(), type).addEntryBlock();
    setInsertionPointToEnd(entry);
    return {entry->getArgument(0), entry->getArgument(1)};
  }

  /// Adds a block to the current function, without moving into it.
  Block *block(unsigned arguments = 0) {
    Block *added = &getBlock()->getParent()->emplaceBlock();
    for (unsigned i = 0; i < arguments; ++i)
      added->addArgument(getI32Type(), getLoc());
    return added;
  }

  Value constant(unsigned value) {
    return arith::ConstantOp::create(*this, getI32IntegerAttr(value));
  }
  Value add(Value a, Value b) { return arith::AddIOp::create(*this, a, b); }
  Value multiply(Value a, Value b) { return arith::MulIOp::create(*this, a, b); }
  Value isPositive(Value a) {
    return arith::CmpIOp::create(*this, arith::CmpIPredicate::sgt, a, constant(0));
  }
  Value load(util::GlobalOp from) { return util::GlobalLoadOp::create(*this, from); }
  void store(Value value, util::GlobalOp to) { util::GlobalStoreOp::create(*this, value, to); }
  void finish(Value result) { func::ReturnOp::create(*this, result); }

  Value chain(Value start, unsigned ops) {
    Value sum = start;
    for (unsigned i = 0; i < ops; ++i)
      sum = add(sum, start);
    return sum;
  }

private:
  std::string freshName() { return "s" + std::to_string(symbols++); }

  ModuleOp module;
  unsigned symbols = 0;
};

} // namespace

void buildMixedGlobals(ModuleOp module, unsigned globals) {
  Writer w(module);
  for (unsigned group = 0; group < globals / 8; ++group) {
    util::GlobalOp storedConstant = w.computedGlobal([&] { return w.constant(group); });
    util::GlobalOp source = w.hiddenGlobal();
    util::GlobalOp copy = w.computedGlobal([&] { return w.load(source); });
    util::GlobalOp neverStored = w.global(/*isMutable=*/true, group);
    util::GlobalOp neverLoaded = w.global(/*isMutable=*/true, group);
    util::GlobalOp variable = w.global(/*isMutable=*/true, group);
    auto notInlined = [&] {
      util::GlobalOp op = w.global(/*isMutable=*/false, group);
      op.setInliningPolicyAttr(w.getAttr<util::InlineNeverAttr>());
      return op;
    };
    util::GlobalOp original = notInlined();
    util::GlobalOp duplicate = notInlined();

    Value sum = w.function().first;
    for (util::GlobalOp loaded : {storedConstant, copy, neverStored, variable, original, duplicate})
      sum = w.add(sum, w.load(loaded));
    w.store(sum, neverLoaded);
    w.store(sum, variable);
    w.finish(sum);
  }
}

void buildChainedGlobals(ModuleOp module, unsigned globals) {
  Writer w(module);
  util::GlobalOp last = w.global(/*isMutable=*/false, 1);
  for (unsigned i = 1; i < globals; ++i) {
    last = w.computedGlobal([&] {
      Value previous = w.load(last);
      return w.add(previous, w.constant(1));
    });
  }
  w.function();
  w.finish(w.load(last));
}

void buildTreesOnGlobals(ModuleOp module, unsigned globals) {
  Writer w(module);
  for (unsigned i = 0; i < globals; ++i) {
    util::GlobalOp global = w.global(/*isMutable=*/false, i);
    Value argument = w.function().first;
    Value root = w.load(global);
    w.finish(w.add(argument, w.multiply(w.add(root, w.constant(3)), root)));
  }
}

void buildConstantChain(ModuleOp module, unsigned ops) {
  Writer w(module);
  w.function();
  w.finish(w.chain(w.constant(1), ops));
}

void buildChainOnGlobal(ModuleOp module, unsigned ops) {
  Writer w(module);
  util::GlobalOp global = w.hiddenGlobal();
  w.function();
  w.finish(w.chain(w.load(global), ops));
}

void buildHalfDeadChain(ModuleOp module, unsigned ops) {
  Writer w(module);
  Value middle = w.chain(w.function().first, ops / 2);
  w.chain(middle, ops / 2);
  w.finish(middle);
}

void buildChainBeforeBranch(ModuleOp module, unsigned ops) {
  Writer w(module);
  auto [argument, condition] = w.function();
  Value sum = w.chain(argument, ops);
  Block *used = w.block();
  Block *unused = w.block();
  cf::CondBranchOp::create(w, condition, used, unused);
  w.setInsertionPointToEnd(used);
  w.finish(sum);
  w.setInsertionPointToEnd(unused);
  w.finish(argument);
}

void buildDiamonds(ModuleOp module, unsigned blocks) {
  Writer w(module);
  auto [argument, condition] = w.function();
  Value value = argument;
  for (unsigned i = 0; i < blocks / 4; ++i) {
    Block *left = w.block();
    Block *right = w.block();
    Block *unreachable = w.block();
    Block *join = w.block(3);
    Value other = w.add(value, argument);
    cf::CondBranchOp::create(w, condition, left, right);
    for (auto [arm, factor] : {std::pair{left, value}, {right, other}, {unreachable, value}}) {
      w.setInsertionPointToEnd(arm);
      Value product = w.multiply(factor, argument);
      cf::BranchOp::create(w, join, ValueRange{product, argument, w.add(product, product)});
    }
    w.setInsertionPointToEnd(join);
    value = w.add(join->getArgument(0), join->getArgument(1));
  }
  w.finish(value);
}

void buildLoopsWithFarUses(ModuleOp module, unsigned blocks) {
  Writer w(module);
  util::GlobalOp output = w.global(/*isMutable=*/true, 0);
  auto [argument, condition] = w.function();
  SmallVector<Value> values;
  for (unsigned i = 0; i < blocks / 2; ++i)
    values.push_back(w.multiply(argument, w.constant(i)));
  for (Value value : values) {
    Block *loop = w.block();
    Block *exit = w.block();
    cf::BranchOp::create(w, loop);
    w.setInsertionPointToEnd(loop);
    w.store(value, output);
    cf::CondBranchOp::create(w, condition, loop, exit);
    w.setInsertionPointToEnd(exit);
    w.store(value, output);
  }
  w.finish(argument);
}

void buildWideSwitch(ModuleOp module, unsigned cases) {
  Writer w(module);
  const Value argument = w.function().first;
  Block *entry = w.getBlock();
  SmallVector<int32_t> numbers;
  SmallVector<Block *> targets;
  const SmallVector<Value> passed{argument, argument};
  for (unsigned i = 0; i <= cases; ++i) {
    w.setInsertionPointToEnd(entry);
    const Value factor = w.constant(i);
    numbers.push_back(static_cast<int32_t>(i));
    w.setInsertionPointToEnd(targets.emplace_back(w.block(2)));
    w.finish(w.multiply(targets.back()->getArgument(0), factor));
  }
  w.setInsertionPointToEnd(entry);
  cf::SwitchOp::create(w, argument, targets.front(), passed, ArrayRef(numbers).drop_front(),
                       ArrayRef(targets).drop_front(), SmallVector<ValueRange>(cases, passed));
}

void buildNestedIfs(ModuleOp module, unsigned ifs) {
  constexpr unsigned nests = 100;
  Writer w(module);
  util::GlobalOp input = w.hiddenGlobal();
  util::GlobalOp output = w.global(/*isMutable=*/true, 0);
  output.setPublic();
  for (unsigned nest = 0; nest < nests; ++nest) {
    const auto [argument, condition] = w.function();
    Block *entry = w.getBlock();
    const Value root = w.load(input);
    Value value = argument;
    for (unsigned level = 0; level <= ifs / nests; ++level) {
      w.add(value, value);
      value = w.add(value, w.multiply(root, w.add(w.constant(level), w.constant(1))));
      w.setInsertionPointToStart(scf::IfOp::create(w, condition).thenBlock());
    }
    w.store(value, output);
    w.setInsertionPointToEnd(entry);
    w.finish(argument);
  }
}

void buildGuardedFlags(ModuleOp module, unsigned globals) {
  Writer w(module);
  util::GlobalOp last = w.global(/*isMutable=*/false, 1);
  for (unsigned i = 1; i < globals; ++i) {
    util::GlobalOp next = w.global(/*isMutable=*/true);
    w.setInsertionPointToEnd(util::InitializerOp::create(w).addEntryBlock());
    auto guard = scf::IfOp::create(w, w.isPositive(w.load(last)));
    util::ReturnOp::create(w);
    w.setInsertionPointToStart(guard.thenBlock());
    w.store(w.constant(i), next);
    last = next;
  }
  w.function();
  w.finish(w.load(last));
}

void buildDecidedDiamonds(ModuleOp module, unsigned blocks) {
  Writer w(module);
  util::GlobalOp flag = w.global(/*isMutable=*/false, 1);
  const auto [argument, condition] = w.function();
  Value value = w.load(flag);
  for (unsigned i = 0; i < blocks / 3; ++i) {
    Block *taken = w.block();
    Block *loop = w.block();
    Block *join = w.block(1);
    cf::CondBranchOp::create(w, w.isPositive(value), taken, loop);
    w.setInsertionPointToEnd(taken);
    cf::BranchOp::create(w, join, w.add(value, w.constant(1)));
    w.setInsertionPointToEnd(loop);
    cf::CondBranchOp::create(w, condition, loop, join, argument);
    w.setInsertionPointToEnd(join);
    value = join->getArgument(0);
  }
  w.finish(value);
}

} // namespace assay::bench
