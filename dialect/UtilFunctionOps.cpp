// The syntax and rules of functions, initializers, calls and returns. A *tie* says that a result of
// a function or a call aliases one of its operands.

#include "dialect/UtilOps.h"
#include "dialect/UtilSyntax.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

using namespace mlir;

namespace assay::util {

/// The entry of `tied_operands` for a result that aliases no operand.
constexpr int64_t untied = -1;

namespace {
struct ParsedResults {
  llvm::SmallVector<mlir::Type> types;
  llvm::SmallVector<int64_t> ties;
  llvm::SmallVector<mlir::DictionaryAttr> attrs;
};
} // namespace

/// The `tied_operands` that lists `positions`. Null when there are no results.
static ArrayAttr getTiesAttr(Builder &builder, ArrayRef<int64_t> positions) {
  return positions.empty() ? nullptr : builder.getIndexArrayAttr(positions);
}

/// The operand position of each result, or nothing at all if no result is tied. Passes that drop
/// results do not know of `tied_operands`, so the length of a list without ties means nothing.
static SmallVector<int64_t> readTies(ArrayAttr ties) {
  if (!ties)
    return {};
  SmallVector<int64_t> positions;
  for (auto tie : ties.getAsRange<IntegerAttr>())
    positions.push_back(tie.getInt());
  if (llvm::all_of(positions, [](int64_t position) { return position == untied; }))
    return {};
  return positions;
}

static LogicalResult verifyTies(Operation *op, ArrayAttr ties, size_t numOperands,
                                size_t numResults) {
  SmallVector<int64_t> positions = readTies(ties);
  if (!positions.empty() && positions.size() != numResults)
    return op->emitOpError() << "has " << numResults << " results, but " << positions.size()
                             << " entries in tied_operands";
  for (auto [result, position] : llvm::enumerate(positions))
    if (position < untied || position >= static_cast<int64_t>(numOperands))
      return op->emitOpError() << "result " << result << " is tied to position " << position
                               << ", but there are " << numOperands << " arguments";
  return success();
}

static ParseResult parseResult(OpAsmParser &parser,
                               ArrayRef<OpAsmParser::UnresolvedOperand> operands,
                               ArrayRef<Type> operandTypes, ParsedResults &results) {
  OpAsmParser::UnresolvedOperand tied;
  OptionalParseResult hasTie = parser.parseOptionalOperand(tied);
  if (!hasTie.has_value()) {
    results.ties.push_back(untied);
    return parser.parseType(results.types.emplace_back());
  }
  if (failed(*hasTie))
    return failure();

  const auto *operand = llvm::find_if(operands, [&](const auto &candidate) {
    return candidate.name == tied.name && candidate.number == tied.number;
  });
  if (operand == operands.end())
    return parser.emitError(tied.location)
           << "result is tied to " << tied.name << ", which is not an argument";
  int64_t position = operand - operands.begin();
  results.ties.push_back(position);
  results.types.push_back(operandTypes[position]);
  if (succeeded(parser.parseOptionalKeyword("as")))
    return parser.parseType(results.types.back());
  return success();
}

/// Parses `()`, one item, or a parenthesised list, where an item is `T`, `%x` or `%x as T`. With
/// `allowAttrs`, an item in parentheses may be followed by a dictionary.
static ParseResult parseResults(OpAsmParser &parser,
                                ArrayRef<OpAsmParser::UnresolvedOperand> operands,
                                ArrayRef<Type> operandTypes, bool allowAttrs,
                                ParsedResults &results) {
  if (failed(parser.parseOptionalLParen()))
    return parser.parseCommaSeparatedList(
        [&] { return parseResult(parser, operands, operandTypes, results); });
  if (succeeded(parser.parseOptionalRParen()))
    return success();
  auto parseItem = [&]() -> ParseResult {
    NamedAttrList attrs;
    if (parseResult(parser, operands, operandTypes, results) ||
        (allowAttrs && parser.parseOptionalAttrDict(attrs)))
      return failure();
    results.attrs.push_back(attrs.getDictionary(parser.getContext()));
    return success();
  };
  return failure(parser.parseCommaSeparatedList(parseItem) || parser.parseRParen());
}

/// The inverse of `parseResults`. `ties` is as `readTies` gives it, and `attrs` may be null.
static void printResults(OpAsmPrinter &printer, FunctionType type, ArrayRef<int64_t> ties,
                         ArrayAttr attrs, function_ref<void(size_t)> printOperand) {
  auto attrsOf = [&](size_t result) {
    return attrs ? cast<DictionaryAttr>(attrs[result]).getValue() : ArrayRef<NamedAttribute>();
  };
  bool parenthesised =
      type.getNumResults() != 1 || isa<FunctionType>(type.getResult(0)) || !attrsOf(0).empty();
  if (parenthesised)
    printer << '(';
  llvm::interleaveComma(llvm::seq(type.getNumResults()), printer, [&](size_t result) {
    Type resultType = type.getResult(result);
    if (ties.empty() || ties[result] == untied) {
      printer << resultType;
    } else {
      printOperand(ties[result]);
      if (resultType != type.getInput(ties[result]))
        printer << " as " << resultType;
    }
    printer.printOptionalAttrDict(attrsOf(result));
  });
  if (parenthesised)
    printer << ')';
}

void InitializerOp::build(OpBuilder &builder, OperationState &state) {
  state.addAttribute(getFunctionTypeAttrName(state.name),
                     TypeAttr::get(builder.getFunctionType({}, {})));
  state.addRegion();
}

ParseResult InitializerOp::parse(OpAsmParser &parser, OperationState &state) {
  OpBuilder builder(parser.getContext());
  build(builder, state);
  return failure(parser.parseOptionalAttrDictWithKeyword(state.attributes) ||
                 parser.parseRegion(*state.regions.front()));
}

void InitializerOp::print(OpAsmPrinter &printer) {
  printer.printOptionalAttrDictWithKeyword((*this)->getAttrs(), {getFunctionTypeAttrName()});
  printer << ' ';
  printer.printRegion(getBody());
}

LogicalResult InitializerOp::verify() {
  FunctionType type = getFunctionType();
  if (type.getNumInputs() != 0 || type.getNumResults() != 0 || getBody().getNumArguments() != 0)
    return emitOpError("must have no arguments and no results");
  return success();
}

void FuncOp::build(OpBuilder &builder, OperationState &state, StringRef name, FunctionType type) {
  auto &properties = state.getOrAddProperties<Properties>();
  properties.sym_name = builder.getStringAttr(name);
  properties.function_type = TypeAttr::get(type);
  properties.tied_operands =
      getTiesAttr(builder, SmallVector<int64_t>(type.getNumResults(), untied));
  state.addRegion();
}

/// Parses `(%x: T {attrs}, ...)` or `(T {attrs}, ...)`.
static ParseResult parseArguments(OpAsmParser &parser,
                                  SmallVectorImpl<OpAsmParser::Argument> &arguments) {
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, [&]() -> ParseResult {
    SMLoc location = parser.getCurrentLocation();
    OpAsmParser::Argument &argument = arguments.emplace_back();
    OptionalParseResult named =
        parser.parseOptionalArgument(argument, /*allowType=*/true, /*allowAttrs=*/true);
    if (named.has_value() && failed(*named))
      return failure();
    if (named.has_value() == arguments.front().ssaName.name.empty())
      return parser.emitError(location, "expected all arguments to be named, or none");
    if (named.has_value())
      return success();

    NamedAttrList attrs;
    argument.ssaName.location = location;
    if (parser.parseType(argument.type) || parser.parseOptionalAttrDict(attrs))
      return failure();
    argument.attrs = attrs.getDictionary(parser.getContext());
    return parser.parseOptionalLocationSpecifier(argument.sourceLoc);
  });
}

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  StringAttr visibility;
  StringAttr name;
  SmallVector<OpAsmParser::Argument> arguments;
  if (parseVisibility(parser, visibility) || parser.parseSymbolName(name) ||
      parseArguments(parser, arguments))
    return failure();

  auto names = llvm::map_to_vector(arguments, [](auto &argument) { return argument.ssaName; });
  auto types = llvm::map_to_vector(arguments, [](auto &argument) { return argument.type; });
  ParsedResults results;
  if (succeeded(parser.parseOptionalArrow()) &&
      parseResults(parser, names, types, /*allowAttrs=*/true, results))
    return failure();

  Builder &builder = parser.getBuilder();
  state.addAttribute(getSymNameAttrName(state.name), name);
  state.addAttribute(getFunctionTypeAttrName(state.name),
                     TypeAttr::get(builder.getFunctionType(types, results.types)));
  if (visibility)
    state.addAttribute(getSymVisibilityAttrName(state.name), visibility);
  if (ArrayAttr ties = getTiesAttr(builder, results.ties))
    state.addAttribute(getTiedOperandsAttrName(state.name), ties);
  call_interface_impl::addArgAndResultAttrs(builder, state, arguments, results.attrs,
                                            getArgAttrsAttrName(state.name),
                                            getResAttrsAttrName(state.name));
  if (parser.parseOptionalAttrDictWithKeyword(state.attributes))
    return failure();

  Region &body = *state.addRegion();
  SMLoc bodyLocation = parser.getCurrentLocation();
  OptionalParseResult hasBody = parser.parseOptionalRegion(body, arguments);
  if (!hasBody.has_value())
    return success();
  // Printed back, an empty body would read as an external function.
  if (succeeded(*hasBody) && body.empty())
    return parser.emitError(bodyLocation, "expected a body that is not empty");
  return *hasBody;
}

