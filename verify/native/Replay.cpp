#include "verify/native/Replay.h"

#include "interpreter/use/UsePrinter.h"
#include "verify/native/Names.h"

#include <bit>

namespace assay::native {
namespace {

using core::BoundaryType;
using core::Marks;
using core::ScalarType;
using llvm::APInt;
using llvm::ArrayRef;

unsigned bytesOf(ScalarType type) { return llvm::divideCeil(type.width(), 8); }

APInt load(const char *address, ScalarType type) {
  llvm::SmallVector<uint64_t, 2> words(type.words());
  std::memcpy(words.data(), address, bytesOf(type));
  return {type.width(), words};
}

void store(char *address, const Value &value) {
  std::memcpy(address, value.bits.getRawData(), bytesOf(value.type));
}

/// How many floats apart two are that are not NaN.
uint64_t distance(const APInt &lhs, const APInt &rhs) {
  const auto rank = [](APInt bits) {
    const bool isNegative = bits.isNegative();
    bits.clearSignBit();
    return isNegative ? -bits.zext(128) : bits.zext(128);
  };
  return (rank(lhs) - rank(rhs)).abs().getLimitedValue();
}

class Replayer {
public:
  Replayer(Executable &executable, const Expectation &expected)
      : executable(executable), expected(expected) {}

  ReplayResult replay() &&;

private:
  /// These return whether the two still agree.
  bool step(llvm::StringRef symbol, Words words, ArrayRef<BoundaryType> resultTypes,
            ArrayRef<Reply> replies);
  bool observe(const core::Function *external, ArrayRef<BoundaryType> types, const uint64_t *words);
  bool compare(const Value &value, const APInt &native, const llvm::Twine &what);
  bool comparePointer(const Datum &datum, char *address, const llvm::Twine &what);
  bool differ(const llvm::Twine &what, const llvm::Twine &interpreted, const llvm::Twine &native);

  Words supply(ArrayRef<Write> writes, ArrayRef<Datum> data, ArrayRef<BoundaryType> types);
  char *addressOf(llvm::StringRef global) const {
    return executable.addressOf(globalSymbol(expected.program.findSymbol(global)->id));
  }
  std::string nextExpectedEvent() const;

  Executable &executable;
  const Expectation &expected;
  /// The address of handle `h` is `shared[h - 1]`.
  std::vector<char *> shared;
  /// The next observation of the trace.
  size_t position = 0;
  std::string stepName = startUpName.str();
  ReplayResult result;
};

std::string describeEvent(const core::Function *external) {
  return external ? "a call of " + spellName(external->name) : "a return";
}

ReplayResult Replayer::replay() && {
  const Interface &interface = expected.interface;
  executable.reset();
  for (const Interface::Global &global : interface.publicGlobals)
    shared.push_back(addressOf(global.name));
  for (const auto &[index, value] : expected.use.externs)
    store(addressOf(interface.externs[index].name), value);

  if (step(startUpSymbol, {}, {}, expected.use.startUpReplies))
    for (const Call &call : ArrayRef(expected.use.calls).take_front(expected.steps - 1)) {
      const auto &[name, signature] = interface.entries[call.entry];
      stepName = spell(call, interface);
      if (!step(functionSymbol(expected.program.findSymbol(name)->id),
                supply(call.writes, call.arguments, signature.arguments), signature.results,
                call.replies))
        break;
    }
  return std::move(result);
}

bool Replayer::step(llvm::StringRef symbol, Words words, ArrayRef<BoundaryType> resultTypes,
                    ArrayRef<Reply> replies) {
  const auto onExternal = [&](core::FunctionId id, uint64_t *passed) {
    const core::Function &external = expected.program.functions[id];
    if (!observe(&external,
                 external.signature ? ArrayRef(external.signature->arguments)
                                    : ArrayRef<BoundaryType>(),
                 passed))
      return false;
    const Reply &reply = replies.consume_front();
    llvm::copy(supply(reply.writes, reply.results, external.signature->results), passed);
    return true;
  };
  const Executable::Exit exit = executable.call(symbol, words, onExternal);
  if (exit == Executable::Exit::Returned)
    return observe(nullptr, resultTypes, words.data());
  if (exit == Executable::Exit::Trapped && (position != expected.trace.observations.size() ||
                                            expected.trace.outcome.ending != Ending::Trapped))
    return differ("the next event", nextExpectedEvent(), "a failed assertion");
  return false;
}

std::string Replayer::nextExpectedEvent() const {
  const ArrayRef<Observation> observations = expected.trace.observations;
  return position < observations.size() ? describeEvent(observations[position].external)
                                        : "a failed assertion";
}

Words Replayer::supply(ArrayRef<Write> writes, ArrayRef<Datum> data, ArrayRef<BoundaryType> types) {
  for (const Write &write : writes)
    store(shared[write.handle - 1], write.value);
  Words words;
  for (const auto [datum, type] : llvm::zip_equal(data, types)) {
    const APInt &bits = datum.value.bits;
    if (!type.isPointer) {
      words.append(bits.getRawData(), bits.getRawData() + bits.getNumWords());
    } else if (datum.form == Datum::Form::Pointer) {
      words.push_back(std::bit_cast<uint64_t>(shared[bits.getZExtValue() - 1]));
    } else {
      store(shared.emplace_back(executable.allocate(bytesOf(type.scalar))), datum.value);
      words.push_back(std::bit_cast<uint64_t>(shared.back()));
    }
  }
  return words;
}

bool Replayer::observe(const core::Function *external, ArrayRef<BoundaryType> types,
                       const uint64_t *words) {
  const Trace &trace = expected.trace;
  if (position == trace.observations.size() || trace.observations[position].external != external)
    return differ("the next event", nextExpectedEvent(), describeEvent(external));
  const Observation &observation = trace.observations[position++];
  const std::string event = describeEvent(external);

  for (const auto [index, datum, type] : llvm::enumerate(trace.values(observation), types)) {
    const std::string what = "value " + std::to_string(index) + " of " + event;
    const ArrayRef<uint64_t> own(words, type.isPointer ? 1 : type.scalar.words());
    words = own.end();
    if (type.isPointer ? !comparePointer(datum, std::bit_cast<char *>(own[0]), what)
                       : !compare(datum.value, APInt(type.scalar.width(), own), what))
      return false;
  }
  for (const auto [index, datum] : llvm::enumerate(trace.objects(observation)))
    if (!compare(datum.value, load(shared[index], datum.value.type),
                 spellObject(index + 1, expected.interface) + " at " + event))
      return false;
  return true;
}

bool Replayer::comparePointer(const Datum &datum, char *address, const llvm::Twine &what) {
  Handle handle = 0;
  if (address) {
    handle = llvm::find(shared, address) - shared.begin() + 1;
    if (handle > shared.size())
      shared.push_back(address);
  }
  ++result.comparedValues;
  return datum.value.bits == handle ||
         differ(what, spell(datum, expected.interface),
                spell(Datum{Datum::Form::Pointer, Value::reference(handle)}, expected.interface));
}

bool Replayer::compare(const Value &value, const APInt &native, const llvm::Twine &what) {
  const bool isInexact = hasAny(value.marks, Marks::Inexact);
  if (hasAny(value.marks, Marks::Poison | Marks::Chosen) ||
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

bool Replayer::differ(const llvm::Twine &what, const llvm::Twine &interpreted,
                      const llvm::Twine &native) {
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
