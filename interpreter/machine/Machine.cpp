// The state of a `Machine`, and its dealings with the environment.

#include "interpreter/machine/Machine.h"

#include "interpreter/machine/Overlay.h"

namespace assay {

using core::Instruction;
using core::Reg;
using core::Taint;
using core::Word;

/// Short runs are never snapshotted.
constexpr uint64_t firstCheckpoint = 1024;

/// A run that has taken so long pays for an analysis of the function that it is in.
constexpr uint64_t fuelOfHotCode = 16384;

Machine::Machine(const core::Program &program)
    : program(program), codes(program.functions.size()) {}

void Machine::restart(const Limits &newLimits, llvm::ArrayRef<Choice> script) {
  limits = newLimits;
  chooser.restart(script);
  controlTaint = Taint::None;
  spent = 0;
  scheduleCheckpoint(firstCheckpoint);

  memory.clear();
  arrays.clear();
  stackObjects.clear();
  objects.assign(1, Object{});
  for (const core::Global &global : program.globals) {
    Value initial{global.type, global.constant};
    if (global.type.isArray())
      initial = initialContents(global);
    else if (global.initial == core::InitialValue::Choice)
      initial = {global.type, chooser.choose(global.type), Taint::Chosen};
    if (global.boundaryType().isOpaque())
      initial.taint |= core::opaqueTaint;
    initial.length = global.length().value_or(0);
    objects[allocate(initial)].storage = global.storage;
  }
}

std::optional<Machine::SavedState> Machine::save() const {
  if (chooser.hasChosen() || errorAnalysis)
    return std::nullopt;
  return SavedState{limits.memoryBytes, controlTaint, spent, nextCheckpoint, objects,
                    stackObjects,       arrays,       memory};
}

bool Machine::resume(const SavedState &from, const Limits &newLimits,
                     llvm::ArrayRef<Choice> script) {
  if (((observer || errorAnalysis) && from.spent != 0) || from.spent > newLimits.fuel ||
      from.memoryLimit > newLimits.memoryBytes)
    return false;
  limits = newLimits;
  chooser.restart(script);
  controlTaint = from.controlTaint;
  spent = from.spent;
  scheduleCheckpoint(from.nextCheckpoint);
  objects = from.objects;
  stackObjects = from.stackObjects;
  arrays = from.arrays;
  memory = from.memory;
  return true;
}

ObjectId Machine::allocate(const Value &contents) {
  const ObjectId object = objects.size();
  objects.push_back({static_cast<uint32_t>(memory.size()), contents.type,
                     contents.type.isArray() ? core::Storage::Heap : core::Storage::Variable,
                     contents.length});
  memory.resize(memory.size() + contents.type.words());
  write(object, contents);
  return object;
}

ObjectId Machine::overlay(ObjectId other, core::ScalarType element, int64_t first, int64_t end) {
  if (!isOverlaid(other))
    objects[other].bytesOf = other;
  const ObjectId object =
      allocate(Value::array(viewBytesAs(read(other), element, first, end), end));
  objects[object].bytesOf = objects[other].bytesOf;
  return object;
}

void Machine::updateOverlays(ObjectId written, int64_t position) {
  const Value value = read(written).elements->at(position);
  const ObjectId bytes = objects[written].bytesOf;
  for (const ObjectId object : llvm::seq<ObjectId>(bytes, objects.size())) {
    const uint64_t array = wordsOf(object)->bits;
    if (object == written || objects[object].bytesOf != bytes || !arrays.find(array))
      continue;
    for (const auto &[place, element] : changesByStore(*arrays.find(array), position, value)) {
      llvm::SmallVector<Word, 1> words(element.type.words());
      element.write(words.data());
      arrays.set(array, place, words.data());
    }
  }
}

void Machine::freeOverlays(ObjectId freed) {
  for (const ObjectId object : llvm::seq<ObjectId>(bytesOf(freed), objects.size()))
    if (bytesOf(object) == bytesOf(freed))
      *wordsOf(object) = *wordsOf(freed);
}

Value Machine::read(ObjectId object) const {
  Value value = exportValue(&memory[objects[object].firstWord], objects[object].type);
  value.length = objects[object].length;
  return value;
}

void Machine::readValues(const Word *frame, llvm::ArrayRef<Reg> registers, Values &values) const {
  values.clear();
  for (const Reg reg : registers)
    values.push_back(exportValue(frame + reg.slot, reg.type));
}

void Machine::writeValues(Word *frame, llvm::ArrayRef<Reg> registers,
                          llvm::ArrayRef<Value> values) {
  for (const auto [reg, value] : llvm::zip_equal(registers, values))
    importValue(frame + reg.slot, value);
}

Outcome Machine::raiseEvent(const core::Function &external, const Instruction &instruction,
                            Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  Values arguments;
  Values results;
  readValues(frame, external.list(instruction.b), arguments);
  const core::SiteId site =
      callers.empty() ? instruction.site : callers.back().call->instruction->site;
  const Outcome outcome = onEvent(external, site, arguments, results);
  // A callback may have moved the stack.
  if (outcome.kind == OutcomeKind::Returned)
    writeValues(&stack[stack.size() - external.frame.size()], external.list(instruction.c),
                results);
  return outcome;
}

Outcome Machine::raiseOpaqueEvent(const core::Function &function, const Instruction &instruction,
                                  Word *frame, EventHandler onEvent) {
  const core::Function &event = program.opaqueEvents[instruction.a];
  if (!event.isPlainOpaqueOp)
    return {OutcomeKind::Unsupported, instruction.site, Outcome::Detail::Opaque};
  snapshot.position = nullptr;
  Values arguments;
  Values results;
  readValues(frame, function.list(instruction.b), arguments);
  const Outcome outcome = onEvent(event, instruction.site, arguments, results);
  if (outcome.kind == OutcomeKind::Returned)
    writeValues(frame, function.list(instruction.c), results);
  return outcome;
}

Outcome Machine::print(const core::Function &function, const Instruction &instruction,
                       const Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  profileSinks(function, instruction, frame);
  Values arguments;
  Values none;
  readValues(frame, function.list(instruction.b), arguments);
  return onEvent(program.prints[instruction.a], instruction.site, arguments, none);
}

void Machine::profileSinks(const core::Function &function, const Instruction &instruction,
                           const Word *frame) {
  if (profiler)
    for (const auto [index, reg] : llvm::enumerate(function.list(instruction.b)))
      // A register that is listed twice counts once.
      if (hasAny(frame[reg.slot].taint, Taint::Poison) &&
          llvm::none_of(function.list(instruction.b).take_front(index),
                        [&](Reg earlier) { return earlier.slot == reg.slot; }))
        profiler->notePoison(instruction, reg.slot);
}

bool Machine::hasRoomFor(size_t words) const {
  // A growing vector briefly takes three times its size, and a snapshot holds one more copy.
  constexpr uint64_t copies = 4;
  const uint64_t bytes = (words + stack.size() + memory.size() + arrays.words()) * sizeof(Word) +
                         callers.size() * sizeof(Caller) + objects.size() * sizeof(Object);
  return bytes * copies <= limits.memoryBytes;
}

Word *Machine::pushFrame(const core::Function &function) {
  if (!hasRoomFor(function.frame.size()))
    return nullptr;
  const size_t base = stack.size();
  llvm::append_range(stack, function.frame);
  return &stack[base];
}

bool Machine::hasStackOfSnapshot() {
  if (stack.size() != snapshot.stack.size())
    return false;
  // The word that differed last time, such as a loop's counter, most likely differs again.
  if (lastMismatch < stack.size() && stack[lastMismatch] != snapshot.stack[lastMismatch])
    return false;
  lastMismatch = std::ranges::mismatch(stack, snapshot.stack).in1 - stack.begin();
  return lastMismatch == stack.size();
}

void Machine::scheduleCheckpoint(uint64_t fuel) {
  nextCheckpoint = fuel;
  nextPause = observer ? 0 : std::min(fuel, limits.fuel);
}

// Brent's method: snapshots at doubling distances find any cycle, whatever its length.
std::optional<OutcomeKind> Machine::checkProgress(StepCode &code, StepBlock block) {
  if (observer)
    observer(code.id, block.origin, llvm::ArrayRef(stack).take_back(code.function.frame.size()));
  const Instruction *const position = block.position;
  if (position == snapshot.position && hasStackOfSnapshot() && callers == snapshot.callers &&
      memory == snapshot.memory && arrays == snapshot.arrays)
    return OutcomeKind::Diverged;
  if (spent > limits.fuel)
    return OutcomeKind::OutOfFuel;
  if (spent > nextCheckpoint) {
    scheduleCheckpoint(2 * spent);
    if (spent > fuelOfHotCode)
      code.peelLoops();
    if (chooser.isScriptSpent())
      snapshot = {position, callers, stack, memory, arrays};
  }
  return std::nullopt;
}

Value Machine::exportValue(const Word *words, core::ScalarType type) const {
  Value value = Value::read(words, type);
  if (type.isArray())
    value.elements = value.isPoison() ? std::make_shared<Elements>(Value::poison(type.element()))
                                      : arrays.share(words->bits);
  return value;
}

void Machine::importValue(Word *words, const Value &value) {
  if (value.type.isArray())
    *words = {arrays.add(value.elements), value.taint};
  else
    value.write(words);
}

Value Machine::initialContents(const core::Global &global) const {
  if (global.table)
    return Value::array(Elements(program.tables[*global.table], standIns));
  const core::ScalarType element = global.type.element();
  const bool isPoison = global.initial == core::InitialValue::Poison;
  return Value::array(Elements(isPoison ? Value::poison(element) : Value::zero(element)));
}

Outcome Machine::call(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
                      EventHandler onEvent) {
  stack.clear();
  callers.clear();
  return enterAndRun(function, arguments, results, onEvent);
}

Outcome Machine::callBack(core::FunctionId function, llvm::ArrayRef<Value> arguments,
                          Values &results, EventHandler onEvent) {
  const size_t outerWords = stack.size();
  std::vector<Caller> outerCallers = std::exchange(callers, {});
  const Outcome outcome = enterAndRun(function, arguments, results, onEvent);
  stack.resize(outerWords);
  callers = std::move(outerCallers);
  snapshot.position = nullptr;
  return outcome;
}

} // namespace assay
