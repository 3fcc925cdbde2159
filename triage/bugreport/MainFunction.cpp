#include "triage/bugreport/MainFunction.h"

#include "harness/input/FirstError.h"
#include "interpreter/machine/Value.h"
#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/Scenario.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "triage/bugreport/UpstreamForm.h"
#include "triage/reduce/FailingRun.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Iterators.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace arith = mlir::arith;
namespace func = mlir::func;
namespace memref = mlir::memref;

/// Builds the ops that create the environment's values and perform its writes.
class Materializer {
public:
  Materializer(mlir::ModuleOp module, const Interface &interface,
               mlir::ImplicitLocOpBuilder &builder)
      : module(module), interface(interface), builder(builder) {}

  /// Returns null for a value that it cannot build, such as a memref that starts inside another, is
  /// read-only or changes the element type, or a tensor with poison in it.
  mlir::Value make(const InterfaceValue &datum, mlir::Type type);
  /// The buffer of a global, or null if there is no such `memref.global`.
  mlir::Value global(llvm::StringRef name);
  /// Stores the elements that are not poison. Returns false if the buffer is unsuitable.
  bool write(mlir::Value buffer, const Value &contents);
  bool write(const Write &write);

  /// The indices of an element, by its position in row-major order.
  llvm::SmallVector<mlir::Value> indicesOf(int64_t position, llvm::ArrayRef<int64_t> sizes);

  /// Larger values would make a report that nobody reads.
  static constexpr int64_t mostElements = 256;

private:
  /// The public global or the argument buffer that a handle names, or null.
  mlir::Value bufferOf(uint64_t handle);
  mlir::Value makeBuffer(const InterfaceValue &datum, mlir::MemRefType type);

  mlir::ModuleOp module;
  const Interface &interface;
  mlir::ImplicitLocOpBuilder &builder;
  /// The one-dimensional buffers that were allocated for arguments, in the order of their handles.
  llvm::SmallVector<mlir::Value> buffers;
};

llvm::SmallVector<mlir::Value> Materializer::indicesOf(int64_t position,
                                                       llvm::ArrayRef<int64_t> sizes) {
  llvm::SmallVector<mlir::Value> indices;
  if (!sizes.empty())
    for (const int64_t index : mlir::delinearize(position, core::rowMajorStrides(sizes)))
      indices.push_back(arith::ConstantIndexOp::create(builder, index));
  return indices;
}

mlir::Value Materializer::global(llvm::StringRef name) {
  auto op = module.lookupSymbol<memref::GlobalOp>(name);
  return op ? memref::GetGlobalOp::create(builder, op.getType(), name) : mlir::Value();
}

bool Materializer::write(mlir::Value buffer, const Value &contents) {
  const auto type = mlir::cast<mlir::MemRefType>(buffer.getType());
  if (!type.hasStaticShape() || type.getNumElements() > mostElements)
    return false;
  for (const int64_t position : llvm::seq(type.getNumElements()))
    if (const Value element = contents.elements ? contents.elements->at(position) : contents;
        !element.isPoison()) {
      const mlir::Value stored =
          arith::ConstantOp::create(builder, reduce::attributeOf(element, type.getElementType()));
      memref::StoreOp::create(builder, stored, buffer, indicesOf(position, type.getShape()));
    }
  return true;
}

mlir::Value Materializer::bufferOf(uint64_t handle) {
  const size_t globals = interface.publicGlobals.size();
  if (handle == 0 || handle > globals + buffers.size())
    return nullptr;
  return handle <= globals ? global(interface.publicGlobals[handle - 1].name)
                           : buffers[handle - globals - 1];
}

bool Materializer::write(const Write &given) {
  mlir::Value buffer = bufferOf(given.handle);
  return buffer && buffer.getParentRegion()->isAncestor(builder.getBlock()->getParent()) &&
         write(buffer, given.value);
}

