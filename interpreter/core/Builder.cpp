#include "interpreter/core/Builder.h"

#include "interpreter/core/Verifier.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::core {

using llvm::APInt;
using llvm::ArrayRef;

Builder::Builder(Program &program, Function &function)
    : program(program), function(function), sourceOp(function.op) {
  // Slot 0 is what the unused fields of an instruction name, and it keeps a frame from being empty.
  variable(ScalarType::boolean());
  startBlock(newBlock());
}

void Builder::setSource(mlir::Operation *op) {
  sourceOp = op;
  sourceSite.reset();
}

void Builder::inOpaqueRun(llvm::function_ref<void()> emit) {
  ++opaqueDepth;
  sourceSite.reset();
  emit();
  --opaqueDepth;
  sourceSite.reset();
}

void Builder::rejectRule(const char *expectation) const {
  rejectSemantics(llvm::formatv("the semantics of '{0}' break a rule of the core IR: {1}",
                                sourceOp->getName(), expectation)
                      .str());
}

Instruction &Builder::append(Opcode opcode, uint32_t a, uint32_t b, uint32_t c) {
  require(!terminated, "a block must be started first");
  if (!sourceSite) {
    sourceSite = program.sites.size();
    program.sites.push_back({sourceOp, {}, opaqueDepth});
  }
  terminated = isTerminator(opcode);
  ++function.blocks[currentBlock].size;
  return function.code.emplace_back(
      Instruction{.opcode = opcode, .op = {}, .a = a, .b = b, .c = c, .site = *sourceSite});
}

void Builder::appendWithReason(Opcode opcode, llvm::StringRef reason, uint32_t a) {
  Instruction &instruction = append(opcode, a);
  instruction.site = program.sites.size();
  program.sites.push_back({sourceOp, reason, opaqueDepth});
}

Reg Builder::produce(Opcode opcode, ScalarType type, uint32_t a, uint32_t b, uint32_t c) {
  const Reg result = variable(type);
  Instruction &instruction = append(opcode, a, b, c);
  instruction.op.result = type;
  instruction.result = result.slot;
  return result;
}

uint32_t Builder::addList(ArrayRef<Reg> registers) {
  function.lists.push_back({static_cast<uint32_t>(function.listedRegisters.size()),
                            static_cast<uint32_t>(registers.size())});
  llvm::append_range(function.listedRegisters, registers);
  return function.lists.size() - 1;
}

std::optional<uint64_t> Builder::knownBits(Reg reg) const {
  return isKnown[reg.slot] ? std::optional(function.frame[reg.slot].bits) : std::nullopt;
}

Reg Builder::variable(ScalarType type) {
  const Reg reg{static_cast<Slot>(function.frame.size()), type};
  for (unsigned i = 0; i < type.words(); ++i) {
    function.frame.emplace_back();
    isKnown.push_back(false);
  }
  return reg;
}

Reg Builder::constant(ScalarType type, const APInt &bits) {
  require(bits.getBitWidth() == type.width(), "the bits must have the type's width");
  const Reg reg = variable(type);
  writeBits(&function.frame[reg.slot], bits, Taint::None);
  function.constants.push_back(reg);
  isKnown[reg.slot] = type.words() == 1;
  return reg;
}

Reg Builder::integer(ScalarType type, int64_t value) {
  return constant(type, APInt(type.width(), value, /*isSigned=*/true, /*implicitTrunc=*/true));
}

Reg Builder::poison(ScalarType type) {
  const Reg reg = integer(type, 0);
  function.frame[reg.slot].taint = Taint::Poison;
  isKnown[reg.slot] = false;
  return reg;
}

Reg Builder::token(ScalarType type, uint64_t identity) {
  const Reg reg = integer(type, static_cast<int64_t>(identity));
  function.frame[reg.slot].taint = opaqueTaint;
  isKnown[reg.slot] = false;
  return reg;
}

