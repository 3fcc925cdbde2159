#include "interpreter/scenario/ScenarioParser.h"

#include "interpreter/core/Layout.h"
#include "interpreter/machine/Value.h"
#include "interpreter/scenario/ScenarioPrinter.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::BoundaryType;
using core::ScalarType;
using llvm::ArrayRef;
using llvm::StringRef;
using mlir::ShapedType;
using Parts = llvm::SmallVector<std::string>;

namespace {

/// The tokenizer of scenarios. After an error it keeps the first message, drops the rest of the
/// text and returns placeholders, so callers need not check each step.
class ScenarioScanner {
public:
  explicit ScenarioScanner(llvm::StringRef text) : rest(text) {}

  bool peek(llvm::StringRef token) { return (rest = rest.ltrim()).starts_with(token); }
  bool accept(llvm::StringRef token) { return peek(token) && rest.consume_front(token); }
  void expect(llvm::StringRef token) {
    if (!accept(token))
      failExpecting("'" + token + "'");
  }
  void failExpecting(const llvm::Twine &what) {
    fail("expected " + what + (rest.empty() ? " at the end" : " before '" + rest.str() + "'"));
  }
  void fail(const llvm::Twine &message) {
    if (error.empty())
      error = message.str();
    rest = {};
  }
  bool hasFailed() const { return !error.empty(); }

  llvm::StringRef parseWord() {
    rest = rest.ltrim();
    const llvm::StringRef word = rest.take_while(
        [](char c) { return llvm::isAlnum(c) || llvm::StringRef("+-.").contains(c); });
    if (word.empty())
      failExpecting("a value");
    rest = rest.substr(word.size());
    return word;
  }

  Value toValue(llvm::StringRef text, core::ScalarType type) {
    llvm::Expected<Value> value = parseValue(text, type);
    if (value)
      return std::move(*value);
    fail(llvm::toString(value.takeError()));
    return Value::zero(type);
  }

protected:
  llvm::StringRef rest;
  std::string error;
};

struct ParsedElements {
  Value array;
  /// The length of the lists at each depth. Empty if the text gives positions.
  llvm::SmallVector<int64_t> sizes;
};

} // namespace

static int64_t toPosition(ScenarioScanner &scanner, llvm::StringRef word) {
  int64_t number = 0;
  // Narrow enough that a sum of a few positions cannot overflow.
  constexpr unsigned widest = 60;
  if (!word.getAsInteger(10, number) && llvm::isIntN(widest, number))
    return number;
  scanner.fail("'" + word + "' is not a size or a position");
  return 0;
}

static ParsedElements parseElements(ScenarioScanner &scanner, core::ScalarType element,
                                    IsWrite isWrite = IsWrite::No) {
  const auto parseWord = [&] {
    return isWrite == IsWrite::Yes && scanner.accept("_") ? "_" : scanner.parseWord();
  };
  const auto toValue = [&](llvm::StringRef word) {
    return word == "_" ? Value::poison(element) : scanner.toValue(word, element);
  };
  llvm::SmallVector<Value, 1> pattern{Value::zero(element)};
  std::vector<std::pair<int64_t, Value>> entries;
  int64_t next = 0;
  int64_t listed = 0;
  bool isSparse = false;
  llvm::SmallVector<int64_t> sizes;
  /// How many items each open list has so far.
  llvm::SmallVector<int64_t> open;
  scanner.expect("[");
  open.push_back(0);
  while (!open.empty() && !scanner.hasFailed()) {
    if (scanner.accept("]")) {
      sizes.resize(std::max(sizes.size(), open.size()), -1);
      int64_t &size = sizes[open.size() - 1];
      if (size >= 0 && size != open.back())
        scanner.fail("lists at one depth must be equally long");
      size = open.pop_back_val();
      continue;
    }
    if (open.back()++ > 0)
      scanner.expect(",");
    if (scanner.accept("[")) {
      open.push_back(0);
    } else if (scanner.accept("else")) {
      const bool repeats = isWrite == IsWrite::No && scanner.accept("(");
      pattern = {toValue(parseWord())};
      while (repeats && !scanner.hasFailed() && !scanner.accept(")")) {
        scanner.expect(",");
        pattern.push_back(toValue(parseWord()));
      }
      isSparse = true;
    } else {
      llvm::StringRef word = parseWord();
      if (scanner.accept(":")) {
        next = toPosition(scanner, std::exchange(word, parseWord()));
        isSparse = true;
      }
      entries.emplace_back(next++, toValue(word));
      listed += !isSparse;
    }
  }

  Elements elements(pattern);
  for (const auto &[position, value] : entries)
    elements.set(position, value);
  if (isSparse || scanner.hasFailed())
    sizes.clear();
  else if (core::countElements(sizes) != listed)
    scanner.fail("lists at one depth must be equally long");
  return {Value::array(std::move(elements), listed), std::move(sizes)};
}

