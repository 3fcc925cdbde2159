// IREE's vm dialect. Its functions stand in a `vm.module` and can name nothing outside it, so each
// such module is built on its own.
#include "dialect/vm/Arithmetic.h"
#include "dialect/vm/VMOps.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {
namespace {

class VMModuleBuilder {
public:
  explicit VMModuleBuilder(Draft &draft) : draft(draft), choices(draft.choices) {}

  void build();

private:
  struct Variable {
    StringAttr name;
    unsigned width;
  };

  Type typeOf(unsigned width) { return draft.builder.getIntegerType(width); }
  unsigned drawWidth() { return choices.chance(30) ? 64 : 32; }
  static std::string opName(StringRef stem, unsigned width) {
    return ("vm." + stem + ".i" + Twine(width)).str();
  }

  Value constant(unsigned width, const APInt &bits);
  Value pick(unsigned width);
  Values pickAll(TypeRange types);
  Value apply(StringRef stem, Value lhs, uint64_t rhs);

  void declareGlobal();
  FunctionOpInterface declareFunction(StringRef opName);
  void defineBody(Operation *callable, FunctionType type);
  void emitStatements(unsigned count);
  void emitComputation();
  void emitAccess();
  void emitVMCall();
  void emitDiamond();
  void emitCountedLoop();
  void emitExit();

