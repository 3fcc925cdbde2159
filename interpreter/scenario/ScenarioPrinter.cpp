#include "interpreter/scenario/ScenarioPrinter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using llvm::ArrayRef;
using llvm::StringRef;
using Parts = llvm::SmallVector<std::string>;

/// A longer array is printed sparsely, as the elements that differ from its background.
constexpr int64_t longestList = 256;
/// Up to this length, a list is easy to read even if it is mostly zeros.
constexpr int64_t shortList = 16;

static std::string spellList(const Parts &parts) { return "[" + llvm::join(parts, ", ") + "]"; }

static std::string spellNumbers(ArrayRef<int64_t> numbers) {
  return llvm::formatv("[{0}]", llvm::make_range(numbers.begin(), numbers.end()));
}

/// Whether a list of the first `count` elements is the plainest form.
static bool isListed(const Value &array, int64_t count) {
  if (count <= 0 || count > longestList)
    return false;
  const Elements &elements = *array.elements;
  return count <= shortList || elements.pattern().empty() ||
         3 * static_cast<int64_t>(elements.changedPositions().size()) > count;
}

static std::string spellSparsely(const Value &array, int64_t listed, std::optional<int64_t> limit,
                                 IsWrite isWrite) {
  const auto spellOne = [&](const Value &element) {
    return isWrite == IsWrite::Yes && element.isPoison() ? "_" : spell(element);
  };
  const Elements &elements = *array.elements;
  Parts parts;
  for (const int64_t position : llvm::seq(listed))
    parts.push_back(spellOne(elements.at(position)));
  for (const int64_t position : elements.changedPositions())
    if ((position < 0 && !limit) || (position >= listed && (!limit || position < *limit)))
      parts.push_back(std::to_string(position) + ": " + spellOne(elements.at(position)));
  const Value *fill = elements.fill();
  if (elements.pattern().empty())
    parts.emplace_back("else a constant's");
  else if (!fill)
    parts.push_back("else (" + llvm::join(llvm::map_range(elements.pattern(), spellOne), ", ") +
                    ")");
  else if (limit || parts.empty() || fill->isPoison() || !fill->bits.isZero())
    parts.push_back("else " + spellOne(*fill));
  return spellList(parts);
}

/// Spells the elements of a tensor, a vector or a buffer of known size.
static std::string spellElements(const Value &array, ArrayRef<int64_t> sizes) {
  const int64_t count = core::countElements(sizes).value_or(0);
  if (count == 0)
    return "[]";
  if (!isListed(array, count))
    return spellSparsely(array, 0, count, IsWrite::No);
  Parts parts;
  for (const int64_t position : llvm::seq(count))
    parts.push_back(spell(array.elements->at(position)));
  for (const int64_t size : llvm::reverse(sizes.empty() ? sizes : sizes.drop_front())) {
    Parts rows;
    for (const std::string *row = parts.begin(); row != parts.end(); row += size)
      rows.push_back(spellList(Parts(row, row + size)));
    parts = std::move(rows);
  }
  return spellList(parts);
}

/// Spells the elements at all positions.
static std::string spellElements(const Value &array, IsWrite isWrite) {
  const Value *fill = array.elements->fill();
  const bool isAllFill = fill && !fill->bits.isZero() && array.elements->changedPositions().empty();
  const bool isShort = isWrite == IsWrite::No && !isAllFill && isListed(array, array.length);
  return spellSparsely(array, isShort ? array.length : 0, std::nullopt, isWrite);
}

/// Spells what the view's type leaves open, such as " sizes [2] at 1". Omits the sizes of a tensor
/// where `spellElements` shows them.
static std::string spellLayout(const View &view, const Value &value) {
  const auto memref = mlir::dyn_cast_if_present<mlir::MemRefType>(view.type);
  std::string text;
  if (view.type && !view.type.hasStaticShape() &&
      (memref || !isListed(value, core::countElements(view.layout.sizes).value_or(0))))
    text += " sizes " + spellNumbers(view.layout.sizes);
  if (!memref)
    return text;
  const core::ConcreteLayout known = *core::staticLayoutOf(memref);
  if (!memref.getLayout().isIdentity() && llvm::any_of(known.strides, mlir::ShapedType::isDynamic))
    text += " strides " + spellNumbers(view.layout.strides);
  if (mlir::ShapedType::isDynamic(known.offset))
    text += " offset " + std::to_string(view.layout.offset);
  return view.layout.base == 0 ? text : text + " at " + std::to_string(view.layout.base);
}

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