/// Reads the numbers that follow `keyword`, if it is there, in place of the dynamic ones.
static bool parseNumbers(ScenarioScanner &scanner, llvm::StringRef keyword,
                         llvm::MutableArrayRef<int64_t> numbers) {
  if (!scanner.accept(keyword))
    return false;
  const bool isList = keyword != "offset";
  if (isList)
    scanner.expect("[");
  for (const auto [index, number] : llvm::enumerate(numbers)) {
    if (index > 0)
      scanner.expect(",");
    const int64_t given = toPosition(scanner, scanner.parseWord());
    if (ShapedType::isStatic(number) ? given != number : given < 0)
      scanner.fail("the type does not allow " + llvm::Twine(given) + " after '" + keyword + "'");
    else
      number = given;
  }
  if (isList)
    scanner.expect("]");
  return true;
}

static void parseStrides(ScenarioScanner &scanner, mlir::MemRefType type,
                         core::ConcreteLayout &layout) {
  const bool hasStrides =
      !type.getLayout().isIdentity() && parseNumbers(scanner, "strides", layout.strides);
  parseNumbers(scanner, "offset", layout.offset);
  layout.base = scanner.accept("at") ? toPosition(scanner, scanner.parseWord()) : 0;
  for (int64_t &number :
       llvm::concat<int64_t>(layout.strides, llvm::MutableArrayRef(layout.offset)))
    number = ShapedType::isDynamic(number) ? 0 : number;
  if (!hasStrides)
    return core::assignStrides(type, layout, core::ConcreteArithmetic());
  std::optional<int64_t> end = layout.base + layout.offset + 1;
  for (const auto [size, stride] : llvm::zip_equal(layout.sizes, layout.strides))
    if (end && stride > 0)
      end = llvm::checkedMulAdd(core::ConcreteArithmetic::lastIndex(size), stride, *end);
  if (!end)
    scanner.fail("the strides are too large");
  layout.end = end.value_or(0);
}

/// Dynamic sizes that the text does not give are taken from how `elements` nest, if there are any.
static View parseLayout(ScenarioScanner &scanner, ShapedType type, const ParsedElements *elements) {
  core::ConcreteLayout layout = *core::staticLayoutOf(type);
  const ArrayRef<int64_t> nesting = elements ? elements->sizes : ArrayRef<int64_t>();
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!parseNumbers(scanner, "sizes", layout.sizes) && nesting.size() == layout.sizes.size())
    for (const auto [size, given] : llvm::zip_equal(layout.sizes, nesting))
      size = ShapedType::isDynamic(size) ? given : size;
  if (llvm::any_of(layout.sizes, ShapedType::isDynamic))
    scanner.fail(llvm::formatv("a {0} needs its sizes, as nested lists or after 'sizes'", type));
  else if (!core::countElements(layout.sizes))
    scanner.fail("the sizes are too large");
  else if (!memref && !nesting.empty() &&
           (nesting.size() == 1 ? nesting[0] != core::countElements(layout.sizes)
                                : nesting != ArrayRef(layout.sizes)))
    scanner.fail(llvm::formatv("the elements do not fit a {0}", type));

  if (scanner.hasFailed())
    return View::smallest(type);
  if (memref)
    parseStrides(scanner, memref, layout);
  return {type, std::move(layout)};
}

namespace {

class ScenarioParser : ScenarioScanner {
public:
  ScenarioParser(StringRef text, const core::Program &program, const Interface &interface)
      : ScenarioScanner(text), program(program), interface(interface) {}