void Builder::assign(Reg target, Reg value) {
  require(target.type == value.type, "an assignment keeps the type");
  if (target.slot == value.slot)
    return;
  Instruction &copy = append(Opcode::Copy, value.slot);
  copy.op.result = target.type;
  copy.result = target.slot;
}

void Builder::assign(ArrayRef<Reg> targets, ArrayRef<Reg> values) {
  llvm::SmallVector<Reg, 8> saved(values);
  llvm::SmallDenseSet<Slot, 8> written;
  for (auto [target, value] : llvm::zip_equal(targets, saved)) {
    if (written.contains(value.slot))
      value = produce(Opcode::Copy, value.type, value.slot);
    written.insert(target.slot);
  }
  for (auto [target, value] : llvm::zip_equal(targets, saved))
    assign(target, value);
}

Reg Builder::compute(const Operator &op, Reg lhs, Reg rhs) {
  // The checks around a constant operand cost nothing at run time.
  if (op.isNarrowInteger() && knownBits(lhs) && knownBits(rhs)) {
    const uint64_t bits = evaluateNarrow(op, *knownBits(lhs), *knownBits(rhs));
    return constant(op.result, APInt(op.result.width(), bits));
  }
  const Opcode opcode = op.isNarrowInteger() ? Opcode::ComputeNarrow : Opcode::Compute;
  const Reg result = produce(opcode, op.result, lhs.slot, rhs.slot);
  function.code.back().op = op;
  return result;
}

Reg Builder::apply(Primitive primitive, Reg lhs, Reg rhs) {
  require(lhs.type == rhs.type, "a primitive's operands have one type");
  require(isIntegerPrimitive(primitive) != lhs.type.isFloat(),
          "a primitive takes either integers or floats");
  return compute(Operator::on(primitive, lhs.type), lhs, rhs);
}

Reg Builder::convert(Primitive primitive, Reg operand, ScalarType type,
                     llvm::RoundingMode rounding) {
  return compute({primitive, rounding, operand.type, type}, operand, operand);
}

Reg Builder::resize(Primitive extension, Reg operand, ScalarType type) {
  if (operand.type == type)
    return operand;
  return convert(type.width() > operand.type.width() ? extension : Primitive::Trunc, operand, type);
}

Reg Builder::scaleIndex(Reg index, Reg stride) {
  const Reg product = apply(Primitive::Mul, index, stride);
  if (!knownBits(stride))
    function.code.back().scalesIndex = true;
  return product;
}

Reg Builder::multiplyAdd(Reg lhs, Reg rhs, Reg addend) {
  const Reg result = produce(Opcode::MultiplyAdd, lhs.type, lhs.slot, rhs.slot, addend.slot);
  function.code.back().op = Operator::on(Primitive::FMulAdd, lhs.type);
  return result;
}

Reg Builder::reinterpret(Reg operand, ScalarType type) {
  require(operand.type.width() == type.width(), "reinterpreting keeps the width");
  if (operand.type == type)
    return operand;
  const Reg result = produce(Opcode::Reinterpret, type, operand.slot);
  function.code.back().op.operand = operand.type;
  return result;
}

Reg Builder::select(Reg condition, Reg ifTrue, Reg ifFalse) {
  require(ifTrue.type == ifFalse.type, "both arms have one type");
  if (const std::optional<uint64_t> bits = knownBits(condition))
    return *bits ? ifTrue : ifFalse;
  return produce(Opcode::Select, ifTrue.type, condition.slot, ifTrue.slot, ifFalse.slot);
}

Reg Builder::poisonIf(Reg condition, Reg value) {
  if (knownBits(condition) == 0)
    return value;
  return produce(Opcode::PoisonIf, value.type, value.slot, condition.slot);
}

Reg Builder::chooseIf(Reg condition, Reg otherwise) {
  return produce(Opcode::Choose, otherwise.type, otherwise.slot, condition.slot);
}

Reg Builder::approximate(Reg exact, uint32_t licence) {
  return produce(Opcode::Approximate, exact.type, exact.slot, 0, licence);
}