std::string spell(const InterfaceValue &item, const Interface &interface) {
  if (item.value.isPoison() &&
      (item.form != InterfaceValue::Form::NewObject || item.value.type.isArray()))
    return spell(item.value);
  std::string layout = item.view ? spellLayout(*item.view, item.value) : "";
  if (item.readOnly)
    layout += " readonly " + std::to_string(*item.readOnly);
  if (item.form == InterfaceValue::Form::Scalar)
    return item.view ? spellElements(item.value, item.view->layout.sizes) + layout
                     : spellContents(item.value);
  if (item.form == InterfaceValue::Form::NewObject) {
    Value contents = item.value;
    contents.length = item.view ? item.view->layout.end : 0;
    return (item.view && item.view->isUnowned ? "unowned(" : "new(") + spellContents(contents) +
           ")" + layout;
  }
  const Handle handle = item.value.bits.getZExtValue();
  if (handle == 0)
    return "null";
  return (isPublicGlobal(handle, interface) ? "&" : "") + spellObject(handle, interface) + layout;
}

std::string spell(ArrayRef<InterfaceValue> data, const Interface &interface) {
  Parts parts;
  for (const InterfaceValue &item : data)
    parts.push_back(spell(item, interface));
  return "(" + llvm::join(parts, ", ") + ")";
}

std::string spellResults(ArrayRef<InterfaceValue> data, const Interface &interface) {
  return data.size() == 1 ? spell(data.front(), interface) : spell(data, interface);
}

std::string spellEvent(const core::Function &external, ArrayRef<InterfaceValue> arguments,
                       const Interface &interface) {
  if (!external.isExternal)
    return "the callback " + spellName(external.name) + " returns" +
           (arguments.empty() ? "" : " " + spellResults(arguments, interface));
  if (!external.isPrint)
    return "calls " + spellName(external.name) + spell(arguments, interface);
  Parts parts;
  if (!external.name.empty() || arguments.empty())
    parts.push_back(quote(external.name));
  for (const InterfaceValue &argument : arguments)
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
    parts.push_back(spellName(reply.callee) + " -> " +
                    (reply.exits ? "exits" : spell(reply.results, interface)));
    if (!reply.writes.empty() && !reply.exits)
      parts.back() += " with " + llvm::join(spellWrites(reply.writes, interface), ", ");
    for (const auto [number, callback] : llvm::enumerate(reply.callbacks))
      parts.back() += (number == 0 ? " after " : ", ") +
                      spellName(interface.entries[callback.entry].name) +
                      spell(callback.arguments, interface);
  }
  return "{" + llvm::join(parts, "; ") + "}";
}

std::string spell(const Call &call, const Interface &interface) {
  return spellName(interface.entries[call.entry].name) + spell(call.arguments, interface);
}

/// Joins the steps, and abbreviates a long series of equal calls as "f() * 5".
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
  const StringRef reason =
      outcome.reason.empty() ? program.sites[outcome.site].reason : outcome.reason;
  switch (outcome.kind) {
  case OutcomeKind::Trapped:
    return "failed assertion " + quote(reason);
  case OutcomeKind::Exited:
    return "exits";
  case OutcomeKind::Undefined:
    return (outcome.detail == Outcome::Detail::Excluded ? "excluded: " : "undefined behaviour: ") +
           reason.str();
  case OutcomeKind::Diverged:
    return "never returns";
  case OutcomeKind::OutOfFuel:
    return "out of fuel";
  case OutcomeKind::OutOfMemory:
    return "out of interpreted memory";
  case OutcomeKind::Unsupported:
    return "no semantics for " + reason.str();
  case OutcomeKind::Returned:
    break;
  }
  llvm_unreachable("a return is spelled as its results");
}

void printTranscript(llvm::raw_ostream &out, const Scenario &scenario, const Trace &trace,
                     const core::Program &program, const Interface &interface) {
  uint32_t step = 0;
  std::string details;
  const auto printStep = [&](const std::string &result) {
    out << (step == 0 ? startUpName.str() : spell(scenario.calls[step - 1], interface)) << result
        << '\n'
        << std::exchange(details, "");
  };

  std::vector<std::string> shown;
  for (const Observation &observation : trace.observations) {
    shown.resize(std::max<size_t>(shown.size(), observation.objectCount));
    for (const auto [index, object] : llvm::enumerate(trace.objects(observation)))
      if (std::string text = spell(object, interface); text != shown[index]) {
        details += "  " + spellObject(index + 1, interface) + " = " + text + '\n';
        shown[index] = std::move(text);
      }

    const llvm::ArrayRef<InterfaceValue> values = trace.values(observation);
    if (observation.external) {
      details += "  " + spellEvent(*observation.external, values, interface) + '\n';
      continue;
    }
    if (step > 0 || !details.empty() || scenario.calls.empty())
      printStep(values.empty() ? "" : " -> " + spellResults(values, interface));
    ++step;
  }
  if (trace.outcome.kind != OutcomeKind::Returned)
    printStep(" -> " + spell(trace.outcome, program));
}

} // namespace assay
