#include "harness/definitions/Probe.h"

#include "interpreter/semantics/References.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"

namespace assay::definitions {
namespace {

using namespace mlir;

constexpr llvm::StringLiteral holeMark = "assay.hole";

bool isFunctionLike(Operation *op) {
  return op->getNumRegions() == 1 && symbolNameOf(op) && attributeOf(op, "function_type");
}

/// The regions of a global, such as its initial value, go into the probe as they are.
bool isProbedWhole(Operation *op) { return symbolNameOf(op) && !isFunctionLike(op); }

SmallVector<Operation *> exitsOf(Region &region) {
  SmallVector<Operation *> exits;
  for (Block &block : region)
    if (!block.empty() && leavesRegion(&block.back()))
      exits.push_back(&block.back());
  return exits;
}

void addToKey(ProbeKey &key, TypeRange types) {
  for (const Type type : types)
    key.push_back(type.getAsOpaquePointer());
  key.push_back(nullptr);
}

ProbeKey keyOfOpAlone(Operation *op) {
  ProbeKey key = {op->getName().getAsOpaquePointer(),
                  op->getRawDictionaryAttrs().getAsOpaquePointer(),
                  op->getPropertiesAsAttribute().getAsOpaquePointer()};
  addToKey(key, op->getOperandTypes());
  addToKey(key, op->getResultTypes());
  return key;
}

/// One terminator in the probe must stand for all the exits.
bool canHollow(Region &region) {
  const SmallVector<Operation *> exits = exitsOf(region);
  return (!exits.empty() || region.getBlocks().size() <= 1) &&
         llvm::all_equal(llvm::map_range(exits, keyOfOpAlone)) &&
         (exits.empty() || exits.front()->getNumRegions() == 0);
}

/// Visits the operands that become arguments, and each absorbed producer after its own operands.
void traverse(const ProbePlan &plan, Operation *op, function_ref<void(OpOperand &)> onInput,
              function_ref<void(OpOperand &)> onAbsorbed) {
  for (OpOperand &operand : op->getOpOperands()) {
    if (!plan.absorbed.contains(&operand)) {
      onInput(operand);
      continue;
    }
    traverse(plan, operand.get().getDefiningOp(), onInput, onAbsorbed);
    onAbsorbed(operand);
  }
}

/// The attributes of the op's function that may bear on the op, as a rounding mode would. Those of
/// other dialects could make the lowering treat the probe as a kernel or an export.
DictionaryAttr settingsAround(Operation *op) {
  NamedAttrList settings;
  if (auto function = op->getParentOfType<FunctionOpInterface>())
    for (const NamedAttribute attribute : function->getRawDictionaryAttrs())
      if (const auto [prefix, rest] = attribute.getName().strref().split('.');
          (rest.empty() || prefix == op->getName().getDialectNamespace()) &&
          !llvm::is_contained(function->getName().getAttributeNames(), attribute.getName()) &&
          prefix != SymbolTable::getVisibilityAttrName() && !namesSymbol(attribute.getValue()))
        settings.push_back(attribute);
  return settings.getDictionary(op->getContext());
}

SetVector<Operation *> symbolsForProbe(Operation *op, SymbolTableCollection &symbols) {
  SetVector<Operation *> named =
      findNamedSymbols(op, op->getParentOfType<ModuleOp>(), symbols, isFunctionLike);
  named.remove(op);
  return named;
}

/// The loop's other values come from the start of the function, where a lowering leaves them alone.
void replaceByLoop(func::CallOp call) {
  call.getContext()->loadDialect<scf::SCFDialect>();
  auto builder = ImplicitLocOpBuilder::atBlockBegin(call.getLoc(),
                                                    &call->getParentOfType<func::FuncOp>().front());
  SmallVector<Type> types = {builder.getI1Type()};
  llvm::append_range(types, call.getResultTypes());
  const ValueRange unknown =
      UnrealizedConversionCastOp::create(builder, types, ValueRange()).getResults();
  builder.setInsertionPoint(call);
  auto loop = scf::WhileOp::create(
      builder, call.getResultTypes(), call.getOperands(),
      [&](OpBuilder &inner, Location location, ValueRange) {
        scf::ConditionOp::create(inner, location, unknown.front(), unknown.drop_front());
      },
      [&](OpBuilder &inner, Location location, ValueRange) {
        scf::YieldOp::create(inner, location, call.getOperands());
      });
  loop->setAttr(holeMark, builder.getStringAttr(call.getCallee()));
  call->replaceAllUsesWith(loop);
  call.erase();
}

class ProbeBuilder {
public:
  explicit ProbeBuilder(ModuleOp like)
      : builder(like.getContext()), location(builder.getUnknownLoc()),
        module(ModuleOp::create(location)) {
    like.getContext()->loadDialect<func::FuncDialect>();
    // A lowering reads the target and the data layout from these.
    module.get()->setDiscardableAttrs(like->getDiscardableAttrDictionary());
    builder.setInsertionPointToEnd(module->getBody());
  }

