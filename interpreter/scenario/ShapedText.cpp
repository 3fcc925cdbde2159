#include "interpreter/scenario/ShapedText.h"

#include "interpreter/core/Arrangement.h"
#include "interpreter/machine/Elements.h"

#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

using llvm::ArrayRef;
using mlir::ShapedType;
using Parts = llvm::SmallVector<std::string>;

/// Longer arrays are given by the elements that stand out.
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

std::string spellElements(const Value &array, ArrayRef<int64_t> sizes) {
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

std::string spellElements(const Value &array, IsWrite isWrite) {
  const Value *fill = array.elements->fill();
  const bool isAllFill = fill && !fill->bits.isZero() && array.elements->changedPositions().empty();
  const bool isShort = isWrite == IsWrite::No && !isAllFill && isListed(array, array.length);
  return spellSparsely(array, isShort ? array.length : 0, std::nullopt, isWrite);
}

std::string spellLayout(const View &view, const Value &value) {
  const auto memref = mlir::dyn_cast_if_present<mlir::MemRefType>(view.type);
  std::string text;
  if (view.type && !view.type.hasStaticShape() &&
      (memref || !isListed(value, core::countElements(view.layout.sizes).value_or(0))))
    text += " sizes " + spellNumbers(view.layout.sizes);
  if (!memref)
    return text;
  const core::ConcreteLayout known = *core::staticLayoutOf(memref);
  if (!memref.getLayout().isIdentity() && llvm::any_of(known.strides, ShapedType::isDynamic))
    text += " strides " + spellNumbers(view.layout.strides);
  if (ShapedType::isDynamic(known.offset))
    text += " offset " + std::to_string(view.layout.offset);
  return view.layout.base == 0 ? text : text + " at " + std::to_string(view.layout.base);
}

static int64_t toPosition(ScenarioScanner &scanner, llvm::StringRef word) {
  int64_t number = 0;
  // So that no sum of a few of them overflows.
  constexpr unsigned widest = 60;
  if (!word.getAsInteger(10, number) && llvm::isIntN(widest, number))
    return number;
  scanner.fail("'" + word + "' is not a size or a position");
  return 0;
}

ParsedElements parseElements(ScenarioScanner &scanner, core::ScalarType element, IsWrite isWrite) {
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
    return core::arrange(type, layout, core::ConcreteArithmetic());
  std::optional<int64_t> end = layout.base + layout.offset + 1;
  for (const auto [size, stride] : llvm::zip_equal(layout.sizes, layout.strides))
    if (end && stride > 0)
      end = llvm::checkedMulAdd(core::ConcreteArithmetic::lastIndex(size), stride, *end);
  if (!end)
    scanner.fail("the strides are too large");
  layout.end = end.value_or(0);
}

View parseLayout(ScenarioScanner &scanner, ShapedType type, const ParsedElements *elements) {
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

} // namespace assay
