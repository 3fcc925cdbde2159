#include "interpreter/scenario/Runner.h"

#include "llvm/Support/SaveAndRestore.h"

#include "llvm/ADT/StableHashing.h"
#include <functional>

namespace assay {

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
    shared.back().memorySpace = own.boundaryType().memorySpace();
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
    return invoke(initializer, {}, results);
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
  running = &scenario;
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
    const Interface::Entry &entry = interface.entries[call.entry];
    Call *const recorded = recording ? &recording->scenario.calls[index] : nullptr;
    if (recorded)
      drawWrites(recorded->writes);
    else
      llvm::for_each(call.writes, std::bind_front(&Runner::applyWrite, this));
    if (supply(entry.signature, &entry, call.arguments, recorded ? &recorded->arguments : nullptr,
               arguments))
      invoke(entries[call.entry], arguments, results);
    else
      trace.outcome = excludedAt(program.functions[entries[call.entry]].code.front().site);
    recordProfile();
    if (trace.outcome.kind != OutcomeKind::Returned)
      return trace;
    finishStep(results, entry.signature);
  }
  return trace;
}

bool Runner::invoke(core::FunctionId function, ArrayRef<Value> arguments, Values &results) {
  trace.outcome =
      machine.call(function, arguments, results, std::bind_front(&Runner::onEvent, this));
  trace.pathTaint |= machine.pathTaint();
  return trace.outcome.kind == OutcomeKind::Returned;
}

void Runner::recordProfile() {
  if (std::optional<Profile> profile = machine.takeProfile())
    trace.profiles.push_back(std::move(*profile));
}

void Runner::finishStep(ArrayRef<Value> results, const core::Signature &signature) {
  const bool ranNothing = now.step == 0 && program.initializers.empty();
  for (SharedObject &object : llvm::drop_begin(shared, interface.publicGlobals.size()))
    object.isExclusive = false;
  observe(nullptr, ranNothing ? Observation::nowhere : trace.outcome.site, results, signature);
  now = {++trace.finishedSteps, 0};
  repliesUsed = 0;
}

Outcome Runner::onEvent(const core::Function &external, core::SiteId site,
                        ArrayRef<Value> arguments, Values &results) {
  const size_t sharedBefore = shared.size();
  observe(&external, site, arguments, *external.signature);
  ++now.turn;
  Outcome outcome;
  if (external.isPlainOpaqueOp)
    outcome = passOpaqueOp(external, site, results);
  else if (!external.isPrint)
    outcome = answer(external, site, results);
  if (interface.borrowsBuffers(*external.signature))
    unshareAfter(sharedBefore);
  const uint64_t bytes = trace.data.size() * sizeof(InterfaceValue) +
                         trace.observations.size() * sizeof(Observation) +
                         storedWords * sizeof(core::Word);
  return bytes <= traceBytes ? outcome : Outcome{OutcomeKind::OutOfMemory, site};
}

/// Small numbers, which can serve as indices.
static Value standInFor(core::ScalarType type, uint64_t seed) {
  const auto number = [&](uint64_t place) -> Value {
    const core::ScalarType element = type.element();
    const uint64_t small = llvm::stable_hash_combine(seed, place) % 4;
    return {element,
            element.isFloat() ? element.nearestFloat(static_cast<double>(small))
                              : llvm::APInt(64, small).zextOrTrunc(element.width()),
            core::opaqueTaint};
  };
  return type.isArray() ? Value::array(Elements({number(0), number(1), number(2)})) : number(0);
}