mlir::Value Materializer::makeBuffer(const InterfaceValue &datum, mlir::MemRefType type) {
  const core::ConcreteLayout layout = datum.view ? datum.view->layout : core::ConcreteLayout();
  int64_t length = layout.offset + 1;
  for (const auto [size, stride] : llvm::zip_equal(layout.sizes, layout.strides))
    length += std::clamp<int64_t>(size - 1, 0, mostElements) * std::min(stride, mostElements);
  if (datum.readOnly || layout.base != 0 || length < 1 || length > mostElements)
    return nullptr;

  mlir::Value buffer;
  if (datum.form == InterfaceValue::Form::NewObject) {
    buffer = memref::AllocOp::create(builder, mlir::MemRefType::get(length, type.getElementType()));
    write(buffer, datum.value);
    buffers.push_back(buffer);
  } else if (datum.form == InterfaceValue::Form::Pointer) {
    buffer = bufferOf(datum.value.bits.getZExtValue());
  }
  if (!buffer || buffer.getType() == type)
    return buffer;
  if (mlir::cast<mlir::MemRefType>(buffer.getType()).getElementType() != type.getElementType())
    return nullptr;
  const auto exact = mlir::MemRefType::get(
      layout.sizes, type.getElementType(),
      mlir::StridedLayoutAttr::get(type.getContext(), layout.offset, layout.strides));
  const mlir::Value view = memref::ReinterpretCastOp::create(builder, exact, buffer, layout.offset,
                                                             layout.sizes, layout.strides);
  return exact == type ? view : memref::CastOp::create(builder, type, view);
}

mlir::Value Materializer::make(const InterfaceValue &datum, mlir::Type type) {
  if (const auto complex = mlir::dyn_cast<mlir::ComplexType>(type)) {
    const auto partAt = [&](int64_t position) {
      return make({.value = datum.value.elements->at(position)}, complex.getElementType());
    };
    const mlir::Value real = partAt(0);
    return mlir::complex::CreateOp::create(builder, type, real, partAt(1));
  }
  if (!mlir::getElementTypeOrSelf(type).isIntOrIndexOrFloat())
    return nullptr;
  if (const auto buffer = mlir::dyn_cast<mlir::MemRefType>(type))
    return makeBuffer(datum, buffer);
  if (type.isIntOrIndexOrFloat() && datum.value.isPoison())
    return mlir::ub::PoisonOp::create(builder, type);
  if (type.isIntOrIndexOrFloat())
    return arith::ConstantOp::create(builder, reduce::attributeOf(datum.value, type));
  if (!datum.view ||
      core::countElements(datum.view->layout.sizes).value_or(INT64_MAX) > mostElements)
    return nullptr;
  const mlir::ShapedType exact = mlir::cast<mlir::ShapedType>(type).clone(datum.view->layout.sizes);
  const auto isPoison = [&](int64_t position) {
    return datum.value.elements->at(position).isPoison();
  };
  if (datum.value.isPoison() || llvm::any_of(llvm::seq(exact.getNumElements()), isPoison))
    return nullptr;
  const mlir::Value constant =
      arith::ConstantOp::create(builder, reduce::attributeOf(datum.value, exact));
  return exact == type ? constant : mlir::tensor::CastOp::create(builder, type, constant);
}

/// Builds the ops that print values, each labelled as `addMainFunction` describes.
class NumberPrinter {
public:
  NumberPrinter(mlir::ModuleOp module, mlir::ImplicitLocOpBuilder &builder, Materializer &values,
                llvm::StringRef only)
      : module(module), builder(builder), values(values), only(only) {}

  /// `sizes` gives the shape where the type is dynamic. Unprintable values are skipped.
  void print(mlir::Value value, const llvm::Twine &name, llvm::ArrayRef<int64_t> sizes = {});
  /// Prints a number that identifies an external function, and then its arguments.
  void printCallOf(mlir::func::FuncOp function);
  /// Builds a counter in an external function, and returns how often it was called before.
  mlir::Value countCall(llvm::StringRef function);
  /// Erases what was built only for numbers that were left out.
  void eraseUnused();

  /// Prints all NaNs alike, since the bits of those that arithmetic gives are open.
  bool hidesNaNBits = false;

private:
  void printScalar(mlir::Value value, std::string name);
  void call(llvm::StringRef function, mlir::ValueRange arguments, mlir::Location location);

  mlir::ModuleOp module;
  mlir::ImplicitLocOpBuilder &builder;
  Materializer &values;
  llvm::StringRef only;
  int64_t externals = 0;
};