Reg Builder::regroup(Reg step, bool ignoresZeroSigns) {
  if (keepsStructure)
    for (Instruction &earlier : llvm::reverse(
             llvm::MutableArrayRef(function.code).drop_front(function.blocks[currentBlock].first)))
      if (earlier.result == step.slot) {
        earlier.mayRegroup = true;
        earlier.ignoresZeroSigns = ignoresZeroSigns;
        break;
      }
  return approximate(step, regroupingLicence);
}

void Builder::undefinedIf(Reg condition, llvm::StringRef reason) {
  if (knownBits(condition) != 0)
    appendWithReason(Opcode::UndefinedIf, reason, condition.slot);
}

void Builder::excludedIf(Reg condition, llvm::StringRef reason) {
  if (knownBits(condition) != 0)
    appendWithReason(Opcode::ExcludedIf, reason, condition.slot);
}

Reg Builder::loadGlobal(GlobalId global) {
  return produce(Opcode::LoadGlobal, program.globals[global].type, global);
}

void Builder::storeGlobal(GlobalId global, Reg value) {
  require(value.type == program.globals[global].type, "a store keeps the global's type");
  append(Opcode::StoreGlobal, global, value.slot).op.result = value.type;
}

Reg Builder::addressOf(GlobalId global) {
  return produce(Opcode::AddressOf, ScalarType::reference(), global);
}

Reg Builder::load(Reg pointer, ScalarType type) {
  undefinedIf(isZero(pointer), "load through a null or poison pointer");
  return produce(Opcode::Load, type, pointer.slot);
}

void Builder::store(Reg pointer, Reg value) {
  undefinedIf(isZero(pointer), "store through a null or poison pointer");
  append(Opcode::Store, pointer.slot, value.slot).op.result = value.type;
}

Reg Builder::filledArray(Reg element) {
  return produce(Opcode::FilledArray, element.type.array(), element.slot);
}

Reg Builder::constantArray(TableId table) {
  return produce(Opcode::ConstantArray, program.tables[table].element.array(), table);
}

Reg Builder::cloneArray(Reg array) { return produce(Opcode::CloneArray, array.type, array.slot); }

void Builder::shape(Reg array, Reg offset, ArrayRef<Reg> sizes, ArrayRef<Reg> strides) {
  if (!keepsStructure)
    return;
  llvm::SmallVector<Reg, 8> numbers{offset};
  llvm::append_range(numbers, llvm::concat<const Reg>(sizes, strides));
  append(Opcode::Shape, array.slot, addList(numbers)).op.result = array.type;
}

Reg Builder::getElement(Reg array, Reg position) {
  return produce(Opcode::GetElement, array.type.element(), array.slot, position.slot);
}

void Builder::setElement(Reg array, Reg position, Reg value) {
  require(value.type.array() == array.type, "an array keeps its type");
  append(Opcode::SetElement, array.slot, position.slot, value.slot);
}

Reg Builder::allocate(Storage storage, Reg contents, Reg length, llvm::Align alignment) {
  const Reg pointer = produce(Opcode::Allocate, ScalarType::reference(), contents.slot, length.slot,
                              static_cast<uint32_t>(storage));
  function.code.back().op.operand = contents.type;
  function.code.back().alignment = alignment;
  return pointer;
}

Reg Builder::storageOf(Reg pointer, ScalarType element) {
  undefinedIf(isZero(pointer), "use of a null or poison memref");
  const Reg storage = produce(Opcode::StorageOf, storageType, pointer.slot);
  function.code.back().op.operand = element.array();
  undefinedIf(isStorage(storage, Storage::Dead), "use of a buffer that is freed or out of scope");
  return storage;
}

Reg Builder::overlays(Reg pointer, Reg other) {
  return produce(Opcode::Overlays, ScalarType::boolean(), pointer.slot, other.slot);
}

Reg Builder::loadBuffer(Reg pointer, ScalarType element) {
  storageOf(pointer, element);
  return produce(Opcode::Load, element.array(), pointer.slot);
}

