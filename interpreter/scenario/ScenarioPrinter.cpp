#include "interpreter/scenario/ScenarioPrinter.h"

#include "interpreter/scenario/ShapedText.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

using llvm::ArrayRef;
using llvm::StringRef;
using Parts = llvm::SmallVector<std::string>;

size_t plainNameLength(StringRef text) {
  StringRef rest = text;
  do
    rest = rest.drop_while([](char c) { return llvm::isAlnum(c) || StringRef("_$.").contains(c); });
  while (rest.consume_front("::"));
  return text.empty() || llvm::isDigit(text.front()) ? 0 : text.size() - rest.size();
}

static std::string quote(StringRef text) {
  std::string quoted = "\"";
  llvm::raw_string_ostream stream(quoted);
  llvm::printEscapedString(text, stream);
  return quoted + '"';
}

std::string spellName(StringRef name) {
  return !name.empty() && plainNameLength(name) == name.size() ? name.str() : quote(name);
}

static bool isPublicGlobal(Handle handle, const Interface &interface) {
  return handle <= interface.publicGlobals.size();
}

std::string spellObject(Handle handle, const Interface &interface) {
  if (isPublicGlobal(handle, interface))
    return spellName(interface.publicGlobals[handle - 1].name);
  return "&" + std::to_string(handle - interface.publicGlobals.size());
}

static std::string spellContents(const Value &value, IsWrite isWrite = IsWrite::No) {
  return value.type.isArray() ? spellElements(value, isWrite) : spell(value);
}

std::string spell(const Datum &datum, const Interface &interface) {
  if (datum.value.isPoison())
    return spell(datum.value);
  const std::string layout = datum.view ? spellLayout(*datum.view, datum.value) : "";
  if (datum.form == Datum::Form::Scalar)
    return datum.view ? spellElements(datum.value, datum.view->layout.sizes) + layout
                      : spellContents(datum.value);
  if (datum.form == Datum::Form::NewObject) {
    Value contents = datum.value;
    contents.length = datum.view ? datum.view->layout.end : 0;
    return "new(" + spellContents(contents) + ")" + layout;
  }
  const Handle handle = datum.value.bits.getZExtValue();
  if (handle == 0)
    return "null";
  return (isPublicGlobal(handle, interface) ? "&" : "") + spellObject(handle, interface) + layout;
}

std::string spell(ArrayRef<Datum> data, const Interface &interface) {
  Parts parts;
  for (const Datum &datum : data)
    parts.push_back(spell(datum, interface));
  return "(" + llvm::join(parts, ", ") + ")";
}

std::string spellResults(ArrayRef<Datum> data, const Interface &interface) {
  return data.size() == 1 ? spell(data.front(), interface) : spell(data, interface);
}

std::string spellEvent(const core::Function &external, ArrayRef<Datum> arguments,
                       const Interface &interface) {
  if (!external.isPrint)
    return "calls " + spellName(external.name) + spell(arguments, interface);
  Parts parts;
  if (!external.name.empty() || arguments.empty())
    parts.push_back(quote(external.name));
  for (const Datum &argument : arguments)
    parts.push_back(spell(argument, interface));
  return "prints " + llvm::join(parts, ", ");
}

static Parts spellWrites(ArrayRef<Write> writes, const Interface &interface) {
  Parts parts;
  for (const auto &[handle, value] : writes) {
    parts.push_back(spellObject(handle, interface) + ":=" + spellContents(value, IsWrite::Yes));
    // Only a run could tell the type of any other object.
    if (!isPublicGlobal(handle, interface))
      parts.back() += ":" + value.type.element().name();
  }
  return parts;
}

static std::string spellReplies(ArrayRef<Reply> replies, const Interface &interface) {
  Parts parts;
  for (const Reply &reply : replies) {
    parts.push_back(spellName(reply.callee) + " -> " + spell(reply.results, interface));
    if (!reply.writes.empty())
      parts.back() += " with " + llvm::join(spellWrites(reply.writes, interface), ", ");
  }
  return "{" + llvm::join(parts, "; ") + "}";
}

std::string spell(const Call &call, const Interface &interface) {
  return spellName(interface.entries[call.entry].name) + spell(call.arguments, interface);
}

/// A long row of one call is given once, with its count.
static std::string joinSteps(ArrayRef<std::string> steps) {
  constexpr size_t longestRow = 4;
  Parts rows;
  while (!steps.empty()) {
    const std::string &step = steps.front();
    const size_t equal =
        steps.take_while([&](const std::string &other) { return other == step; }).size();
    const bool isRow = equal > longestRow && (step.ends_with(')') || step.ends_with('}'));
    rows.push_back(isRow ? step + " * " + std::to_string(equal) : step);
    steps = steps.drop_front(isRow ? equal : 1);
  }
  return llvm::join(rows, "; ");
}

std::string spell(const Scenario &scenario, const Interface &interface) {
  Parts parts;
  for (const auto &[global, value] : scenario.externs)
    parts.push_back("extern " + spellName(interface.externs[global].name) + "=" +
                    spellContents(value));
  for (const auto &[number, bits] : scenario.choices)
    parts.push_back("choice#" + std::to_string(number) + "=0x" +
                    llvm::toString(bits, 16, /*Signed=*/false));
  if (!scenario.startUpReplies.empty())
    parts.push_back(startUpName.str() + " " + spellReplies(scenario.startUpReplies, interface));
  else if (scenario.calls.empty())
    parts.push_back(startUpName.str());
  for (const Call &call : scenario.calls) {
    parts.append(spellWrites(call.writes, interface));
    parts.push_back(spell(call, interface));
    if (!call.replies.empty())
      parts.back() += " " + spellReplies(call.replies, interface);
  }
  return joinSteps(parts);
}

std::string spell(const Outcome &outcome, const core::Program &program) {
  const StringRef reason = program.sites[outcome.site].reason;
  switch (outcome.ending) {
  case Ending::Trapped:
    return "failed assertion " + quote(reason);
  case Ending::Undefined:
    return (outcome.excuse == Outcome::Excuse::Excluded ? "excluded: " : "undefined behaviour: ") +
           reason.str();
  case Ending::Diverged:
    return "never returns";
  case Ending::OutOfFuel:
    return "out of fuel";
  case Ending::OutOfMemory:
    return "out of interpreted memory";
  case Ending::Unsupported:
    return "no semantics for " + reason.str();
  case Ending::Returned:
    break;
  }
  llvm_unreachable("a return is spelled as its results");
}

} // namespace assay