void FuncOp::print(OpAsmPrinter &printer) {
  // An external function has no values to print, but its ties still need names.
  auto printName = [&](size_t position) {
    if (isExternal())
      printer << "%arg" << position;
    else
      printer << getArgument(position);
  };

  printer << ' ';
  printVisibility(printer, *this, getSymVisibilityAttr());
  printer << ' ';
  printer.printSymbolName(getSymName());
  printer << '(';
  llvm::interleaveComma(llvm::seq(getNumArguments()), printer, [&](unsigned position) {
    ArrayRef<NamedAttribute> attrs = function_interface_impl::getArgAttrs(*this, position);
    if (!isExternal()) {
      printer.printRegionArgument(getArgument(position), attrs);
      return;
    }
    printName(position);
    printer << ": " << getArgumentTypes()[position];
    printer.printOptionalAttrDict(attrs);
  });
  printer << ')';
  if (getNumResults() != 0) {
    printer << " -> ";
    printResults(printer, getFunctionType(), readTies(getTiedOperandsAttr()), getResAttrsAttr(),
                 printName);
  }
  printer.printOptionalAttrDictWithKeyword((*this)->getAttrs(),
                                           {getSymNameAttrName(), getSymVisibilityAttrName(),
                                            getFunctionTypeAttrName(), getTiedOperandsAttrName(),
                                            getArgAttrsAttrName(), getResAttrsAttrName()});
  if (!isExternal()) {
    printer << ' ';
    printer.printRegion(getBody(), /*printEntryBlockArgs=*/false);
  }
}

