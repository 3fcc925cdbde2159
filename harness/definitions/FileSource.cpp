#include "harness/definitions/FileSource.h"

#include "harness/definitions/Template.h"
#include "harness/input/FirstError.h"
#include "interpreter/semantics/Expander.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::definitions {
namespace {

using namespace mlir;

llvm::Error isForOtherTypes() { return llvm::createStringError("is for other types"); }

/// A copy of a probe, in which a definition replaces the op.
struct Draft {
  explicit Draft(ModuleOp probe)
      : module(probe.clone()), function(cast<func::FuncOp>(module->getBody()->back())),
        op(&function.front().front()), builder(op) {}

  func::FuncOp holeOf(unsigned region) {
    return module->lookupSymbol<func::FuncOp>((regionHole + Twine(region)).str());
  }
  void addSymbol(Operation *symbol) { module->getBody()->push_front(symbol); }

  llvm::Error replaceOp(ValueRange results) {
    if (results.getTypes() != op->getResultTypes())
      return isForOtherTypes();
    op->replaceAllUsesWith(results);
    op->erase();
    return llvm::Error::success();
  }

  /// Takes the body of `body`, and copies the helpers that `written` names.
  void replaceFunction(func::FuncOp body, func::FuncOp written) {
    function.getBody().takeBody(body.getBody());
    function.setType(
        builder.getFunctionType(function.front().getArgumentTypes(), body.getResultTypes()));
    SymbolTableCollection symbols;
    for (Operation *helper :
         findNamedSymbols(written, written->getParentOfType<ModuleOp>(), symbols))
      if (!module->lookupSymbol(symbolNameOf(helper)))
        addSymbol(helper->clone());
  }

