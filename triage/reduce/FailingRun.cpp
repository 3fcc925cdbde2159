#include "triage/reduce/FailingRun.h"

#include "harness/input/AnyOps.h"
#include "interpreter/machine/Value.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Types.h"
#include "triage/Origins.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace assay::reduce {
namespace {

namespace ml = mlir::ml_program;
using mlir::Operation;

constexpr int64_t mostElements = 256;
constexpr Limits runLimits = {.fuel = 10'000'000};

/// Instruments the module to store each value in a new private global, right after its definition.
/// Returns the origin of the value that each global records.
llvm::DenseMap<mlir::StringAttr, mlir::Location> recordValues(mlir::ModuleOp module) {
  llvm::SmallVector<mlir::Value> watched;
  module.walk([&](mlir::Block *block) {
    // The region of a `vector.mask` may hold only one op.
    if (mlir::isa<mlir::ModuleOp>(block->getParentOp()) ||
        block->getParentOp()->getName().getStringRef() == "vector.mask")
      return;
    llvm::append_range(watched, block->getArguments());
    for (Operation &op : block->without_terminator())
      llvm::append_range(watched, op.getResults());
  });

  llvm::DenseMap<mlir::StringAttr, mlir::Location> origins;
  mlir::OpBuilder builder(module.getContext());
  for (mlir::Value value : watched) {
    const mlir::Type type = value.getType();
    if (!hasConstants(type))
      continue;
    const std::string name = "assay.seen." + std::to_string(origins.size());
    builder.setInsertionPointToEnd(
        value.getParentRegion()->getParentOfType<mlir::ModuleOp>().getBody());
    auto global = ml::GlobalOp::create(builder, value.getLoc(), name, type, /*is_mutable=*/true,
                                       builder.getZeroAttr(type), builder.getStringAttr("private"));
    builder.setInsertionPointAfterValue(value);
    ml::GlobalStoreOp::create(builder, value.getLoc(), mlir::SymbolRefAttr::get(global), value);
    origins.try_emplace(global.getSymNameAttr(), originOf(value));
  }
  return origins;
}

bool isInteger(core::ScalarType type) { return type == core::ScalarType::integer(type.width()); }

/// Converts `datum` to `type`, or gives zero where there is no conversion.
InterfaceValue convert(InterfaceValue datum, core::BoundaryType type) {
  InterfaceValue zero = InterfaceValue::zero(type);
  zero.readOnly = zero.form == datum.form ? datum.readOnly : std::nullopt;
  if (datum.value.isPoison() && datum.form == zero.form && !zero.view)
    return {datum.form, Value::poison(type.scalar)};
  if (datum.value.isPoison())
    return zero;
  if (!datum.view && !zero.view && datum.form == zero.form && isInteger(datum.value.type) &&
      isInteger(type.scalar))
    return {datum.form, {type.scalar, datum.value.bits.sextOrTrunc(type.scalar.width())}};
  const bool fits = datum.value.type == type.scalar && datum.form == zero.form;
  if (fits)
    zero.value = std::move(datum.value);
  return zero;
}

} // namespace

bool hasConstants(mlir::Type type) {
  if (auto vector = mlir::dyn_cast<mlir::VectorType>(type); vector && vector.isScalable())
    return false;
  if (auto tensor = mlir::dyn_cast<mlir::RankedTensorType>(type); tensor && tensor.getEncoding())
    return false;
  if (mlir::isa<mlir::VectorType, mlir::RankedTensorType>(type)) {
    const auto shaped = mlir::cast<mlir::ShapedType>(type);
    if (!shaped.hasStaticShape() ||
        llvm::any_of(shaped.getShape(), [](int64_t size) { return size > mostElements; }) ||
        shaped.getNumElements() > mostElements)
      return false;
    type = shaped.getElementType();
  }
  return type.isSignlessIntOrIndexOrFloat();
}

FailingRun::FailingRun(mlir::ModuleOp module, llvm::StringRef text, const Semantics &semantics,
                       const Model &model)
    : semantics(semantics), model(model) {
  if (text.empty())
    return;
  program = lowerModule(*expanded.emplace(module, semantics, model), semantics, model);
  interface = Interface::of(program, model);
  scenario = llvm::expectedToOptional(parseScenario(text, program, interface));
  if (scenario)
    watchValues(module, text);
}

void FailingRun::watchValues(mlir::ModuleOp module, llvm::StringRef text) {
  module.getContext()->loadDialect<ml::MLProgramDialect, mlir::ub::UBDialect>();
  const mlir::OwningOpRef<mlir::ModuleOp> watched = module.clone();
  const llvm::DenseMap<mlir::StringAttr, mlir::Location> origins = recordValues(*watched);
  const ExpandedModule watchedExpanded(*watched, semantics, model);
  const core::Program lowered = lowerModule(*watchedExpanded, semantics, model);
  const Interface watchedInterface = Interface::of(lowered, model);
  // The stores may keep a definition from applying, and so change the interface.
  const std::optional<Scenario> same =
      llvm::expectedToOptional(parseScenario(text, lowered, watchedInterface));
  if (!same)
    return;

  Runner runner(lowered, watchedInterface);
  runner.replay(*same, {}, runLimits);
  for (const auto [id, global] : llvm::enumerate(lowered.globals)) {
    const auto origin = origins.find(symbolNameOf(global.op));
    if (origin == origins.end())
      continue;
    Value value = runner.read(id);
    // Copy the elements: they may point into `lowered`, which is about to be destroyed.
    if (const std::optional<int64_t> length = global.length(); length && !value.isPoison()) {
      Elements elements(Value::zero(global.type.element()));
      for (const int64_t position : llvm::seq(*length))
        elements.set(position, {elements.type(), value.elements->at(position).bits});
      value = Value::array(std::move(elements), *length);
    }
    values.try_emplace(origin->second, std::move(value));
  }
}

