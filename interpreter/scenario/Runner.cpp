#include "interpreter/scenario/Runner.h"

namespace assay {

using core::BoundaryType;
using core::Taint;
using llvm::ArrayRef;

Runner::Runner(const core::Program &program, const Interface &interface)
    : program(program), interface(interface), machine(program) {
  for (const Interface::Entry &entry : interface.entries)
    entries.push_back(program.findSymbol(entry.name)->id);
  for (const Interface::Global &global : interface.publicGlobals) {
    const ObjectId object = program.findSymbol(global.name)->id + 1;
    const core::Global &own = program.globals[object - 1];
    shared.push_back({object, global.type, global.isMutable, global.isWritable, global.declaredType,
                      own.length(), own.storage != core::Storage::Variable});
    publicHandles[object] = shared.size();
  }
}

const Trace &Runner::record(Scenario &scenario, InputSource &inputSource, const Limits &limits) {
  recording.emplace(Recording{scenario, inputSource});
  replay(scenario, {}, limits);
  recording.reset();
  // The calls that the run never reached have no arguments.
  scenario.calls.resize(std::min<size_t>(scenario.calls.size(), trace.finishedSteps));
  return trace;
}

void Runner::clearTrace(const Limits &limits) {
  shared.resize(interface.publicGlobals.size());
  lateHandles.clear();
  now = {};
  repliesUsed = 0;
  traceBytes = limits.memoryBytes / 4;
  storedWords = 0;
  trace.observations.clear();
  trace.data.clear();
  trace.outcome = {};
  trace.pathTaint = Taint::None;
  trace.finishedSteps = 0;
  trace.missedObject = false;
  trace.profiles.clear();
}

void Runner::restart(const Scenario &scenario, ArrayRef<Choice> choices, const Limits &limits) {
  if (!restarted || !machine.resume(*restarted, limits, choices)) {
    machine.restart(limits, choices);
    restarted = machine.save();
  }
  for (const auto &[index, value] : scenario.externs)
    if (const core::Symbol *symbol =
            program.findSymbol(interface.externs[index].name, core::Symbol::Kind::Global)) {
      const core::Global &global = program.globals[symbol->id];
      Value initial = value;
      if (global.boundaryType().isOpaque())
        initial.taint = core::opaqueTaint;
      if (global.initial == core::InitialValue::Extern && global.type == value.type)
        machine.write(symbol->id + 1, initial);
    }
}

bool Runner::startUp(const Scenario &scenario, ArrayRef<Choice> choices, const Limits &limits) {
  if (startedUp && machine.resume(startedUp->state, limits, choices)) {
    trace.outcome = startedUp->outcome;
    trace.profiles = startedUp->profiles;
    trace.pathTaint = machine.pathTaint();
    return true;
  }
  restart(scenario, choices, limits);
  Values results;
  const bool returns = llvm::all_of(program.initializers, [&](core::FunctionId initializer) {
    return invoke(initializer, {}, results, scenario.startUpReplies);
  });
  recordProfile();
  if (!returns)
    return false;
  if (!startedUp && trace.observations.empty() && interface.externs.empty())
    if (std::optional<Machine::SavedState> state = machine.save())
      startedUp = {std::move(*state), trace.outcome, trace.profiles};
  return true;
}

const Trace &Runner::replay(const Scenario &scenario, ArrayRef<Choice> choices,
                            const Limits &limits, uint32_t mostSteps) {
  clearTrace(limits);
  if (std::exchange(machine.standIns, scenario.standIns) != scenario.standIns) {
    restarted.reset();
    startedUp.reset();
  }
  // Even a run of no steps has its own fuel and choices to report.
  if (mostSteps == 0)
    restart(scenario, choices, limits);
  if (mostSteps == 0 || !startUp(scenario, choices, limits))
    return trace;
  finishStep({}, {});

  Values arguments;
  Values results;
  for (const auto [index, call] :
       llvm::enumerate(ArrayRef(scenario.calls).take_front(mostSteps - 1))) {
    const core::Signature &signature = interface.entries[call.entry].signature;
    if (recording)
      drawInputs(signature.arguments, recording->scenario.calls[index].writes,
                 recording->scenario.calls[index].arguments, arguments);
    else
      applyInputs(signature.arguments, call.writes, call.arguments, arguments);
    const bool returns = invoke(entries[call.entry], arguments, results, call.replies);
    recordProfile();
    if (!returns)
      return trace;
    finishStep(results, signature.results);
  }
  return trace;
}

bool Runner::invoke(core::FunctionId function, ArrayRef<Value> arguments, Values &results,
                    const std::vector<Reply> &replies) {
  const auto onEvent = [&](const core::Function &external, core::SiteId site,
                           ArrayRef<Value> passed, Values &returned) {
    observe(&external, site, passed, external.signature->arguments);
    ++now.turn;
    if (!external.isPrint)
      answer(external, replies, returned);
    return trace.data.size() * sizeof(InterfaceValue) +
               trace.observations.size() * sizeof(Observation) + storedWords * sizeof(core::Word) <=
           traceBytes;
  };
  trace.outcome = machine.call(function, arguments, results, onEvent);
  trace.pathTaint |= machine.pathTaint();
  return trace.outcome.kind == OutcomeKind::Returned;
}

void Runner::recordProfile() {
  if (std::optional<Profile> profile = machine.takeProfile())
    trace.profiles.push_back(std::move(*profile));
}

void Runner::finishStep(ArrayRef<Value> results, ArrayRef<BoundaryType> types) {
  const bool ranNothing = now.step == 0 && program.initializers.empty();
  observe(nullptr, ranNothing ? Observation::nowhere : trace.outcome.site, results, types);
  now = {++trace.finishedSteps, 0};
  repliesUsed = 0;
}

void Runner::answer(const core::Function &external, const std::vector<Reply> &replies,
                    Values &results) {
  const ArrayRef<BoundaryType> types = external.signature->results;
  const uint32_t index = repliesUsed++;
  if (recording) {
    Scenario &scenario = recording->scenario;
    Reply &reply = (now.step == 0 ? scenario.startUpReplies : scenario.calls[now.step - 1].replies)
                       .emplace_back();
    reply.callee = external.name;
    drawInputs(types, reply.writes, reply.results, results);
  } else if (index < replies.size() && replies[index].callee == external.name) {
    applyInputs(types, replies[index].writes, replies[index].results, results);
  } else {
    applyInputs(types, {}, {}, results);
  }
}

void Runner::drawInputs(ArrayRef<BoundaryType> types, std::vector<Write> &writes,
                        InterfaceValues &data, Values &values) {
  for (const auto [index, object] : llvm::enumerate(shared)) {
    const Handle handle = index + 1;
    if (object.isWritable && !object.isDead)
      if (std::optional<Value> value =
              recording->inputSource.overwrite(now, handle, machine.read(object.object)))
        applyWrite(writes.emplace_back(Write{handle, std::move(*value)}));
  }
  values.clear();
  for (const auto [position, type] : llvm::enumerate(types)) {
    data.push_back(recording->inputSource.supply(now, position, type, shared));
    importValue(data.back(), type, values);
  }
}

void Runner::applyInputs(ArrayRef<BoundaryType> types, ArrayRef<Write> writes,
                         ArrayRef<InterfaceValue> data, Values &values) {
  for (const Write &write : writes)
    applyWrite(write);
  values.clear();
  for (const auto [position, type] : llvm::enumerate(types))
    importValue(position < data.size() ? data[position] : InterfaceValue::zero(type), type, values);
}

static Value elementsAfter(const Value &current, const Value &written) {
  const bool keepsRest = written.elements->fill()->isPoison();
  Elements elements = keepsRest ? *current.elements : Elements(*written.elements->fill());
  for (const int64_t position : written.elements->changedPositions()) {
    const Value element = written.elements->at(position);
    elements.set(position, element.isPoison() ? current.elements->at(position) : element);
  }
  Value result = Value::array(std::move(elements));
  result.taint = without(current.taint, Taint::Poison);
  return result;
}

const SharedObject *Runner::findShared(Handle handle, core::ScalarType type) {
  if (handle != 0 && handle <= shared.size() && shared[handle - 1].type == type)
    return &shared[handle - 1];
  trace.missedObject = true;
  return nullptr;
}

void Runner::applyWrite(const Write &write) {
  const SharedObject *target = findShared(write.handle, write.value.type);
  if (!target || target->isDead)
    return;
  Value value = write.value;
  if (value.type.isArray())
    value = elementsAfter(machine.read(target->object), value);
  else if (target->declaredType)
    value.taint |= core::opaqueTaint;
  machine.write(target->object, value);
}

void Runner::importValue(const InterfaceValue &given, BoundaryType type, Values &values) {
  const bool isAlias = given.form == InterfaceValue::Form::Pointer;
  const bool hasShape = given.view ? given.view->type == type.shape() : !type.shape();
  const InterfaceValue &item = hasShape ? given : InterfaceValue::zero(type);
  const bool fits = item.form != InterfaceValue::Form::Pointer && item.value.type == type.scalar;
  Value value = fits ? item.value : Value::zero(type.scalar);
  if (type.isOpaque())
    value.taint |= core::opaqueTaint;

  if (type.isPointer) {
    const SharedObject *target =
        isAlias && hasShape ? findShared(item.value.bits.getZExtValue(), type.scalar) : nullptr;
    if (target && item.view && !(target->isBuffer && target->canHold(item.view->layout))) {
      trace.missedObject = true;
      target = nullptr;
    }
    if (!target) {
      value.length = item.view ? item.view->layout.end : 0;
      target = &shared[share(machine.allocate(value), nullptr) - 1];
    }
    value = Value::reference(target->object);
  }
  values.push_back(std::move(value));
  if (item.view)
    core::forEachDynamicNumber(type.shape(), item.view->layout, [&](int64_t number) {
      values.push_back({core::positionType, llvm::APInt(64, number, /*isSigned=*/true)});
    });
}

/// Whether the view is all of a buffer of this length, in row-major order.
static bool coversBuffer(const core::ConcreteLayout &layout, int64_t length) {
  if (layout.base + layout.offset != 0 || core::countElements(layout.sizes) != length)
    return false;
  return llvm::all_of(
      llvm::zip_equal(layout.sizes, layout.strides, core::rowMajorStrides(layout.sizes)),
      [](const auto &dim) {
        return std::get<0>(dim) == 1 || std::get<1>(dim) == std::get<2>(dim);
      });
}

Handle Runner::share(ObjectId object, const View *view) {
  if (const Handle handle = publicHandles.lookup(object))
    return handle;
  const auto [found, isNew] = lateHandles.try_emplace(object, shared.size() + 1);
  if (!isNew)
    return found->second;
  SharedObject &added = shared.emplace_back(SharedObject{object, machine.typeOf(object)});
  added.isBuffer = added.type.isArray();
  if (view) {
    added.length = machine.read(object).length;
    added.isPartlyHidden = machine.isLent(object) || !coversBuffer(view->layout, *added.length);
  }
  added.isMutable = added.isWritable =
      !added.isPartlyHidden &&
      (object > program.globals.size() || program.globals[object - 1].isMutable);
  return found->second;
}

InterfaceValue Runner::exportValue(ArrayRef<Value> &values, BoundaryType type) {
  InterfaceValue item{InterfaceValue::Form::Scalar, values.consume_front()};
  if (type.shape()) {
    // A tensor's own poison is in its elements already.
    const bool isWhollyPoison = !type.isPointer && item.value.isPoison();
    if (!type.isPointer)
      item.value.taint = without(item.value.taint, Taint::Poison);
    const auto next = [&] {
      item.value.taint |= values.front().taint;
      return values.consume_front().bits.getSExtValue();
    };
    item.view = {type.shape(),
                 core::assembleLayout(type.shape(), next, [](int64_t known) { return known; })};
    item.view->isWhollyPoison = isWhollyPoison;
  }
  if (!type.isPointer)
    return item;

  // Which object escapes decides what is observed from now on. A poison pointer could be to any.
  Value &pointer = item.value;
  item.form = InterfaceValue::Form::Pointer;
  trace.pathTaint |= pointer.isPoison() ? core::aliasedTaint : pointer.taint;
  if (!pointer.isPoison() && !pointer.bits.isZero())
    pointer.bits = share(pointer.bits.getZExtValue(), item.view ? &*item.view : nullptr);
  return item;
}

InterfaceValue Runner::contentsOf(SharedObject &object) {
  InterfaceValue item{InterfaceValue::Form::Scalar, machine.read(object.object)};
  if (!object.type.isArray())
    return item;
  object.isDead = object.isBuffer && item.value.isPoison();
  if (!object.isBuffer)
    item.value.taint = without(item.value.taint, Taint::Poison);
  if (object.length) {
    item.view.emplace().isPartlyHidden = object.isPartlyHidden;
    item.view->layout.sizes = {*object.length};
    if (object.declaredType)
      item.view->layout.sizes.assign(mlir::cast<mlir::ShapedType>(object.declaredType).getShape());
  }
  return item;
}

void Runner::observe(const core::Function *external, core::SiteId site, ArrayRef<Value> values,
                     ArrayRef<BoundaryType> types) {
  const uint32_t first = trace.data.size();
  for (const BoundaryType type : types)
    trace.data.push_back(exportValue(values, type));
  const size_t objects = external && external->isPrint ? 0 : shared.size();
  for (SharedObject &object : llvm::MutableArrayRef(shared).take_front(objects))
    trace.data.push_back(contentsOf(object));
  for (const InterfaceValue &item : llvm::drop_begin(trace.data, first))
    if (item.value.elements)
      storedWords += item.value.elements->storedWords();
  trace.observations.push_back({external, site, trace.pathTaint | machine.pathTaint(), first,
                                static_cast<uint32_t>(types.size()),
                                static_cast<uint32_t>(objects)});
}

} // namespace assay