  OwningOpRef<ModuleOp> module;
  func::FuncOp function;
  Operation *op;
  OpBuilder builder;
};

/// The constant for an argument that stands for an attribute. An `i1` may ask whether a flag is
/// set.
TypedAttr constantFor(Attribute value, Type type) {
  if (type.isInteger(1) && (!value || isa<UnitAttr>(value)))
    return IntegerAttr::get(type, value ? -1 : 0);
  if (const auto array = dyn_cast_if_present<DenseArrayAttr>(value);
      array && !array.getElementType().isInteger(1))
    value = DenseElementsAttr::getFromRawBuffer(
        RankedTensorType::get(array.getSize(), array.getElementType()), array.getRawData());
  return value ? convertNumber(value, type) : nullptr;
}

/// Binds the variables to the types of the op's operands, results and regions.
bool matchSignature(func::FuncOp written, Draft &draft, TypeBindings &bindings) {
  SmallVector<Type> operands, regions;
  for (const auto [number, type] : llvm::enumerate(written.getArgumentTypes()))
    if (!written.getArgAttr(number, attributeMark))
      (written.getArgAttr(number, regionMark) ? regions : operands).push_back(type);
  if (!bindings.match(operands, draft.op->getOperandTypes()) ||
      !bindings.match(written.getResultTypes(), draft.op->getResultTypes()) ||
      regions.size() != draft.op->getNumRegions() || draft.op->getNumSuccessors() != 0)
    return false;
  for (const auto [number, type] : llvm::enumerate(regions)) {
    const auto pattern = cast<FunctionType>(type);
    func::FuncOp hole = draft.holeOf(number);
    // An empty region does nothing.
    if (!bindings.match(pattern.getInputs(), hole ? hole.getArgumentTypes() : ArrayRef<Type>()) ||
        !bindings.match(pattern.getResults(), hole ? hole.getResultTypes() : ArrayRef<Type>()))
      return false;
  }
  // An attribute may be all that binds a variable. Otherwise its value is converted.
  for (const auto [number, type] : llvm::enumerate(written.getArgumentTypes()))
    if (const auto name = written.getArgAttrOfType<StringAttr>(number, attributeMark))
      if (const auto value = dyn_cast_if_present<TypedAttr>(attributeOf(draft.op, name)))
        bindings.match(type, value.getType());
  return true;
}

llvm::Error applyFunction(const Definition &definition, func::FuncOp written, Draft &draft) {
  TypeBindings bindings(definition.variables);
  OwningOpRef<func::FuncOp> body =
      matchSignature(written, draft, bindings) ? bindings.specialize(written) : nullptr;
  if (!body)
    return isForOtherTypes();
  Block &entry = body->front();
  OpBuilder builder(written.getContext());
  unsigned position = 0, region = 0;
  for (const auto [number, type] : llvm::enumerate(written.getArgumentTypes())) {
    const auto name = written.getArgAttrOfType<StringAttr>(number, attributeMark);
    if (!name && !written.getArgAttr(number, regionMark)) {
      position += bindings.substitute(type)->size();
      continue;
    }
    BlockArgument argument = entry.getArgument(position);
    if (name) {
      TypedAttr value = constantFor(attributeOf(draft.op, name), argument.getType());
      if (!value)
        return llvm::createStringError(llvm::formatv("needs the attribute '{0}' as a constant {1}",
                                                     name.getValue(), argument.getType()));
      builder.setInsertionPointToStart(&entry);
      // `arith` has no constants with a sign.
      if (const auto number = dyn_cast<IntegerAttr>(value); number && value.getType().isInteger())
        value = IntegerAttr::get(builder.getIntegerType(number.getValue().getBitWidth()),
                                 number.getValue());
      Value constant = arith::ConstantOp::create(builder, argument.getLoc(), value);
      if (constant.getType() != argument.getType())
        constant = UnrealizedConversionCastOp::create(builder, argument.getLoc(),
                                                      argument.getType(), constant)
                       .getResult(0);
      argument.replaceAllUsesWith(constant);
    } else {
      const func::FuncOp hole = draft.holeOf(region++);
      for (Operation *call : llvm::make_early_inc_range(argument.getUsers())) {
        builder.setInsertionPoint(call);
        if (hole)
          call->replaceAllUsesWith(func::CallOp::create(builder, call->getLoc(), hole,
                                                        call->getOperands().drop_front()));
        call->erase();
      }
    }
    entry.eraseArgument(position);
  }
  draft.replaceFunction(*body, written);
  return llvm::Error::success();
}

llvm::Error applyRunsOnce(Draft &draft) {
  func::FuncOp hole = draft.op->getNumRegions() == 1 ? draft.holeOf(0) : nullptr;
  if (!hole || (hole.getNumArguments() != 0 &&
                !llvm::equal(hole.getArgumentTypes(), draft.op->getOperandTypes())))
    return llvm::createStringError("needs one region, which takes the operands or nothing");
  return draft.replaceOp(
      func::CallOp::create(draft.builder, draft.op->getLoc(), hole,
                           draft.op->getOperands().take_front(hole.getNumArguments()))
          .getResults());
}

/// The name under which the environment knows an input or an output, such as `toy.put{port =
/// 1}(i8)`.
std::string nameAtBoundary(const Definition &definition, Operation *op) {
  NamedAttrList attributes = ownAttributesOf(op);
  for (const StringRef ignored : definition.ignored.keys())
    attributes.erase(ignored);
  std::string name = op->getName().getStringRef().str();
  if (!attributes.empty())
    name += llvm::formatv("{0}", Attribute(attributes.getDictionary(op->getContext())));
  name += llvm::formatv("({0})", llvm::iterator_range(op->getOperandTypes()));
  if (op->getNumResults() != 0)
    name += llvm::formatv(" -> {0}", llvm::iterator_range(op->getResultTypes()));
  return name;
}

llvm::Error applyBoundary(const Definition &definition, Draft &draft) {
  Operation *op = draft.op;
  OpBuilder &builder = draft.builder;
  const std::string name = nameAtBoundary(definition, op);
  if (op->getNumRegions() != 0 || op->getNumSuccessors() != 0)
    return llvm::createStringError("is for an op without regions");
  if (definition.kind == DefinitionKind::FixedInput) {
    if (op->getNumOperands() != 0 || op->getNumResults() != 1)
      return llvm::createStringError("is for an op with no operand and one result");
    const Type type = op->getResult(0).getType();
    OpBuilder detached(op->getContext());
    auto global = ml_program::GlobalOp::create(
        detached, op->getLoc(), name, type, /*is_mutable=*/false,
        ml_program::ExternAttr::get(op->getContext(), type), builder.getStringAttr("public"));
    draft.addSymbol(global);
    return draft.replaceOp(ml_program::GlobalLoadConstOp::create(builder, op->getLoc(), type,
                                                                 SymbolRefAttr::get(global))
                               ->getResults());
  }
  if (definition.kind == DefinitionKind::Output) {
    builder.create(op->getLoc(), builder.getStringAttr(outputOpName), op->getOperands(), {},
                   builder.getNamedAttr("name", builder.getStringAttr(name)));
    return draft.replaceOp({});
  }
  const ValueRange arguments = op->getOperands();
  auto external = func::FuncOp::create(op->getLoc(), name,
                                       builder.getFunctionType(arguments, op->getResultTypes()));
  external.setPrivate();
  external->setAttr(inputMark, builder.getUnitAttr());
  draft.addSymbol(external);
  return draft.replaceOp(
      func::CallOp::create(builder, op->getLoc(), external, arguments).getResults());
}

llvm::Error applyArgument(const Definition &definition, func::FuncOp written, Draft &draft) {
  TypeBindings bindings(definition.variables);
  OwningOpRef<func::FuncOp> body =
      bindings.match(written.getResultTypes(), draft.function.getResultTypes())
          ? bindings.specialize(written)
          : nullptr;
  if (!body)
    return isForOtherTypes();
  draft.replaceFunction(*body, written);
  return llvm::Error::success();
}

/// Applies one PDL pattern, and folds nothing.
class PatternTransform : public Transform {
public:
  PatternTransform(const DefinitionFile &file, size_t position) : file(file), position(position) {}