Outcome Runner::passOpaqueOp(const core::Function &op, core::SiteId site, Values &results) {
  // A loop that such an op steers has no reason to end.
  constexpr uint32_t mostTurns = 1 << 14;
  if (now.turn > mostTurns)
    return {OutcomeKind::Unsupported, site, Outcome::Detail::Opaque};
  uint64_t seed = llvm::stable_hash_combine(running->standIns, now.step, now.turn);
  for (const SharedObject &each : shared) {
    const bool isMutable =
        each.object > program.globals.size() || program.globals[each.object - 1].isMutable;
    ++seed;
    if (isMutable && !each.isDead)
      machine.write(each.object, standInFor(each.type, seed));
  }
  for (const core::BoundaryType type : op.signature->results) {
    results.push_back(standInFor(type.scalar, ++seed));
    if (type.shape())
      for ([[maybe_unused]] const size_t dim : llvm::seq(core::countDynamicNumbers(type.shape())))
        results.push_back(standInFor(core::positionType, ++seed));
  }
  return {};
}

void Runner::unshareAfter(size_t count) {
  for (; shared.size() > count; shared.pop_back())
    lateHandles.erase(shared.back().object);
}

const std::vector<Reply> &Runner::replies() const {
  return now.step == 0 ? running->startUpReplies : running->calls[now.step - 1].replies;
}

std::vector<Reply> &Runner::recordedReplies() const {
  Scenario &scenario = recording->scenario;
  return now.step == 0 ? scenario.startUpReplies : scenario.calls[now.step - 1].replies;
}

// A callback may append replies, so the reply is looked up afresh after each.
Outcome Runner::answer(const core::Function &external, core::SiteId site, Values &results) {
  const uint32_t number = repliesUsed++;
  // A module is not ready for calls until its start-up is over.
  const bool mayCallBack =
      now.step != 0 && !external.onlyAnswers && !interface.assumed.has(Assumption::NoCallbacks);
  if (recording) {
    Reply &reply = recordedReplies().emplace_back();
    reply.callee = external.name;
    if (mayCallBack && callbackDepth == 0)
      if (const std::optional<uint32_t> entry = recording->inputSource.callBack(now))
        reply.callbacks.push_back({*entry, {}});
  } else if (number >= replies().size() || replies()[number].callee != external.name) {
    supply(*external.signature, nullptr, {}, nullptr, results);
    return {};
  }

  for (const size_t callback : llvm::seq(replies()[number].callbacks.size())) {
    if (!mayCallBack) {
      exclusion = "an external function calls back";
      return excludedAt(site);
    }
    if (const Outcome outcome = callBack(number, callback); outcome.kind != OutcomeKind::Returned)
      return outcome;
  }
  const Reply &reply = replies()[number];
  if (reply.exits)
    return {OutcomeKind::Exited, site};
  if (recording && !external.onlyAnswers)
    drawWrites(recordedReplies()[number].writes);
  else if (!external.onlyAnswers)
    llvm::for_each(reply.writes, std::bind_front(&Runner::applyWrite, this));
  return supply(*external.signature, nullptr, reply.results,
                recording ? &recordedReplies()[number].results : nullptr, results)
             ? Outcome()
             : excludedAt(site);
}

Outcome Runner::callBack(uint32_t replyNumber, size_t number) {
  // Each callback takes native stack.
  constexpr unsigned deepestCallback = 64;
  const Callback &callback = replies()[replyNumber].callbacks[number];
  const Interface::Entry &entry = interface.entries[callback.entry];
  const core::FunctionId id = entries[callback.entry];
  const core::SiteId start = program.functions[id].code.front().site;
  const llvm::SaveAndRestore deeper(callbackDepth, callbackDepth + 1);
  if (callbackDepth > deepestCallback)
    return {OutcomeKind::OutOfMemory, start};

  Values arguments;
  Values results;
  InterfaceValues *const drawn =
      recording ? &recordedReplies()[replyNumber].callbacks[number].arguments : nullptr;
  if (!supply(entry.signature, &entry, callback.arguments, drawn, arguments))
    return excludedAt(start);
  const Outcome outcome =
      machine.callBack(id, arguments, results, std::bind_front(&Runner::onEvent, this));
  if (outcome.kind == OutcomeKind::Returned) {
    observe(&program.functions[id], outcome.site, results, entry.signature);
    ++now.turn;
  }
  return outcome;
}

} // namespace assay