void Builder::storeElement(Reg pointer, Reg position, Reg value) {
  undefinedIf(isStorage(storageOf(pointer, value.type), Storage::Constant),
              "write to a constant buffer");
  needOwn(pointer, value.type, "a write to a buffer that may or may not be a copy");
  append(Opcode::StoreElement, pointer.slot, position.slot, value.slot).op.operand =
      value.type.array();
}

void Builder::deallocate(Reg pointer, ScalarType element) {
  undefinedIf(negate(isStorage(storageOf(pointer, element), Storage::Heap)),
              "freeing a buffer that is not on the heap");
  store(pointer, poison(element.array()));
}

void Builder::lend(Reg pointer, ScalarType element, AliasKind aliasKind) {
  storageOf(pointer, element);
  append(Opcode::Lend, pointer.slot, static_cast<uint32_t>(aliasKind)).op.operand = element.array();
  program.hasOpenAliasing = true;
}

void Builder::needOwn(Reg pointer, ScalarType element, llvm::StringRef what) {
  appendWithReason(Opcode::NeedOwn, what, pointer.slot);
  function.code.back().op.operand = element.array();
}

void Builder::call(FunctionId callee, ArrayRef<Reg> arguments, ArrayRef<Reg> results) {
  const uint32_t argumentList = addList(arguments);
  append(Opcode::Call, callee, argumentList, addList(results));
}

void Builder::event(ArrayRef<Reg> arguments, ArrayRef<Reg> results) {
  const uint32_t argumentList = addList(arguments);
  append(Opcode::Event, 0, argumentList, addList(results));
}

void Builder::opaqueEvent(std::string name, Signature signature, llvm::StringRef what,
                          ArrayRef<Reg> arguments, ArrayRef<Reg> results) {
  appendWithReason(Opcode::OpaqueEvent, what, program.opaqueEvents.size());
  function.code.back().b = addList(arguments);
  function.code.back().c = addList(results);
  Function &event = program.opaqueEvents.emplace_back();
  event.name = std::move(name);
  event.op = sourceOp;
  event.isExternal = true;
  event.signature = std::move(signature);
}

void Builder::print(llvm::StringRef format, ArrayRef<Reg> values) {
  append(Opcode::Print, program.prints.size(), addList(values));
  Function &output = program.prints.emplace_back();
  output.name = format;
  output.op = sourceOp;
  output.isExternal = output.isPrint = true;
  output.signature.emplace();
  for (const Reg value : values)
    output.signature->arguments.push_back({value.type});
}

BlockId Builder::newBlock() {
  function.blocks.emplace_back();
  return function.blocks.size() - 1;
}

void Builder::startBlock(BlockId block) {
  require(terminated, "the previous block needs a terminator");
  function.blocks[block].first = function.code.size();
  currentBlock = block;
  terminated = false;
}

void Builder::jump(BlockId target) { append(Opcode::Jump, target); }

void Builder::branch(Reg condition, BlockId ifTrue, BlockId ifFalse) {
  appendWithReason(Opcode::Branch, "control flow depends on poison", condition.slot);
  function.code.back().b = ifTrue;
  function.code.back().c = ifFalse;
}

void Builder::leaveIf(Reg condition, llvm::function_ref<void()> taken) {
  const BlockId leave = newBlock();
  const BlockId stay = newBlock();
  branch(condition, leave, stay);
  startBlock(leave);
  taken();
  startBlock(stay);
}

void Builder::returnValues(ArrayRef<Reg> values) { append(Opcode::Return, 0, addList(values)); }

void Builder::trap(llvm::StringRef message) { appendWithReason(Opcode::Trap, message); }

void Builder::undefined(llvm::StringRef reason) { appendWithReason(Opcode::Undefined, reason); }

void Builder::unsupported(llvm::StringRef what) { appendWithReason(Opcode::Unsupported, what); }

} // namespace assay::core
