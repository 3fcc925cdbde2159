#include "tests/native/Replay.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "tests/native/Environment.h"
#include "tests/native/Names.h"
#include "verify/testing/Refinement.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/InterleavedRange.h"

#include <bit>

namespace assay::native {
namespace {

using core::BoundaryType;
using core::Taint;
using llvm::APInt;
using llvm::ArrayRef;
using llvm::Twine;

/// How many floats apart two are that are not NaN.
uint64_t distance(const APInt &lhs, const APInt &rhs) {
  const auto rank = [](APInt bits) {
    const bool isNegative = bits.isNegative();
    bits.clearSignBit();
    return isNegative ? -bits.zext(128) : bits.zext(128);
  };
  return (rank(lhs) - rank(rhs)).abs().getLimitedValue();
}

/// A number has no text.
std::string describePrint(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream(escaped).write_escaped(text);
  return text.empty() ? "a print of a number" : "a print of \"" + escaped + '"';
}

std::string describeEvent(const core::Function *external) {
  if (external && external->isPrint)
    return describePrint(external->name);
  return external ? "a call of " + spellName(external->name) : "a return";
}

/// Each step and comparison returns whether the run can go on.
class Replayer {
public:
  Replayer(Executable &executable, const Expectation &expected)
      : executable(executable), expected(expected),
        environment(executable, expected.interface, expected.scenario) {}

  ReplayResult replay() &&;

private:
  bool step(llvm::StringRef symbol, Words words, ArrayRef<BoundaryType> resultTypes,
            ArrayRef<Reply> replies);
  bool observe(const core::Function *external, const uint64_t *words, ArrayRef<BoundaryType> types);
  bool observePrint(llvm::StringRef text, const Value *number);
  bool compareDatum(const InterfaceValue &datum, BoundaryType type,
                    ArrayRef<InterfaceValue> objects, const uint64_t *&words, const Twine &what);
  bool comparePointer(const InterfaceValue &datum, ArrayRef<InterfaceValue> objects, Cells cells,
                      const Twine &what);
  bool compareView(const InterfaceValue &datum, const Value &contents, const Descriptor &native,
                   const Twine &what);
  /// `native` is asked for each position in turn.
  bool compareElements(const Value &value, Span span, llvm::function_ref<APInt(int64_t)> native,
                       const Twine &what);
  bool compare(const Value &value, const APInt &native, const Twine &what);
  bool differ(const Twine &what, const Twine &interpreted, const Twine &native);
  std::string nextExpectedEvent() const;