void NumberPrinter::call(llvm::StringRef function, mlir::ValueRange arguments,
                         mlir::Location location) {
  if (!module.lookupSymbol(function)) {
    auto atEnd = mlir::OpBuilder::atBlockEnd(module.getBody());
    func::FuncOp::create(atEnd, builder.getLoc(), function,
                         builder.getFunctionType(arguments.getTypes(), {}))
        .setPrivate();
  }
  func::CallOp::create(builder, location, function, mlir::TypeRange(), arguments);
}

void NumberPrinter::printScalar(mlir::Value value, std::string name) {
  constexpr unsigned wordBits = 64;
  const mlir::Type type = value.getType();
  if (type.isFloat()) {
    name = llvm::formatv("the bits of {0} ({1})", name, type);
    const mlir::Value number = std::exchange(
        value, arith::BitcastOp::create(
                   builder, builder.getIntegerType(type.getIntOrFloatBitWidth()), value));
    if (hidesNaNBits) {
      name += ", or all ones for a NaN";
      const mlir::Value isNaN =
          arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, number, number);
      value = arith::SelectOp::create(
          builder, isNaN, arith::ConstantIntOp::create(builder, value.getType(), -1), value);
    }
  } else if (!type.isSignlessIntOrIndex()) {
    return;
  }

  const unsigned width = type.isIndex() ? wordBits : type.getIntOrFloatBitWidth();
  const bool isSigned = !type.isFloat() && width > 1 && width <= wordBits;
  for (unsigned low = 0; low < width; low += wordBits) {
    const std::string label =
        width > wordBits ? llvm::formatv("{0}, from bit {1}", name, low) : name;
    if (!only.empty() && label != only)
      continue;
    mlir::Value part = value;
    if (low != 0)
      part = arith::ShRUIOp::create(builder, part,
                                    arith::ConstantIntOp::create(builder, part.getType(), low));
    // Print through `index`, which a pass that converts integer types leaves alone.
    if (!isSigned)
      part = arith::IndexCastUIOp::create(builder, builder.getIndexType(), part);
    else if (!type.isIndex())
      part = arith::IndexCastOp::create(builder, builder.getIndexType(), part);
    const auto meaning = mlir::NameLoc::get(builder.getStringAttr(label));
    call(isSigned ? printSigned : printUnsigned, part, meaning);
    call("printNewline", {}, meaning);
  }
}

void NumberPrinter::print(mlir::Value value, const llvm::Twine &name,
                          llvm::ArrayRef<int64_t> sizes) {
  if (mlir::isa<mlir::ComplexType>(value.getType())) {
    print(mlir::complex::ReOp::create(builder, value), "the real part of " + name);
    return print(mlir::complex::ImOp::create(builder, value), "the imaginary part of " + name);
  }
  const auto type = mlir::dyn_cast<mlir::ShapedType>(value.getType());
  if (!type)
    return printScalar(value, name.str());
  if (!type.hasRank())
    return;
  const bool isBuffer = mlir::isa<mlir::MemRefType>(type);
  for (const unsigned dimension : llvm::seq<unsigned>(type.getRank()))
    if (type.isDynamicDim(dimension))
      printScalar(isBuffer ? memref::DimOp::create(builder, value, dimension).getResult()
                           : mlir::tensor::DimOp::create(builder, value, dimension).getResult(),
                  ("size " + llvm::Twine(dimension) + " of " + name).str());
  if (type.hasStaticShape())
    sizes = type.getShape();
  else if (sizes.empty())
    return;

  const int64_t count =
      std::min(core::countElements(sizes).value_or(0), Materializer::mostElements);
  for (const int64_t position : llvm::seq(count)) {
    const llvm::SmallVector<int64_t> at =
        sizes.empty() ? llvm::SmallVector<int64_t>()
                      : mlir::delinearize(position, core::rowMajorStrides(sizes));
    mlir::Value element;
    if (mlir::isa<mlir::VectorType>(type))
      element = mlir::vector::ExtractOp::create(builder, value, at);
    else if (isBuffer)
      element = memref::LoadOp::create(builder, value, values.indicesOf(position, sizes));
    else
      element = mlir::tensor::ExtractOp::create(builder, value, values.indicesOf(position, sizes));
    printScalar(element, at.empty() ? name.str()
                                    : llvm::formatv("element [{0}] of {1}",
                                                    llvm::iterator_range(at), name.str()));
  }
}

