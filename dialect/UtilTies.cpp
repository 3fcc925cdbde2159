#include "dialect/UtilTies.h"

using namespace mlir;

namespace assay::util {

ArrayAttr getTiesAttr(Builder &builder, ArrayRef<int64_t> positions) {
  return positions.empty() ? nullptr : builder.getIndexArrayAttr(positions);
}

SmallVector<int64_t> readTies(ArrayAttr ties) {
  if (!ties)
    return {};
  SmallVector<int64_t> positions;
  for (auto tie : ties.getAsRange<IntegerAttr>())
    positions.push_back(tie.getInt());
  if (llvm::all_of(positions, [](int64_t position) { return position == untied; }))
    return {};
  return positions;
}

LogicalResult verifyTies(Operation *op, ArrayAttr ties, size_t numOperands, size_t numResults) {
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

ParseResult parseResults(OpAsmParser &parser, ArrayRef<OpAsmParser::UnresolvedOperand> operands,
                         ArrayRef<Type> operandTypes, bool allowAttrs, ParsedResults &results) {
  if (failed(parser.parseOptionalLParen()))
    return parseResult(parser, operands, operandTypes, results);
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

void printResults(OpAsmPrinter &printer, FunctionType type, ArrayRef<int64_t> ties, ArrayAttr attrs,
                  function_ref<void(size_t)> printOperand) {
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

} // namespace assay::util