  llvm::Expected<Scenario> parse() &&;

private:
  void parseStatement();
  void parseExtern();
  void parseChoice();
  void parseCall(const std::string &name);
  uint32_t findEntry(const std::string &name);
  std::vector<Reply> parseReplies();
  void parseResults(Reply &reply);
  InterfaceValues parseInterfaceValues(StringRef function, llvm::ArrayRef<BoundaryType> types);
  InterfaceValue parseInterfaceValue(BoundaryType type);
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
    parseStatement();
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

void ScenarioParser::parseStatement() {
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

uint32_t ScenarioParser::findEntry(const std::string &name) {
  if (const std::optional<uint32_t> entry = indexByName(interface.entries, name))
    return *entry;
  const core::Symbol *symbol = program.findSymbol(name, core::Symbol::Kind::Function);
  if (symbol && !program.functions[symbol->id].signature)
    fail("the type of @" + spellName(name) + " has no semantics");
  fail("there is no function @" + spellName(name) + " to call");
  return 0;
}

void ScenarioParser::parseCall(const std::string &name) {
  const uint32_t entry = findEntry(name);
  if (hasFailed())
    return;
  Call &call = scenario.calls.emplace_back();
  call.writes = std::exchange(pendingWrites, {});
  call.entry = entry;
  call.arguments = parseInterfaceValues(name, interface.entries[entry].signature.arguments);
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

void ScenarioParser::parseResults(Reply &reply) {
  const core::Symbol *symbol = program.findSymbol(reply.callee, core::Symbol::Kind::Function);
  if (symbol && program.functions[symbol->id].signature) {
    reply.results =
        parseInterfaceValues(reply.callee, program.functions[symbol->id].signature->results);
  } else {
    // Skip the results of an unknown callee, up to the matching parenthesis.
    expect("(");
    for (unsigned depth = 1; depth > 0 && !rest.empty(); rest = rest.drop_front())
      depth += (rest.front() == '(') - (rest.front() == ')');
  }
  if (accept("with"))
    do
      reply.writes.push_back(parseWrite());
    while (accept(","));
}

std::vector<Reply> ScenarioParser::parseReplies() {
  std::vector<Reply> replies;
  expect("{");
  do {
    Reply &reply = replies.emplace_back();
    reply.callee = parseName();
    expect("->");
    reply.exits = accept("exits");
    if (!reply.exits)
      parseResults(reply);
    for (bool hasMore = accept("after"); hasMore; hasMore = accept(",")) {
      const std::string name = parseName();
      if (const uint32_t entry = findEntry(name); !hasFailed())
        reply.callbacks.push_back(
            {entry, parseInterfaceValues(name, interface.entries[entry].signature.arguments)});
    }
  } while (accept(";"));
  expect("}");
  return replies;
}

InterfaceValues ScenarioParser::parseInterfaceValues(StringRef function,
                                                     llvm::ArrayRef<BoundaryType> types) {
  const auto failOnCount = [&] {
    fail("@" + spellName(function) + " needs " + llvm::Twine(types.size()) +
         (types.size() == 1 ? " value" : " values"));
  };
  InterfaceValues data;
  expect("(");
  for (const BoundaryType type : types) {
    if (peek(")"))
      failOnCount();
    if (!data.empty())
      expect(",");
    data.push_back(parseInterfaceValue(type));
  }
  if (peek(",") || (types.empty() && !peek(")") && !rest.empty()))
    failOnCount();
  expect(")");
  return data;
}

InterfaceValue ScenarioParser::parseInterfaceValue(BoundaryType type) {
  InterfaceValue item{
      type.isPointer ? InterfaceValue::Form::NewObject : InterfaceValue::Form::Scalar, {}};
  std::optional<ParsedElements> elements;
  if (type.isPointer && accept("&")) {
    const bool isNumbered = !rest.empty() && llvm::isDigit(rest.front());
    item = {InterfaceValue::Form::Pointer,
            Value::reference(isNumbered ? parseObjectNumber() : findPublicGlobal(parseName()))};
  } else {
    if (type.isPointer && !accept("new("))
      failExpecting(type.shape() ? "a memref, such as new([0]), &1 or &name,"
                                 : "a pointer, such as new(0), &1 or &name,");
    if (type.shape())
      elements = parseElements(*this, type.scalar.element());
    item.value = elements ? elements->array : toValue(parseWord(), type.scalar);
    if (type.isPointer)
      expect(")");
  }
  if (type.shape())
    item.view = parseLayout(*this, type.shape(), elements ? &*elements : nullptr);
  if (item.form == InterfaceValue::Form::NewObject && accept("readonly"))
    item.readOnly = toPosition(*this, parseWord());
  return item;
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
    fail("the environment cannot write @" + spellName(global));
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
