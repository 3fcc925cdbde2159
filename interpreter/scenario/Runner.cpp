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

const Trace &Runner::improvise(Scenario &scenario, InputSource &inputSource, const Limits &limits) {
  draft.emplace(Draft{scenario, inputSource});
  replay(scenario, {}, limits);
  draft.reset();
  // The calls that the run never reached have no arguments.
  scenario.calls.resize(std::min<size_t>(scenario.calls.size(), trace.finishedSteps));
  return trace;
}

void Runner::clearTrace(const Limits &limits) {
  shared.resize(interface.publicGlobals.size());
  lateHandles.clear();
  now = {};
  answered = 0;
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
    restarted = machine.bookmark();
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
  if (startedUp && machine.resume(startedUp->bookmark, limits, choices)) {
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
    if (std::optional<Machine::Bookmark> bookmark = machine.bookmark())
      startedUp = {std::move(*bookmark), trace.outcome, trace.profiles};
  return true;
}

const Trace &Runner::replay(const Scenario &scenario, ArrayRef<Choice> choices,
                            const Limits &limits, uint32_t mostSteps) {
  clearTrace(limits);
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
    if (draft)
      makeUp(signature.arguments, draft->scenario.calls[index].writes,
             draft->scenario.calls[index].arguments, arguments);
    else
      perform(signature.arguments, call.writes, call.arguments, arguments);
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
                           ArrayRef<Value> passed, Values &answers) {
    observe(&external, site, passed, external.signature->arguments);
    ++now.turn;
    if (!external.isPrint)
      answer(external, replies, answers);
    return trace.data.size() * sizeof(Datum) + trace.observations.size() * sizeof(Observation) +
               storedWords * sizeof(core::Word) <=
           traceBytes;
  };
  trace.outcome = machine.call(function, arguments, results, onEvent);
  trace.pathTaint |= machine.pathTaint();
  return trace.outcome.ending == Ending::Returned;
}

void Runner::recordProfile() {
  if (std::optional<Profile> profile = machine.takeProfile())
    trace.profiles.push_back(std::move(*profile));
}

void Runner::finishStep(ArrayRef<Value> results, ArrayRef<BoundaryType> types) {
  const bool ranNothing = now.step == 0 && program.initializers.empty();
  observe(nullptr, ranNothing ? Observation::nowhere : trace.outcome.site, results, types);
  now = {++trace.finishedSteps, 0};
  answered = 0;
}

void Runner::answer(const core::Function &external, const std::vector<Reply> &replies,
                    Values &results) {
  const ArrayRef<BoundaryType> types = external.signature->results;
  const uint32_t index = answered++;
  if (draft) {
    Scenario &scenario = draft->scenario;
    Reply &reply = (now.step == 0 ? scenario.startUpReplies : scenario.calls[now.step - 1].replies)
                       .emplace_back();
    reply.callee = external.name;
    makeUp(types, reply.writes, reply.results, results);
  } else if (index < replies.size() && replies[index].callee == external.name) {
    perform(types, replies[index].writes, replies[index].results, results);
  } else {
    perform(types, {}, {}, results);
  }
}

void Runner::makeUp(ArrayRef<BoundaryType> types, std::vector<Write> &writes, Data &data,
                    Values &values) {
  for (const auto [index, object] : llvm::enumerate(shared)) {
    const Handle handle = index + 1;
    if (object.isWritable && !object.isDead)
      if (std::optional<Value> value =
              draft->inputSource.overwrite(now, handle, machine.read(object.object)))
        perform(writes.emplace_back(Write{handle, std::move(*value)}));
  }
  values.clear();
  for (const auto [position, type] : llvm::enumerate(types)) {
    data.push_back(draft->inputSource.supply(now, position, type, shared));
    admit(data.back(), type, values);
  }
}

void Runner::perform(ArrayRef<BoundaryType> types, ArrayRef<Write> writes, ArrayRef<Datum> data,
                     Values &values) {
  for (const Write &write : writes)
    perform(write);
  values.clear();
  for (const auto [position, type] : llvm::enumerate(types))
    admit(position < data.size() ? data[position] : Datum::zero(type), type, values);
}

} // namespace assay