void NumberPrinter::printCallOf(func::FuncOp function) {
  const std::string name = spellName(function.getName());
  printScalar(arith::ConstantIndexOp::create(builder, ++externals),
              "the mark of a call of " + name);
  for (const mlir::BlockArgument argument : function.getArguments())
    print(argument, llvm::formatv("argument {0} of a call of {1}", argument.getArgNumber(), name));
}

mlir::Value NumberPrinter::countCall(llvm::StringRef function) {
  const mlir::Type index = builder.getIndexType();
  const std::string name = ("calls_of_" + function).str();
  auto atStart = mlir::OpBuilder::atBlockBegin(module.getBody());
  memref::GlobalOp::create(atStart, builder.getLoc(), name, builder.getStringAttr("private"),
                           mlir::MemRefType::get({}, index),
                           builder.getZeroAttr(mlir::RankedTensorType::get({}, index)),
                           /*constant=*/false, /*alignment=*/nullptr);
  const mlir::Value cell = values.global(name);
  const mlir::Value count = memref::LoadOp::create(builder, cell, mlir::ValueRange());
  memref::StoreOp::create(
      builder, arith::AddIOp::create(builder, count, arith::ConstantIndexOp::create(builder, 1)),
      cell);
  return count;
}

// Ops of the original module have a location, so they are never erased.
void NumberPrinter::eraseUnused() {
  module.walk<mlir::WalkOrder::PostOrder, mlir::ReverseIterator>([](mlir::Operation *op) {
    if (mlir::isa<mlir::UnknownLoc>(op->getLoc()) && mlir::isOpTriviallyDead(op))
      op->erase();
  });
}

llvm::Error cannotExpress(const llvm::Twine &what) {
  return llvm::createStringError("a main function cannot reproduce " + what);
}

/// The bodies that external functions get always return, and make no call.
llvm::Error checkRepliesArePlain(const Scenario &scenario) {
  std::vector<Reply> replies = scenario.startUpReplies;
  for (const Call &call : scenario.calls)
    llvm::append_range(replies, call.replies);
  for (const Reply &reply : replies)
    if (reply.exits || !reply.callbacks.empty())
      return cannotExpress("a call of @" + spellName(reply.callee) + " that " +
                           (reply.exits ? "ends the program" : "calls back into the module"));
  return llvm::Error::success();
}

bool holdsChosenNaN(const Value &value) {
  if (!value.elements)
    return hasAny(value.taint, core::Taint::ChosenNaN);
  return llvm::any_of(value.elements->changedPositions(), [&](int64_t position) {
    return holdsChosenNaN(value.elements->at(position));
  });
}

/// Compiles a scenario into IR: a main function that makes its calls, and a body for each external
/// function that gives its replies.
class MainBuilder {
public:
  MainBuilder(mlir::ModuleOp module, const Interface &interface, const Scenario &scenario,
              const Trace &trace, llvm::StringRef only)
      : module(module), interface(interface), scenario(scenario), trace(trace),
        builder(mlir::UnknownLoc::get(module.getContext()), module.getContext()),
        values(module, interface, builder), printer(module, builder, values, only) {
    printer.hidesNaNBits = llvm::any_of(
        trace.data, [](const InterfaceValue &datum) { return holdsChosenNaN(datum.value); });
  }

  llvm::Error defineExternals();
  llvm::Error defineMain(llvm::StringRef name, llvm::ArrayRef<std::string> initializers);

private:
  /// The reply to each call of an external function in the input's run. Null stands for zeros.
  llvm::SmallVector<const Reply *> repliesOf(llvm::StringRef external) const;
  llvm::Error defineExternal(func::FuncOp function);
  bool answer(const Reply *reply, func::FuncOp function, llvm::SmallVector<mlir::Value> &results);
  llvm::Error makeCall(const Call &call, const Observation *end);
  void printGlobals(const llvm::Twine &when);

  mlir::ModuleOp module;
  const Interface &interface;
  const Scenario &scenario;
  const Trace &trace;
  mlir::ImplicitLocOpBuilder builder;
  Materializer values;
  NumberPrinter printer;
};