  Draft &draft;
  Choices &choices;
  SmallVector<Variable> variables;
  SmallVector<FunctionOpInterface> callees;
  FunctionType signature;
  unsigned depth = 0;
};

Value VMModuleBuilder::constant(unsigned width, const APInt &bits) {
  if (bits.isZero() && choices.chance(60))
    return createValue(draft, opName("const", width) + ".zero", {}, typeOf(width));
  return createValue(draft, opName("const", width), {}, typeOf(width),
                     draft.builder.getNamedAttr("value", IntegerAttr::get(typeOf(width), bits)));
}

// Any visible value is as likely as another, so many are used far from where they are defined.
Value VMModuleBuilder::pick(unsigned width) {
  const auto fitting = llvm::filter_to_vector(
      draft.here.visible, [&](Value value) { return value.getType().isInteger(width); });
  if (fitting.empty() || choices.chance(10))
    return constant(width, drawInteger(draft, typeOf(width)));
  return choices.chance(40) ? fitting.back() : choices.among(fitting);
}

Values VMModuleBuilder::pickAll(TypeRange types) {
  Values values;
  for (const Type type : types)
    values.push_back(pick(type.getIntOrFloatBitWidth()));
  return values;
}

Value VMModuleBuilder::apply(StringRef stem, Value lhs, uint64_t rhs) {
  const unsigned width = lhs.getType().getIntOrFloatBitWidth();
  const Value second = constant(width, APInt(width, rhs));
  return createValue(draft, opName(stem, width), {lhs, second}, lhs.getType());
}

void VMModuleBuilder::emitComputation() {
  const vm::ArithmeticOpInfo info = choices.among(vm::arithmeticOps);
  Values operands;
  for (const unsigned width : ArrayRef(info.operands).take_front(info.operandCount()))
    operands.push_back(pick(width));
  if ((info.name.starts_with("vm.div") || info.name.starts_with("vm.rem")) && !draft.takesRisk())
    operands.back() = apply("or", apply("and", operands.back(), 0xff), 1);
  draft.reveal(createValue(draft, info.name, operands, typeOf(info.result)));
}

void VMModuleBuilder::emitAccess() {
  if (variables.empty())
    return emitComputation();
  const auto [name, width] = choices.among(variables);
  const NamedAttribute global = draft.builder.getNamedAttr("global", FlatSymbolRefAttr::get(name));
  if (choices.chance(50))
    return draft.reveal(
        createValue(draft, opName("global.load", width), {}, typeOf(width), global));
  draft.create(opName("global.store", width), pick(width), {}, global);
}

void VMModuleBuilder::emitVMCall() {
  if (callees.empty() || depth > 1)
    return emitComputation();
  FunctionOpInterface callee = choices.among(callees);
  const Values arguments = pickAll(callee.getArgumentTypes());
  Operation *call =
      draft.create(vm::CallOp::getOperationName(), arguments, callee.getResultTypes(),
                   draft.builder.getNamedAttr("callee", FlatSymbolRefAttr::get(callee)));
  llvm::append_range(draft.here.visible, call->getResults());
}

void VMModuleBuilder::emitExit() {
  if (!draft.inStartUp && depth != 0 && choices.chance(25))
    draft.create<vm::FailOp>(constant(32, APInt(32, choices.between(1, 16))), StringAttr());
  else
    draft.create<vm::ReturnOp>(pickAll(signature.getResults()));
}

void VMModuleBuilder::emitDiamond() {
  const Value condition = choices.chance(50) ? pick(32) : apply("and", pick(32), 1);
  const std::array arms = {draft.addBlock(), draft.addBlock()};
  draft.create<vm::CondBranchOp>(condition, ValueRange(), ValueRange(), arms[0], arms[1]);
  Block *join = draft.addBlock();
  const Value merged = join->addArgument(typeOf(drawWidth()), draft.location);
  const size_t inherited = draft.here.visible.size();
  for (Block *arm : arms) {
    draft.here.block = arm;
    emitStatements(choices.below(4));
    if (arm == arms[0] && choices.chance(25))
      emitExit();
    else
      draft.create<vm::BranchOp>(pickAll(merged.getType()), join);
    draft.here.visible.resize(inherited);
  }
  draft.here.block = join;
  draft.reveal(merged);
}

void VMModuleBuilder::emitCountedLoop() {
  const Value trips = apply("and", pick(32), 3);
  const Value start = pick(drawWidth());
  Block *header = draft.addBlock();
  Block *body = draft.addBlock();
  Block *exit = draft.addBlock();
  const Value counter = header->addArgument(trips.getType(), draft.location);
  const Value carried = header->addArgument(start.getType(), draft.location);
  draft.create<vm::BranchOp>(ValueRange{trips, start}, header);
  draft.here.block = header;
  draft.create<vm::CondBranchOp>(counter, ValueRange(), ValueRange(), body, exit);
  draft.reveal(carried);
  const size_t inherited = draft.here.visible.size();
  draft.here.block = body;
  emitStatements(choices.between(1, 4));
  const Value next = pick(start.getType().getIntOrFloatBitWidth());
  draft.create<vm::BranchOp>(ValueRange{apply("sub", counter, 1), next}, header);
  draft.here.visible.resize(inherited);
  draft.here.block = exit;
}

void VMModuleBuilder::emitStatements(unsigned count) {
  for (; count > 0; --count) {
    const unsigned nesting = depth < 2 && draft.budget.ops < draft.budget.opLimit ? 1 : 0;
    const unsigned kind = choices.weighted({10, 3, 3, 2, 4 * nesting, 2 * nesting});
    const llvm::SaveAndRestore deeper(depth, depth + (kind >= 4 ? 1 : 0));
    if (kind == 0) {
      emitComputation();
    } else if (kind == 1) {
      const unsigned width = drawWidth();
      draft.reveal(constant(width, drawInteger(draft, typeOf(width))));
    } else {
      constexpr std::array emitters = {&VMModuleBuilder::emitAccess, &VMModuleBuilder::emitVMCall,
                                       &VMModuleBuilder::emitDiamond,
                                       &VMModuleBuilder::emitCountedLoop};
      (this->*emitters[kind - 2])();
    }
  }
}

void VMModuleBuilder::defineBody(Operation *callable, FunctionType type) {
  signature = type;
  Place entry{&callable->getRegion(0).emplaceBlock()};
  const Visit visit(draft, entry);
  for (const Type input : type.getInputs())
    draft.reveal(draft.here.block->addArgument(input, draft.location));
  emitStatements(choices.between(3, 12));
  emitExit();
}

void VMModuleBuilder::declareGlobal() {
  const Variable variable{draft.newName('g'), drawWidth()};
  const Type type = typeOf(variable.width);
  NamedAttrList attributes;
  attributes.set("sym_name", variable.name);
  attributes.set("type", TypeAttr::get(type));
  attributes.set("is_mutable", draft.builder.getUnitAttr());
  if (choices.chance(50))
    attributes.set("sym_visibility", draft.builder.getStringAttr("private"));
  if (choices.chance(50))
    attributes.set("initial_value", drawAttribute(draft, type));
  draft.create(opName("global", variable.width), {}, {}, attributes);
  variables.push_back(variable);
}

FunctionOpInterface VMModuleBuilder::declareFunction(StringRef name) {
  std::array<SmallVector<Type>, 2> types;
  for (SmallVector<Type> &list : types)
    for (unsigned count = choices.between(1, 3); count > 0; --count)
      list.push_back(typeOf(drawWidth()));
  OperationState state(draft.location, name);
  state.addAttribute("sym_name", draft.newName('f'));
  state.addAttribute("function_type",
                     TypeAttr::get(draft.builder.getFunctionType(types[0], types[1])));
  state.addRegion();
  auto function = cast<FunctionOpInterface>(draft.create(state));
  function.setPrivate();
  return function;
}

void VMModuleBuilder::build() {
  auto module = createAtTopLevel<vm::ModuleOp>(draft, StringAttr(), draft.newName('m'));
  Place top{&module.getBodyRegion().emplaceBlock()};
  const Visit visit(draft, top);
  for (unsigned count = choices.below(3); count > 0; --count)
    declareGlobal();
  if (choices.chance(40))
    callees.push_back(declareFunction(vm::ImportOp::getOperationName()));
  if (!variables.empty() && choices.chance(25)) {
    const llvm::SaveAndRestore inStartUp(draft.inStartUp, true);
    defineBody(draft.create<vm::InitializerOp>(TypeAttr()), draft.builder.getFunctionType({}, {}));
  }
  for (unsigned count = choices.between(1, 2); count > 0; --count) {
    FunctionOpInterface function = declareFunction(vm::FuncOp::getOperationName());
    defineBody(function, cast<FunctionType>(function.getFunctionType()));
    callees.push_back(function);
  }
  if (choices.chance(50))
    draft.create<vm::ExportOp>(callees.back().getName(), callees.back().getName());
  else
    callees.back().setPublic();
  draft.create<vm::ModuleTerminatorOp>();
}

} // namespace

void addVMEntries(Table &table) {
  OpNames ops = namesOf<vm::ModuleOp, vm::ModuleTerminatorOp, vm::FuncOp, vm::ImportOp,
                        vm::ExportOp, vm::InitializerOp, vm::CallOp, vm::ReturnOp, vm::FailOp,
                        vm::BranchOp, vm::CondBranchOp, vm::I32ConstOp, vm::I32ZeroOp,
                        vm::I32GlobalOp, vm::I32LoadOp, vm::I32StoreOp, vm::I64ConstOp,
                        vm::I64ZeroOp, vm::I64GlobalOp, vm::I64LoadOp, vm::I64StoreOp>();
  for (const vm::ArithmeticOpInfo &info : vm::arithmeticOps)
    ops.push_back(info.name);
  table.add(
      {ops, always, 60, [](Draft &draft) { VMModuleBuilder(draft).build(); }, Role::EntryPoint});
}

} // namespace assay::generate
