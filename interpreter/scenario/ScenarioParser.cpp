#include "interpreter/scenario/ScenarioParser.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/scenario/ShapedText.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"

namespace assay {

using core::BoundaryType;
using core::ScalarType;
using llvm::StringRef;

namespace {

class ScenarioParser : ScenarioScanner {
public:
  ScenarioParser(StringRef text, const core::Program &program, const Interface &interface)
      : ScenarioScanner(text), program(program), interface(interface) {}

  llvm::Expected<Scenario> parse() &&;

private:
  void parseItem();
  void parseExtern();
  void parseChoice();
  void parseCall(const std::string &name);
  std::vector<Reply> parseReplies();
  Data parseData(StringRef function, llvm::ArrayRef<BoundaryType> types);
  Datum parseDatum(BoundaryType type);
  Write parseWrite();
  Write parseWriteTo(const std::string &global);
  Handle findPublicGlobal(const std::string &name);
  Handle parseObjectNumber();
  ScalarType parseType();
  Value parseContents(ScalarType type, IsWrite isWrite);
  std::string parseName();

  const core::Program &program;
  const Interface &interface;
  Scenario scenario;
  std::vector<Write> pendingWrites;
};

} // namespace

template <typename Named>
static std::optional<uint32_t> indexByName(const std::vector<Named> &items, StringRef name) {
  const auto found = llvm::find_if(items, [&](const Named &item) { return item.name == name; });
  return found == items.end() ? std::nullopt : std::optional<uint32_t>(found - items.begin());
}

llvm::Expected<Scenario> ScenarioParser::parse() && {
  while (!(rest = rest.ltrim("; \t\r\n")).empty()) {
    parseItem();
    if (!accept(";") && !rest.empty())
      failExpecting("';'");
  }
  if (!pendingWrites.empty())
    fail("a write must be followed by a call");
  std::ranges::sort(scenario.choices, {}, &Choice::number);
  if (std::ranges::adjacent_find(scenario.choices, {}, &Choice::number) != scenario.choices.end())
    fail("a choice is given twice");
  if (!error.empty())
    return llvm::createStringError(error);
  return std::move(scenario);
}

void ScenarioParser::parseItem() {
  if (accept(startUpName)) {
    if (!scenario.calls.empty())
      fail("start-up must come before the calls");
    if (peek("{"))
      scenario.startUpReplies = parseReplies();
    return;
  }
  if (peek("&"))
    return pendingWrites.push_back(parseWrite());
  if (accept("choice#"))
    return parseChoice();
  const std::string name = parseName();
  if (peek(":="))
    pendingWrites.push_back(parseWriteTo(name));
  else if (name == "extern" && !peek("("))
    parseExtern();
  else
    parseCall(name);
}

void ScenarioParser::parseExtern() {
  const std::optional<uint32_t> global = indexByName(interface.externs, parseName());
  expect("=");
  if (global)
    scenario.externs.push_back(
        {*global, parseContents(interface.externs[*global].type, IsWrite::No)});
  else
    rest = rest.drop_until([](char c) { return c == ';'; });
}

void ScenarioParser::parseChoice() {
  Choice &choice = scenario.choices.emplace_back();
  if (rest.consumeInteger(10, choice.number))
    failExpecting("the number of a choice");
  expect("=");
  if (parseWord().getAsInteger(0, choice.bits))
    fail("a choice is given as its bits, such as 0x1");
}

void ScenarioParser::parseCall(const std::string &name) {
  const std::optional<uint32_t> entry = indexByName(interface.entries, name);
  if (!entry) {
    const core::Symbol *symbol = program.findSymbol(name, core::Symbol::Kind::Function);
    if (symbol && !program.functions[symbol->id].signature)
      return fail("the type of @" + spellName(name) + " has no semantics");
    return fail("there is no function @" + spellName(name) + " to call");
  }
  Call &call = scenario.calls.emplace_back();
  call.writes = std::exchange(pendingWrites, {});
  call.entry = *entry;
  call.arguments = parseData(name, interface.entries[*entry].signature.arguments);
  if (peek("{"))
    call.replies = parseReplies();
  if (!accept("*"))
    return;
  constexpr size_t mostRepeats = 1'000'000;
  size_t repeats = 0;
  if (parseWord().getAsInteger(10, repeats) || repeats == 0 || repeats > mostRepeats)
    return fail("a call can be repeated from 1 to 1,000,000 times");
  Call again = call;
  again.writes.clear();
  scenario.calls.insert(scenario.calls.end(), repeats - 1, again);
}

std::vector<Reply> ScenarioParser::parseReplies() {
  std::vector<Reply> replies;
  expect("{");
  do {
    Reply &reply = replies.emplace_back();
    reply.callee = parseName();
    expect("->");
    const core::Symbol *symbol = program.findSymbol(reply.callee, core::Symbol::Kind::Function);
    if (symbol && program.functions[symbol->id].signature) {
      reply.results = parseData(reply.callee, program.functions[symbol->id].signature->results);
    } else {
      // Whatever is inside, it ends at the parenthesis that closes this one.
      expect("(");
      for (unsigned depth = 1; depth > 0 && !rest.empty(); rest = rest.drop_front())
        depth += (rest.front() == '(') - (rest.front() == ')');
    }
    if (accept("with"))
      do
        reply.writes.push_back(parseWrite());
      while (accept(","));
  } while (accept(";"));
  expect("}");
  return replies;
}

Data ScenarioParser::parseData(StringRef function, llvm::ArrayRef<BoundaryType> types) {
  const auto failOnCount = [&] {
    fail("@" + spellName(function) + " needs " + llvm::Twine(types.size()) +
         (types.size() == 1 ? " value" : " values"));
  };
  Data data;
  expect("(");
  for (const BoundaryType type : types) {
    if (peek(")"))
      failOnCount();
    if (!data.empty())
      expect(",");
    data.push_back(parseDatum(type));
  }
  if (peek(",") || (types.empty() && !peek(")") && !rest.empty()))
    failOnCount();
  expect(")");
  return data;
}

Datum ScenarioParser::parseDatum(BoundaryType type) {
  Datum datum{type.isPointer ? Datum::Form::NewObject : Datum::Form::Scalar, {}};
  std::optional<ParsedElements> elements;
  if (type.isPointer && accept("&")) {
    const bool isNumbered = !rest.empty() && llvm::isDigit(rest.front());
    datum = {Datum::Form::Pointer,
             Value::reference(isNumbered ? parseObjectNumber() : findPublicGlobal(parseName()))};
  } else {
    if (type.isPointer && !accept("new("))
      failExpecting(type.shape() ? "a memref, such as new([0]), &1 or &name,"
                                 : "a pointer, such as new(0), &1 or &name,");
    if (type.shape())
      elements = parseElements(*this, type.scalar.element());
    datum.value = elements ? elements->array : toValue(parseWord(), type.scalar);
    if (type.isPointer)
      expect(")");
  }
  if (type.shape())
    datum.view = parseLayout(*this, type.shape(), elements ? &*elements : nullptr);
  return datum;
}

Write ScenarioParser::parseWrite() {
  if (!accept("&"))
    return parseWriteTo(parseName());
  const Handle handle = parseObjectNumber();
  expect(":=");
  // The type comes last, so the value is read afterwards.
  const bool isArray = peek("[");
  const StringRef start = rest;
  rest = rest.substr(isArray ? rest.find(':', rest.find(']')) : 0);
  if (!isArray)
    parseWord();
  expect(":");
  const ScalarType type = parseType();
  const StringRef end = std::exchange(rest, hasFailed() ? StringRef() : start);
  Value value = parseContents(isArray ? type.array() : type, IsWrite::Yes);
  rest = hasFailed() ? StringRef() : end;
  return {handle, std::move(value)};
}

Write ScenarioParser::parseWriteTo(const std::string &global) {
  const Handle handle = findPublicGlobal(global);
  if (handle == 0)
    return {0, Value::zero({})};
  if (!interface.publicGlobals[handle - 1].isWritable)
    fail("the outside cannot write @" + spellName(global));
  expect(":=");
  return {handle, parseContents(interface.publicGlobals[handle - 1].type, IsWrite::Yes)};
}

Handle ScenarioParser::findPublicGlobal(const std::string &name) {
  if (const std::optional<uint32_t> index = indexByName(interface.publicGlobals, name))
    return *index + 1;
  fail("there is no public global @" + spellName(name));
  return 0;
}

Handle ScenarioParser::parseObjectNumber() {
  uint16_t number = 0;
  if (rest.consumeInteger(10, number) || number == 0)
    failExpecting("the number of an object, from 1,");
  return interface.publicGlobals.size() + number;
}

ScalarType ScenarioParser::parseType() {
  using enum core::FloatFormat;
  StringRef word = parseWord();
  for (const core::FloatFormat format : {Half, BFloat, Single, Double})
    if (word == ScalarType::floating(format).name())
      return ScalarType::floating(format);
  unsigned width = 0;
  if (word.consume_front("i") && !word.getAsInteger(10, width) && width > 0 &&
      width <= mlir::IntegerType::kMaxWidth)
    return ScalarType::integer(width);
  fail("an object's type is an integer or a float type, such as i32");
  return {};
}

Value ScenarioParser::parseContents(ScalarType type, IsWrite isWrite) {
  return type.isArray() ? parseElements(*this, type.element(), isWrite).array
                        : toValue(parseWord(), type);
}

std::string ScenarioParser::parseName() {
  accept("@");
  std::string name;
  if (!accept("\"")) {
    name = rest.take_front(plainNameLength(rest));
    if (name.empty())
      failExpecting("a name");
    rest = rest.substr(name.size());
    return name;
  }
  while (!rest.empty() && rest.front() != '"') {
    uint8_t byte = rest.front();
    size_t length = 1;
    if (rest.starts_with("\\\\"))
      length = 2;
    else if (byte == '\\' && rest.size() > 2 && llvm::tryGetHexFromNibbles(rest[1], rest[2], byte))
      length = 3;
    name += static_cast<char>(byte);
    rest = rest.drop_front(length);
  }
  expect("\"");
  return name;
}

llvm::Expected<Scenario> parseScenario(StringRef text, const core::Program &program,
                                       const Interface &interface) {
  return ScenarioParser(text, program, interface).parse();
}

} // namespace assay