  void addNamed(Operation *symbol) {
    if (!isFunctionLike(symbol)) {
      builder.clone(*symbol);
    } else if (isa<FunctionOpInterface>(symbol)) {
      Operation *declaration = builder.cloneWithoutRegions(*symbol);
      // A linkage that suits a definition would not suit its declaration.
      declaration->removeDiscardableAttr("llvm.linkage");
      if (isa<func::FuncOp>(declaration))
        SymbolTable::setSymbolVisibility(declaration, SymbolTable::Visibility::Private);
    } else {
      addHollow(symbol, {}, calleeHole + symbolNameOf(symbol).getValue());
    }
  }

  /// Leaves the builder in the function, and gives its arguments.
  ValueRange startFunction(TypeRange arguments, TypeRange results, DictionaryAttr attributes = {}) {
    auto function = func::FuncOp::create(builder, location, probeName,
                                         builder.getFunctionType(arguments, results));
    if (attributes)
      function->setDiscardableAttrs(attributes);
    builder.setInsertionPointToEnd(function.addEntryBlock());
    return function.getArguments();
  }

  Operation *addHollow(Operation *op, ValueRange operands, const Twine &hole = regionHole) {
    Operation *copy = builder.insert(op->cloneWithoutRegions());
    copy->setOperands(operands);
    const OpBuilder::InsertionGuard guard(builder);
    for (Region &region : op->getRegions()) {
      if (region.empty())
        continue;
      const SmallVector<Operation *> exits = exitsOf(region);
      const unsigned number = region.getRegionNumber();
      const ValueRange yielded =
          addBlockWithHole(copy->getRegion(number), hole + Twine(number), region.getArgumentTypes(),
                           exits.empty() ? TypeRange() : TypeRange(exits.front()->getOperands()));
      if (!exits.empty() && exits.front()->getName().getStringRef() != regionEnd)
        builder.clone(*exits.front())->setOperands(yielded);
    }
    for (const auto [number, successor] : llvm::enumerate(op->getSuccessors())) {
      addBlockWithHole(*copy->getParentRegion(), successorHole + Twine(number),
                       successor->getArgumentTypes(), {});
      addReturn({});
      copy->setSuccessor(builder.getBlock(), number);
    }
    return copy;
  }

  void addReturn(ValueRange values) { func::ReturnOp::create(builder, location, values); }