LogicalResult FuncOp::verify() {
  return verifyTies(*this, getTiedOperandsAttr(), getNumArguments(), getNumResults());
}

ParseResult CallOp::parse(OpAsmParser &parser, OperationState &state) {
  StringAttr callee;
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  SmallVector<Type> types;
  ParsedResults results;
  auto parseType = [&] { return parser.parseType(types.emplace_back()); };
  if (parser.parseSymbolName(callee) ||
      parser.parseOperandList(operands, AsmParser::Delimiter::Paren) ||
      parser.parseOptionalAttrDict(state.attributes) || parser.parseColon() ||
      parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, parseType) ||
      parser.resolveOperands(operands, types, parser.getNameLoc(), state.operands) ||
      parser.parseArrow() || parseResults(parser, operands, types, /*allowAttrs=*/false, results))
    return failure();

  state.addTypes(results.types);
  state.addAttribute(getCalleeAttrName(state.name), FlatSymbolRefAttr::get(callee));
  StringAttr tiesName = getTiedOperandsAttrName(state.name);
  ArrayAttr ties = getTiesAttr(parser.getBuilder(), results.ties);
  // Ties may come from the dictionary instead; giving both is reported as a duplicate.
  if (ties && (!state.attributes.get(tiesName) || !readTies(ties).empty()))
    state.addAttribute(tiesName, ties);
  return verifyInherentAttrs(state.name, state.attributes,
                             [&] { return parser.emitError(parser.getNameLoc()); });
}

static FunctionType getSignature(CallOp call) {
  return FunctionType::get(call.getContext(), call.getOperandTypes(), call.getResultTypes());
}

void CallOp::print(OpAsmPrinter &printer) {
  // `%x` names the first operand that is `%x`. A tie to a later one stays in the dictionary.
  SmallVector<int64_t> ties = readTies(getTiedOperandsAttr());
  bool namesAreAmbiguous = llvm::any_of(ties, [&](int64_t position) {
    return position != untied &&
           llvm::is_contained(getOperands().take_front(position), getOperand(position));
  });
  SmallVector<StringRef> elided{getCalleeAttrName()};
  if (namesAreAmbiguous)
    ties.clear();
  else
    elided.push_back(getTiedOperandsAttrName());

  printer << ' ' << getCalleeAttr() << '(' << getOperands() << ')';
  printer.printOptionalAttrDict((*this)->getAttrs(), elided);
  printer << " : (" << getOperandTypes() << ") -> ";
  printResults(printer, getSignature(*this), ties, /*attrs=*/nullptr,
               [&](size_t position) { printer << getOperand(position); });
}

LogicalResult CallOp::verify() {
  return verifyTies(*this, getTiedOperandsAttr(), getNumOperands(), getNumResults());
}

LogicalResult CallOp::verifySymbolUses(SymbolTableCollection &symbols) {
  auto callee = symbols.lookupNearestSymbolFrom<FuncOp>(*this, getCalleeAttr());
  if (!callee)
    return emitOpError() << getCalleeAttr() << " does not name a util.func";
  FunctionType signature = getSignature(*this);
  if (signature != callee.getFunctionType())
    return emitOpError() << "has type " << signature << ", but " << getCalleeAttr() << " has type "
                         << callee.getFunctionType();
  if (readTies(getTiedOperandsAttr()) != readTies(callee.getTiedOperandsAttr()))
    return emitOpError() << "must tie its results as " << getCalleeAttr() << " does";
  return success();
}

LogicalResult ReturnOp::verify() {
  Operation *parent = (*this)->getParentOp();
  auto function = dyn_cast<FuncOp>(parent);
  const TypeRange expected =
      function ? TypeRange(function.getResultTypes()) : TypeRange(parent->getResults());
  if (!llvm::equal(getOperandTypes(), expected))
    return emitOpError() << "returns (" << getOperandTypes() << "), but (" << expected
                         << ") is expected";
  return success();
}

} // namespace assay::util
