#include "harness/suite/Shortfalls.h"

#include "harness/input/Scanner.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

std::string digestOf(llvm::StringRef text) {
  return llvm::formatv("{0:x-16}", llvm::xxh3_64bits(text));
}

std::string digestOf(mlir::Operation *op) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
  return digestOf(text);
}

} // namespace

std::vector<Shortfall> findShortfalls(const CheckResult &check, mlir::ModuleOp input) {
  std::vector<Shortfall> shortfalls;
  if (check.verdict == Verdict::Proved)
    return shortfalls;

  std::string firstSymbol;
  llvm::StringMap<mlir::Operation *> symbols;
  if (input)
    for (mlir::Operation &op : *input.getBody())
      if (auto name = op.getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName())) {
        symbols[name] = &op;
        if (firstSymbol.empty())
          firstSymbol = name.str();
      }
  std::string wholeDigest;
  const auto add = [&](Verdict verdict, const std::string &name, mlir::Operation *op) {
    if (!op && input && wholeDigest.empty())
      wholeDigest = digestOf(input);
    shortfalls.push_back({verdict, name, op ? digestOf(op) : wholeDigest});
  };

  for (const FunctionResult &function : check.functions)
    if (function.verdict != Verdict::Proved)
      add(function.verdict, function.name, symbols.lookup(function.name));
  if (!llvm::is_contained(llvm::map_range(shortfalls, std::mem_fn(&Shortfall::verdict)),
                          check.verdict))
    add(check.verdict, firstSymbol, nullptr);
  return shortfalls;
}

Shortfall shortfallOfText(llvm::StringRef text) {
  std::string tokens;
  Scanner scanner(text);
  for (llvm::StringRef token = scanner.next(); !token.empty(); token = scanner.next())
    (tokens += token) += ' ';
  return {.digest = digestOf(tokens)};
}

} // namespace assay