  OpBuilder builder;
  Location location;
  OwningOpRef<ModuleOp> module;

private:
  ValueRange addBlockWithHole(Region &region, const Twine &name, TypeRange arguments,
                              TypeRange results) {
    auto hole =
        func::FuncOp::create(location, name.str(), builder.getFunctionType(arguments, results));
    hole.setPrivate();
    module->getBody()->push_front(hole);
    Block *block = builder.createBlock(&region, region.end(), arguments,
                                       SmallVector<Location>(arguments.size(), location));
    return func::CallOp::create(builder, location, hole, block->getArguments()).getResults();
  }
};

} // namespace

SetVector<Operation *> findNamedSymbols(Operation *root, ModuleOp module,
                                        SymbolTableCollection &symbols,
                                        function_ref<bool(Operation *)> isLeaf) {
  SetVector<Operation *> named;
  const auto addNamedBy = [&](Operation *user) {
    forEachSymbolReference(user, [&](SymbolRefAttr reference) {
      if (Operation *symbol = symbols.lookupSymbolIn(module, reference.getRootReference()))
        named.insert(symbol);
    });
  };
  if (isLeaf && !isProbedWhole(root))
    addNamedBy(root);
  else
    root->walk(addNamedBy);
  for (size_t done = 0; done < named.size();)
    if (Operation *symbol = named[done++]; !isLeaf || !isLeaf(symbol))
      symbol->walk(addNamedBy);
  return named;
}

bool leavesRegion(Operation *op) {
  return !op->getNextNode() && op->getNumSuccessors() == 0 && op->getNumResults() == 0 &&
         op->mightHaveTrait<OpTrait::IsTerminator>() &&
         !op->getName().getStringRef().ends_with(".unreachable");
}

bool restoreHoles(ModuleOp probe, ModuleOp lowered) {
  DenseSet<Attribute> lost;
  probe.walk([&](scf::WhileOp loop) { lost.insert(loop->getAttr(holeMark)); });
  lowered.walk([&](scf::WhileOp loop) {
    const auto name = loop->getAttrOfType<StringAttr>(holeMark);
    if (!name)
      return;
    lost.erase(name);
    OpBuilder builder(loop);
    loop->replaceAllUsesWith(
        func::CallOp::create(builder, loop.getLoc(), name, loop.getResultTypes(), loop.getInits()));
    loop.erase();
  });
  lost.erase(Attribute());
  return lost.empty();
}

bool canProbe(Operation *op) {
  // To lower a table of functions whole would let the folds under test run in them.
  if (isProbedWhole(op))
    return isa<ModuleOp>(op->getParentOp()) &&
           !op->walk([](Operation *inner) {
                return WalkResult(failure(isFunctionLike(inner)));
              }).wasInterrupted();
  const bool fitsItsPlace =
      isa<ModuleOp>(op->getParentOp())
          ? isFunctionLike(op)
          : !symbolNameOf(op) && (!leavesRegion(op) || isa<func::FuncOp>(op->getParentOp()));
  return fitsItsPlace && (op->getNumSuccessors() == 0 || op->getNumResults() == 0) &&
         llvm::all_of(op->getRegions(), canHollow);
}

SmallVector<Value> ProbePlan::inputs() const {
  SmallVector<Value> values;
  traverse(
      *this, op, [&](OpOperand &operand) { values.push_back(operand.get()); }, [](OpOperand &) {});
  return values;
}

ProbeKey ProbePlan::key(SymbolTableCollection &symbols) const {
  if (isProbedWhole(op))
    return {op, keyOfAddresses};
  ProbeKey key = keyOfOpAlone(op);
  key.push_back(op->getParentOfType<ModuleOp>()->getRawDictionaryAttrs().getAsOpaquePointer());
  key.push_back(settingsAround(op).getAsOpaquePointer());
  key.push_back(dropsResults ? probeName.data() : nullptr);
  key.push_back(hasLoopsAsHoles ? holeMark.data() : nullptr);
  traverse(
      *this, op, [&](OpOperand &) { key.push_back(nullptr); },
      [&](OpOperand &operand) {
        key.append(keyOfOpAlone(operand.get().getDefiningOp()));
        key.push_back(operand.get().getType().getAsOpaquePointer());
      });
  for (Region &region : op->getRegions()) {
    key.push_back(region.empty() ? nullptr : regionHole.data());
    addToKey(key, region.getArgumentTypes());
    if (const SmallVector<Operation *> exits = exitsOf(region); !exits.empty())
      key.append(keyOfOpAlone(exits.front()));
  }
  for (Block *successor : op->getSuccessors()) {
    key.push_back(successorHole.data());
    addToKey(key, successor->getArgumentTypes());
  }
  if (auto function = dyn_cast<func::FuncOp>(op->getParentOp()); function && !op->getNextNode())
    addToKey(key, function.getResultTypes());
  for (const Operation *symbol : symbolsForProbe(op, symbols))
    key.append({symbol, keyOfAddresses});
  return key;
}

OwningOpRef<ModuleOp> ProbePlan::build(SymbolTableCollection &symbols) const {
  ProbeBuilder probe(op->getParentOfType<ModuleOp>());
  for (Operation *symbol : symbolsForProbe(op, symbols))
    probe.addNamed(symbol);
  if (isProbedWhole(op)) {
    probe.builder.clone(*op);
  } else if (isFunctionLike(op)) {
    probe.addHollow(op, {});
  } else {
    const bool endsBlock = !op->getNextNode() && op->getNumResults() == 0 &&
                           op->mightHaveTrait<OpTrait::IsTerminator>();
    auto function = dyn_cast<func::FuncOp>(op->getParentOp());
    TypeRange results = dropsResults ? TypeRange() : TypeRange(op->getResults());
    if (endsBlock && function && op->getNumSuccessors() == 0)
      results = function.getResultTypes();
    const SmallVector<Value> given = inputs();
    ValueRange arguments = probe.startFunction(ValueRange(given), results, settingsAround(op));
    SmallVector<Value> stack;
    const auto add = [&](Operation *each) {
      const size_t count = each->getNumOperands();
      Operation *copy = probe.addHollow(each, ArrayRef(stack).take_back(count));
      stack.pop_back_n(count);
      return copy;
    };
    traverse(
        *this, op,
        [&](OpOperand &) {
          stack.push_back(arguments.front());
          arguments = arguments.drop_front();
        },
        [&](OpOperand &operand) {
          stack.push_back(add(operand.get().getDefiningOp())->getResult(0));
        });
    Operation *copy = add(op);
    if (hasLoopsAsHoles)
      for (Region &region : copy->getRegions())
        llvm::for_each(llvm::to_vector(region.getOps<func::CallOp>()), replaceByLoop);
    if (!endsBlock)
      probe.addReturn(dropsResults ? ValueRange() : copy->getResults());
  }
  return std::move(probe.module);
}

OwningOpRef<ModuleOp> buildTypeProbe(Type type, ModuleOp like) {
  ProbeBuilder probe(like);
  probe.addReturn(probe.startFunction(type, type));
  return std::move(probe.module);
}

} // namespace assay::definitions