  Executable &executable;
  const Expectation &expected;
  Environment environment;
  /// The next observation of the trace.
  size_t next = 0;
  std::string stepName = startUpName.str();
  ReplayResult result;
};

ReplayResult Replayer::replay() && {
  if (step(startUpSymbol, {}, {}, expected.scenario.startUpReplies))
    for (const Call &call : ArrayRef(expected.scenario.calls).take_front(expected.steps - 1)) {
      const auto &[name, signature, noAlias] = expected.interface.entries[call.entry];
      stepName = "call " + std::to_string(&call - expected.scenario.calls.data() + 1) + ", of " +
                 spellName(name);
      if (!step(functionSymbol(expected.program.findSymbol(name)->id),
                environment.supply(call.writes, call.arguments, signature.arguments),
                signature.results, call.replies))
        break;
    }
  return std::move(result);
}

bool Replayer::step(llvm::StringRef symbol, Words words, ArrayRef<BoundaryType> resultTypes,
                    ArrayRef<Reply> replies) {
  const auto onExternal = [&](core::FunctionId id, uint64_t *passed) {
    const core::Function &external = expected.program.functions[id];
    const core::Signature signature = external.signature.value_or(core::Signature());
    if (!observe(&external, passed, signature.arguments))
      return false;
    const Reply &reply = replies.consume_front();
    llvm::copy(environment.supply(reply.writes, reply.results, signature.results), passed);
    return true;
  };
  const auto onPrint = [&](llvm::StringRef text, const Value *number) {
    return observePrint(text, number);
  };
  const Executable::Exit exit = executable.call(symbol, words, onExternal, onPrint);
  if (exit == Executable::Exit::Returned)
    return observe(nullptr, words.data(), resultTypes);
  if (exit == Executable::Exit::Trapped && (next != expected.trace.observations.size() ||
                                            expected.trace.outcome.kind != OutcomeKind::Trapped))
    return differ("the next event", nextExpectedEvent(), "a failed assertion");
  return false;
}

std::string Replayer::nextExpectedEvent() const {
  const ArrayRef<Observation> observations = expected.trace.observations;
  return next < observations.size() ? describeEvent(observations[next].external)
                                    : "a failed assertion";
}

bool Replayer::observe(const core::Function *external, const uint64_t *words,
                       ArrayRef<BoundaryType> types) {
  const Trace &trace = expected.trace;
  const std::string event = describeEvent(external);
  if (next == trace.observations.size() || trace.observations[next].external != external)
    return differ("the next event", nextExpectedEvent(), event);
  const Observation &observation = trace.observations[next++];
  const ArrayRef<InterfaceValue> objects = trace.objects(observation);

  for (const auto [index, datum, type] : llvm::enumerate(trace.values(observation), types))
    if (!compareDatum(datum, type, objects, words, "value " + Twine(index) + " of " + event))
      return false;
  for (const auto [index, object] : llvm::enumerate(objects)) {
    const Handle handle = index + 1;
    if (object.view && object.view->isPartlyHidden)
      continue;
    const Cells cells = environment.cellsOf(handle);
    if (!compareElements(
            object.value, environment.spanOf(handle),
            [&](int64_t position) { return cells.load(position); },
            spellObject(handle, expected.interface) + " at " + event))
      return false;
  }
  return true;
}

bool Replayer::observePrint(llvm::StringRef text, const Value *number) {
  const Trace &trace = expected.trace;
  const core::Function *print =
      next < trace.observations.size() ? trace.observations[next].external : nullptr;
  if (!print || !print->isPrint || print->name != text)
    return differ("the next event", nextExpectedEvent(), describePrint(text));
  const ArrayRef<InterfaceValue> values = trace.values(trace.observations[next++]);
  if (!number)
    return true;
  const Value &value = values.front().value;
  if (value.type != number->type)
    return differ("the type of a printed number", spell(value), spell(*number));
  return compare(value, number->bits, "a printed number");
}

bool Replayer::compareDatum(const InterfaceValue &datum, BoundaryType type,
                            ArrayRef<InterfaceValue> objects, const uint64_t *&words,
                            const Twine &what) {
  const core::ScalarType element = type.scalar.element();
  const mlir::ShapedType shape = type.shape();
  if (!shape && type.isPointer)
    return comparePointer(datum, objects, {std::bit_cast<char *>(*words++), element}, what);
  if (!shape || mlir::isa<mlir::VectorType>(shape))
    return compareElements(
        datum.value, {0, shape ? shape.getNumElements() : 1},
        [&](int64_t) { return readScalar(words, element); }, what);

  const Descriptor native = Descriptor::read(words, element, shape.getRank());
  if (!type.isPointer)
    return compareView(datum, datum.value, native, what);
  const Handle handle = datum.value.bits.getZExtValue();
  return comparePointer(datum, objects, native.cells.from(-datum.view->layout.base), what) &&
         (handle == 0 || compareView(datum, objects[handle - 1].value, native, what));
}

bool Replayer::comparePointer(const InterfaceValue &datum, ArrayRef<InterfaceValue> objects,
                              Cells cells, const Twine &what) {
  const Handle wanted = datum.value.bits.getZExtValue();
  const bool isBuffer = wanted != 0 && datum.view;
  const Handle handle =
      environment.share(cells, {0, isBuffer ? objects[wanted - 1].value.length : 1});
  ++result.comparedValues;
  const auto name = [&](Handle object) {
    return object == 0 ? "null" : spellObject(object, expected.interface);
  };
  return handle == wanted || differ("the object behind " + what, name(wanted), name(handle));
}

bool Replayer::compareView(const InterfaceValue &datum, const Value &contents,
                           const Descriptor &native, const Twine &what) {
  if (hasAny(datum.value.taint, Taint::Poison | Taint::Chosen | Taint::Inexact))
    return true;
  const ArrayRef<int64_t> sizes = datum.view->layout.sizes;
  if (!llvm::equal(sizes, native.sizes))
    return differ("the sizes of " + what, llvm::interleaved_array(sizes).str(),
                  llvm::interleaved_array(native.sizes).str());
  const llvm::SmallVector<int64_t> rowMajor = mlir::computeStrides(sizes);
  const bool isMemRef = datum.form == InterfaceValue::Form::Pointer;
  return llvm::all_of(llvm::seq(mlir::ShapedType::getNumElements(sizes)), [&](int64_t number) {
    const llvm::SmallVector<int64_t> indices = mlir::delinearize(number, rowMajor);
    return compare(elementOf(contents, isMemRef ? datum.view->positionOf(indices) : number),
                   native.load(indices), "element " + Twine(number) + " of " + what);
  });
}

bool Replayer::compareElements(const Value &value, Span span,
                               llvm::function_ref<APInt(int64_t)> native, const Twine &what) {
  if (!value.type.isArray())
    return compare(value, native(0), what);
  return llvm::all_of(span.positions(), [&](int64_t position) {
    return compare(elementOf(value, position), native(position),
                   "element " + Twine(position) + " of " + what);
  });
}

bool Replayer::compare(const Value &value, const APInt &native, const Twine &what) {
  const bool isInexact = hasAny(value.taint, Taint::Inexact);
  if (hasAny(value.taint, Taint::Poison | Taint::Chosen) ||
      (isInexact && !(expected.tolerance && value.type.isFloat())))
    return true;
  ++result.comparedValues;
  bool agrees = value.bits == native;
  if (value.type.isNaN(value.bits) || value.type.isNaN(native))
    agrees = value.type.isNaN(value.bits) && value.type.isNaN(native);
  else if (isInexact)
    agrees = distance(value.bits, native) <= *expected.tolerance;
  return agrees || differ(what, spell(value), spell(Value{value.type, native}));
}

bool Replayer::differ(const Twine &what, const Twine &interpreted, const Twine &native) {
  result.difference =
      ("in " + stepName + ", " + what + ": interpreted, " + interpreted + "; native, " + native)
          .str();
  return false;
}

} // namespace

ReplayResult replay(Executable &executable, const Expectation &expected) {
  return Replayer(executable, expected).replay();
}

} // namespace assay::native