llvm::SmallVector<const Reply *> MainBuilder::repliesOf(llvm::StringRef external) const {
  llvm::SmallVector<const Reply *> found;
  size_t step = 0;
  size_t turn = 0;
  for (const Observation &observation : trace.observations) {
    if (observation.endsStep()) {
      ++step;
      turn = 0;
      continue;
    }
    // A print gets no reply.
    if (observation.external->isPrint)
      continue;
    const std::vector<Reply> &replies =
        step == 0 ? scenario.startUpReplies : scenario.calls[step - 1].replies;
    if (observation.external->name == external)
      found.push_back(turn < replies.size() && replies[turn].callee == external ? &replies[turn]
                                                                                : nullptr);
    ++turn;
  }
  return found;
}

bool MainBuilder::answer(const Reply *reply, func::FuncOp function,
                         llvm::SmallVector<mlir::Value> &results) {
  if (reply &&
      !llvm::all_of(reply->writes, [&](const Write &write) { return values.write(write); }))
    return false;
  const auto entry =
      std::ranges::find(interface.entries, function.getName(), &Interface::Entry::name);
  for (const auto [index, type] : llvm::enumerate(function.getResultTypes()))
    results.push_back(values.make(reply ? reply->results[index]
                                        : InterfaceValue::zero(entry->signature.results[index]),
                                  type));
  return llvm::all_of(results, llvm::identity());
}

llvm::Error MainBuilder::defineExternal(func::FuncOp function) {
  const std::string name = function.getName().str();
  builder.setInsertionPointToStart(function.addEntryBlock());
  printer.printCallOf(function);
  printGlobals("at a call of " + spellName(name));

  llvm::SmallVector<mlir::Value> results;
  bool canAnswer = answer(nullptr, function, results);
  if (const llvm::SmallVector<const Reply *> replies = repliesOf(name);
      llvm::any_of(replies, llvm::identity())) {
    const mlir::Value count = printer.countCall(name);
    for (const auto [number, reply] : llvm::enumerate(replies)) {
      if (!reply || !canAnswer)
        continue;
      const mlir::Value isNow =
          arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, count,
                                arith::ConstantIndexOp::create(builder, number));
      auto choice = mlir::scf::IfOp::create(builder, function.getResultTypes(), isNow, true, true);
      builder.setInsertionPointToStart(choice.thenBlock());
      llvm::SmallVector<mlir::Value> given;
      if (canAnswer = answer(reply, function, given); !canAnswer)
        break;
      mlir::scf::YieldOp::create(builder, given);
      builder.setInsertionPointToStart(choice.elseBlock());
      mlir::scf::YieldOp::create(builder, results);
      builder.setInsertionPointAfter(choice);
      results = choice.getResults();
    }
  }
  if (!canAnswer)
    return cannotExpress("the external function @" + spellName(name));
  func::ReturnOp::create(builder, results);
  return llvm::Error::success();
}

llvm::Error MainBuilder::defineExternals() {
  for (func::FuncOp function : llvm::to_vector(module.getOps<func::FuncOp>()))
    if (function.isExternal() &&
        std::ranges::count(interface.entries, function.getName(), &Interface::Entry::name))
      if (llvm::Error error = defineExternal(function))
        return error;
  return llvm::Error::success();
}

void MainBuilder::printGlobals(const llvm::Twine &when) {
  for (const Interface::Global &global : interface.publicGlobals)
    if (const mlir::Value buffer = values.global(global.name))
      printer.print(buffer, "global " + spellName(global.name) + " " + when);
}