mlir::Attribute FailingRun::valueOf(mlir::Value value) const {
  const mlir::Type type = value.getType();
  if (!hasConstants(type))
    return nullptr;
  const auto found = values.find(originOf(value));
  const RegisterTypes types = registerTypesOf(type, model);
  if (found == values.end() || types.size() != 1 || found->second.type != types.front())
    return mlir::Builder(type.getContext()).getZeroAttr(type);
  const Value &seen = found->second;
  if (seen.isPoison())
    return mlir::ub::PoisonAttr::get(type.getContext());
  return attributeOf(seen, type);
}

Operation *FailingRun::opOf(llvm::StringRef symbol) const {
  const core::Symbol *found = program.findSymbol(symbol);
  return found ? found->op : nullptr;
}

InterfaceValue FailingRun::argumentFor(mlir::BlockArgument argument, core::BoundaryType type,
                                       uint32_t entry, const InterfaceValues &given) const {
  for (const mlir::BlockArgument old :
       opOf(interface.entries[entry].name)->getRegion(0).getArguments())
    if (old.getLoc() == argument.getLoc()) {
      const InterfaceValue &datum = given[old.getArgNumber()];
      return old.getType() == argument.getType() ? datum : convert(datum, type);
    }
  // A new poison argument would break an assumption that the counterexample kept.
  const auto seen = values.find(argument.getLoc());
  return seen == values.end() || seen->second.isPoison() ? InterfaceValue::zero(type)
                                                         : convert({.value = seen->second}, type);
}

std::optional<InterfaceValues> FailingRun::adaptArguments(Operation *edited, uint32_t entry,
                                                          const InterfaceValues &given) const {
  auto function = mlir::dyn_cast_if_present<mlir::FunctionOpInterface>(edited);
  const std::optional<core::Signature> signature =
      function ? signatureOf(typeOfFunction(function), model) : std::nullopt;
  if (!signature)
    return std::nullopt;
  InterfaceValues arguments;
  for (const auto [argument, type] :
       llvm::zip(function.getFunctionBody().getArguments(), signature->arguments))
    arguments.push_back(argumentFor(argument, type, entry, given));
  return arguments;
}

std::string FailingRun::adaptScenario(mlir::ModuleOp edited) const {
  if (!scenario)
    return "";
  llvm::DenseMap<mlir::Location, Operation *> symbols;
  const ExpandedModule editedExpanded(edited, semantics, model);
  (*editedExpanded).walk([&](mlir::SymbolOpInterface symbol) {
    symbols[symbol.getLoc()] = symbol;
  });
  const auto counterpart = [&](llvm::StringRef name) {
    Operation *old = opOf(name);
    return old ? symbols.lookup(old->getLoc()) : nullptr;
  };
  const auto dropWritesToNothing = [&](std::vector<Write> &writes) {
    llvm::erase_if(writes, [&](const Write &write) {
      return write.handle <= interface.publicGlobals.size() &&
             !counterpart(interface.publicGlobals[write.handle - 1].name);
    });
  };
  const auto argumentsOf = [&](const auto &call) {
    return adaptArguments(counterpart(interface.entries[call.entry].name), call.entry,
                          call.arguments);
  };
  const auto adaptReplies = [&](std::vector<Reply> &replies) {
    llvm::erase_if(replies, [&](const Reply &reply) { return !counterpart(reply.callee); });
    for (Reply &reply : replies) {
      dropWritesToNothing(reply.writes);
      for (const Callback &callback : std::exchange(reply.callbacks, {}))
        if (std::optional<InterfaceValues> arguments = argumentsOf(callback))
          reply.callbacks.push_back({callback.entry, std::move(*arguments)});
    }
  };

  Scenario fitted = *scenario;
  adaptReplies(fitted.startUpReplies);
  fitted.calls.clear();
  std::vector<Write> writes;
  for (const Call &call : scenario->calls) {
    llvm::append_range(writes, call.writes);
    std::optional<InterfaceValues> arguments = argumentsOf(call);
    if (!arguments)
      continue;
    Call &kept = fitted.calls.emplace_back(
        Call{std::exchange(writes, {}), call.entry, std::move(*arguments), call.replies});
    dropWritesToNothing(kept.writes);
    adaptReplies(kept.replies);
  }
  return spell(fitted, interface);
}

mlir::TypedAttr attributeOf(const Value &value, mlir::Type type) {
  if (const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type)) {
    llvm::SmallVector<mlir::Attribute> elements;
    for (const int64_t position : llvm::seq(shaped.getNumElements()))
      elements.push_back(attributeOf(value.elements->at(position), shaped.getElementType()));
    return mlir::DenseElementsAttr::get(shaped, elements);
  }
  if (auto real = mlir::dyn_cast<mlir::FloatType>(type))
    return mlir::FloatAttr::get(type, llvm::APFloat(real.getFloatSemantics(), value.bits));
  return mlir::IntegerAttr::get(
      type,
      type.isIndex() ? value.bits.sext(mlir::IndexType::kInternalStorageBitWidth) : value.bits);
}

} // namespace assay::reduce