  TransformResult apply(ModuleOp input) override {
    MLIRContext &context = *input.getContext();
    context.loadDialect<pdl_interp::PDLInterpDialect>();
    // The pattern names the ops that it makes only as strings.
    context.loadAllAvailableDialects();
    OwningOpRef<ModuleOp> patterns = ModuleOp::create(input.getLoc());
    patterns->push_back(std::next(file.moduleIn(context)->begin(), position)->clone());
    OwningOpRef<ModuleOp> output = input.clone();
    walkAndApplyPatterns(*output, RewritePatternSet(PDLPatternModule(std::move(patterns))));
    if (const std::string error = findVerifierError(*output); !error.empty())
      return TransformResult::invalid("makes invalid IR", error);
    return TransformResult::done(std::move(output));
  }

private:
  const DefinitionFile &file;
  size_t position;
};

} // namespace

ArrayRef<Definition> FileSource::definitionsOf(StringRef opName) const {
  const auto found = file.byOp.find(opName);
  return found == file.byOp.end() ? ArrayRef<Definition>() : ArrayRef(found->second);
}

// MLIR's interpreter of patterns crashes on one that does not suit the op, so it runs in a worker.
TransformResult FileSource::applyPattern(const Definition &definition, ModuleOp probe) const {
  const auto factory = [&](MLIRContext &) -> llvm::Expected<std::unique_ptr<Transform>> {
    return std::make_unique<PatternTransform>(file, definition.position);
  };
  return IsolatedTransform(factory, contexts, limits).apply(probe);
}

Answer FileSource::answerOne(ModuleOp probe, ModuleOp written, const Model &model) const {
  using enum DefinitionKind;
  auto function = dyn_cast<func::FuncOp>(probe.getBody()->back());
  if (!function)
    return Answer::kept("an op that stands in a module can only have an alias");
  Operation *op = &function.front().front();
  const bool isOfType = isa<func::ReturnOp>(op);
  std::vector<std::string> problems;
  for (const Definition &definition : definitionsOf(isOfType ? "" : op->getName().getStringRef())) {
    if (std::string uncovered = isOfType ? "" : definition.findUncovered(op); !uncovered.empty()) {
      problems.push_back(std::move(uncovered));
      continue;
    }
    if (std::string exit = definition.findUncoveredExit(op); !exit.empty()) {
      problems.push_back(std::move(exit));
      continue;
    }
    Draft draft(probe);
    auto source = dyn_cast<func::FuncOp>(*std::next(written.begin(), definition.position));
    const auto apply = [&]() -> llvm::Error {
      switch (definition.kind) {
      case Function:
        return applyFunction(definition, source, draft);
      case Argument:
        return applyArgument(definition, source, draft);
      case RunsOnce:
        return applyRunsOnce(draft);
      case Input:
      case FixedInput:
      case Output:
        return applyBoundary(definition, draft);
      case Pattern: {
        if (op->getNumRegions() != 0 || op->getNumSuccessors() != 0)
          return llvm::createStringError(
              "is a pattern, which cannot describe a region or a successor");
        TransformResult result = applyPattern(definition, probe);
        draft.module = std::move(result.module);
        return draft.module ? llvm::Error::success() : llvm::createStringError(result.reason);
      }
      case Alias:
        return llvm::createStringError("is an alias that leads back to the op");
      case Pure:
        return llvm::createStringError("is for an op with results, and without regions or memrefs");
      }
      llvm_unreachable("every kind is handled");
    };
    if (llvm::Error error = apply()) {
      problems.push_back(definition.place + " " + llvm::toString(std::move(error)));
      continue;
    }
    // An argument's definition has a type of its own, and so is its own probe.
    const OwningOpRef<ModuleOp> own = isOfType ? ModuleOp::create(probe.getLoc()) : nullptr;
    if (isOfType)
      own.get().push_back(draft.function.clone());
    Answer made =
        answerFrom(isOfType ? *own : probe, TransformResult::done(std::move(draft.module)), model,
                   /*mayKeepSubject=*/isOfType);
    if (made.definition)
      return made;
    problems.push_back(definition.place + ": " + made.why);
  }
  return Answer::kept(llvm::join(problems, "; "));
}

std::vector<Answer> FileSource::answer(ArrayRef<ModuleOp> probes, const Model &model) const {
  MLIRContext &context = *probes.front()->getContext();
  context.loadDialect<arith::ArithDialect, ml_program::MLProgramDialect>();
  const OwningOpRef<ModuleOp> written = file.moduleIn(context);
  std::vector<Answer> answers;
  for (const ModuleOp probe : probes)
    answers.push_back(written ? answerOne(probe, *written, model)
                              : Answer::kept("the file does not survive MLIR's bytecode"));
  return answers;
}

} // namespace assay::definitions