llvm::Error MainBuilder::makeCall(const Call &call, const Observation *end) {
  const std::string spelling = spell(call, interface);
  auto function = module.lookupSymbol<func::FuncOp>(interface.entries[call.entry].name);
  if (!function ||
      !llvm::all_of(call.writes, [&](const Write &write) { return values.write(write); }))
    return cannotExpress("the call " + spelling);
  llvm::SmallVector<mlir::Value> arguments;
  for (const auto [datum, type] : llvm::zip_equal(call.arguments, function.getArgumentTypes()))
    if (!arguments.emplace_back(values.make(datum, type)))
      return cannotExpress("the arguments of " + spelling);
  auto made = func::CallOp::create(builder, function, arguments);
  if (&call != &scenario.calls.back())
    return llvm::Error::success();

  const auto sizesOf = [](const InterfaceValue &datum) {
    return datum.view ? llvm::ArrayRef(datum.view->layout.sizes) : llvm::ArrayRef<int64_t>();
  };
  for (const auto [index, result] : llvm::enumerate(made.getResults()))
    printer.print(result, llvm::formatv("result {0} of {1}", index, spelling),
                  end ? sizesOf(trace.values(*end)[index]) : llvm::ArrayRef<int64_t>());
  for (const auto [index, argument] : llvm::enumerate(arguments))
    if (mlir::isa<mlir::MemRefType>(argument.getType()))
      printer.print(argument, llvm::formatv("argument {0} after {1}", index, spelling),
                    sizesOf(call.arguments[index]));
  return llvm::Error::success();
}

llvm::Error MainBuilder::defineMain(llvm::StringRef name,
                                    llvm::ArrayRef<std::string> initializers) {
  builder.setInsertionPointToEnd(module.getBody());
  builder.setInsertionPointToStart(
      func::FuncOp::create(builder, name, builder.getFunctionType({}, {})).addEntryBlock());
  for (auto global : module.getOps<memref::GlobalOp>())
    if (global.isExternal()) {
      global.setInitialValueAttr(builder.getUnitAttr());
      global.setConstant(false);
    }
  for (const auto [index, global] : llvm::enumerate(interface.externs)) {
    const auto given = std::ranges::find(scenario.externs, index, &ExternValue::global);
    const mlir::Value buffer = values.global(global.name);
    if (!buffer || !values.write(buffer, given == scenario.externs.end() ? Value::zero(global.type)
                                                                         : given->value))
      return cannotExpress("the extern @" + spellName(global.name));
  }
  for (const std::string &initializer : initializers)
    func::CallOp::create(builder, initializer, mlir::TypeRange());

  const Observation *end =
      trace.outcome.kind == OutcomeKind::Returned ? &trace.observations.back() : nullptr;
  for (const Call &call : scenario.calls)
    if (llvm::Error error = makeCall(call, end))
      return error;
  printGlobals("at the end");
  func::ReturnOp::create(builder);
  printer.eraseUnused();
  return llvm::Error::success();
}

} // namespace

llvm::Expected<RunnableModule> addMainFunction(mlir::ModuleOp input, llvm::StringRef text,
                                               const Semantics &semantics, const Model &model,
                                               llvm::StringRef only) {
  if (ExpandedModule(input, semantics, model).isExpanded())
    return cannotExpress("ops that have only a definition");
  const core::Program program = lowerModule(input, semantics, model);
  if (program.indexWidth != 64)
    return cannotExpress("a run with a narrow 'index'");
  const Interface interface = Interface::of(program, model);
  llvm::Expected<Scenario> scenario = parseScenario(text, program, interface);
  if (!scenario)
    return scenario.takeError();
  if (llvm::Error error = checkRepliesArePlain(*scenario))
    return error;
  Runner runner(program, interface);
  const Trace &trace = runner.replay(*scenario, {}, {.fuel = standaloneFuel});

  input.getContext()
      ->loadDialect<arith::ArithDialect, mlir::complex::ComplexDialect, mlir::scf::SCFDialect,
                    mlir::tensor::TensorDialect, mlir::ub::UBDialect,
                    mlir::vector::VectorDialect>();
  RunnableModule runnable{input.clone(), "main"};
  llvm::Expected<llvm::SmallVector<std::string>> initializers =
      convertToUpstreamForm(*runnable.module);
  if (!initializers)
    return initializers.takeError();
  while (runnable.module->lookupSymbol(runnable.entry))
    runnable.entry += '_';
  MainBuilder builder(*runnable.module, interface, *scenario, trace, only);
  if (llvm::Error error = builder.defineExternals())
    return error;
  if (llvm::Error error = builder.defineMain(runnable.entry, *initializers))
    return error;
  const FirstError error(*input.getContext());
  if (mlir::failed(mlir::verify(*runnable.module)))
    return cannotExpress("this witness: " + error.message());
  return runnable;
}

} // namespace assay
